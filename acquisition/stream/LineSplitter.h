#pragma once

#include "acquisition/stream/StreamFormat.h"

#include <optional>
#include <string>
#include <string_view>

namespace countertop {

/// Cuts bytes that arrive in any pieces into lines.
class LineSplitter {
public:
    void push(std::string_view bytes);
    /// There are no more bytes, so what is left is a line too.
    void finish() { m_isFinished = true; }

    /// Without its end, and valid until the next push(). Throws StreamRefusal for one that is too long.
    std::optional<std::string_view> next();
    std::int64_t lineNumber() const { return m_lineNumber; }
    /// Whether the latest line was the last, and had no end.
    bool wasCutOff() const { return m_wasCutOff; }

private:
    std::string m_bytes;
    std::size_t m_begin = 0;
    std::size_t m_searched = 0;
    std::int64_t m_lineNumber = 0;
    bool m_isFinished = false;
    bool m_wasCutOff = false;
};

} // namespace countertop
