#pragma once

#include "models/base/TextDecoder.h"
#include "models/import/parsing/LogNotes.h"

namespace countertop {

struct LogLine {
    std::string_view text;   ///< UTF-8 but for stray bytes, and without its line break.
    std::int64_t number = 0; ///< From 1.
    bool isEnded = true;     ///< False for a last line without a break, which may be cut short.
};

/// Turns a file's bytes, in pieces of any size, into lines, whatever their encoding and their breaks.
class LineReader {
    Q_DECLARE_TR_FUNCTIONS(countertop::LineReader)

public:
    static constexpr std::size_t longestLine = 1U << 20U;

    /// Without an `encoding`, the first lines that are not ASCII decide.
    LineReader(LogNotes& notes, const QByteArray& encoding);

    void push(std::string_view bytes);
    /// For a file that grows: lines no longer wait for more text to judge their encoding by.
    void catchUp();
    /// What is left becomes the last line.
    void finish();

    /// The next line that is not blank. Its text lasts until the next call. Throws Error for one that is too long.
    std::optional<LogLine> next();

private:
    void chooseEncoding(const std::string& undecided);
    void append(std::string_view bytes);
    std::optional<LogLine> takeLine();

    LogNotes* m_notes;
    std::string m_text;
    std::size_t m_taken = 0;
    std::string m_tidied;
    std::optional<TextDecoder> m_decoder;
    std::string m_undecided; ///< From the first byte that is not ASCII, until there is a decoder.
    std::int64_t m_lineNumber = 0;
    bool m_hasOddBreaks = false; ///< NULs, or carriage returns alone, have been seen.
    bool m_isFinished = false;
};

} // namespace countertop
