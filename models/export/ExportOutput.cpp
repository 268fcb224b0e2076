#include "models/export/ExportOutput.h"

#include <QIODevice>

#include <array>
#include <charconv>
#include <cmath>

namespace countertop {

std::string exactDigits(double number)
{
    const double size = std::abs(number);
    const bool isOrdinary = size == 0 || (size >= 1e-9 && size < 1e18);
    std::array<char, 64> digits{};
    const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), number,
                                       isOrdinary ? std::chars_format::fixed : std::chars_format::scientific);
    return {digits.data(), written.ptr};
}

ExportOutput& ExportOutput::operator<<(std::string_view bytes)
{
    constexpr std::size_t worthAWrite = 1U << 16U;
    m_waiting += bytes;
    if (m_waiting.size() >= worthAWrite)
        flush();
    return *this;
}

void ExportOutput::flush()
{
    m_written += m_waiting.size();
    const bool isCancelled = m_progress != nullptr && !m_progress->report(static_cast<double>(m_written));
    if (isCancelled || m_device.write(m_waiting.data(), std::ssize(m_waiting)) != std::ssize(m_waiting))
        throw Closed();
    m_waiting.clear();
}

} // namespace countertop
