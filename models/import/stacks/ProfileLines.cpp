#include "models/import/stacks/ProfileLines.h"

#include "models/base/Error.h"

namespace countertop {

namespace {

constexpr std::size_t mostImportedStackSamples = 20'000'000;
constexpr std::size_t longestProfileLine = 4 << 20;

} // namespace

ProfileLines::ProfileLines(std::istream& text, QString path)
    : m_text(text)
    , m_path(std::move(path))
    , m_line(longestProfileLine)
{
}

std::optional<std::string_view> ProfileLines::next()
{
    ++m_number;
    if (!m_text.getline(m_line.data(), std::ssize(m_line)) && !m_text.eof())
        throw Error(tr("Line %1 of %2 is over 4 MiB long; check that the file holds stacks.")
                        .arg(QString::number(m_number), m_path));
    if (m_text.fail())
        return std::nullopt;
    const std::string_view line = m_line.data();
    return line.substr(0, line.find_last_not_of(" \t") + 1);
}

void ProfileLines::skip()
{
    m_firstSkipped = m_skipped++ == 0 ? m_number : m_firstSkipped;
}

void ProfileLines::checkCount(std::size_t samples) const
{
    if (samples > mostImportedStackSamples)
        throw Error(tr("%1 has over 20 million samples; make it of a shorter time.").arg(m_path));
}

QStringList ProfileLines::notes() const
{
    if (m_skipped == 0)
        return {};
    return {tr("Lines that are no part of a stack, and are left out: %1, from line %2 on.")
                .arg(m_skipped)
                .arg(m_firstSkipped)};
}

} // namespace countertop
