#pragma once

#include <exception>
#include <string>

class QIODevice;

namespace countertop {

/// The fewest digits that read back as the same number, whatever the locale.
std::string exactDigits(double number);

/// Collects an export's small writes, and ends the export when the device takes no more.
class ExportOutput {
public:
    /// runExport() catches it.
    struct Closed : std::exception {};

    explicit ExportOutput(QIODevice& device)
        : m_device(device)
    {
    }

    ExportOutput& operator<<(std::string_view bytes);
    ExportOutput& operator<<(double number) { return *this << exactDigits(number); }
    ExportOutput& operator<<(char) = delete;
    /// The last thing to call.
    void flush();

private:
    QIODevice& m_device;
    std::string m_waiting;
};

} // namespace countertop
