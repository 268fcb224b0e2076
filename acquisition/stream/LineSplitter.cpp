#include "acquisition/stream/LineSplitter.h"

#include <algorithm>

namespace countertop {

void LineSplitter::push(std::string_view bytes)
{
    m_bytes.erase(0, m_begin);
    m_searched -= m_begin;
    m_begin = 0;
    // A terminal on the way puts a carriage return before each line's end.
    for (std::size_t cut = 0; !bytes.empty(); bytes.remove_prefix(std::min(cut + 1, bytes.size()))) {
        cut = std::min(bytes.find('\r'), bytes.size());
        m_bytes.append(bytes.substr(0, cut));
    }
}

std::optional<std::string_view> LineSplitter::next()
{
    const std::size_t end = std::min(m_bytes.find('\n', m_searched), m_bytes.size());
    m_searched = end;
    if (end - m_begin > longestStreamLine) {
        throw StreamRefusal(
            {m_lineNumber + 1, Phrase::tr("The line is longer than 2 MiB. End each JSON object with a newline, and "
                                          "spread a long list of counters over several lines.")});
    }
    const bool isOpen = end == m_bytes.size();
    if (isOpen && (!m_isFinished || end == m_begin))
        return std::nullopt;
    const std::string_view line = std::string_view(m_bytes).substr(m_begin, end - m_begin);
    m_begin = m_searched = isOpen ? end : end + 1;
    m_wasCutOff = isOpen;
    ++m_lineNumber;
    return line;
}

} // namespace countertop
