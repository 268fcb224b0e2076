#include "models/import/parsing/LineReader.h"

#include "models/import/parsing/LogText.h"

#include <numeric>

namespace countertop {
namespace {

constexpr std::size_t bytesToJudgeBy = 64U << 10U;
constexpr std::size_t longestCellPadding = 256;

bool isAscii(std::string_view text)
{
    return (std::reduce(text.begin(), text.end(), 0, std::bit_or()) & 0x80) == 0;
}

bool hasOddBreak(std::string_view text)
{
    for (std::size_t at = text.find('\r'); at != std::string_view::npos; at = text.find('\r', at + 1)) {
        if (at + 1 < text.size() && text[at + 1] != '\n')
            return true;
    }
    return text.find('\0') != std::string_view::npos;
}

} // namespace

LineReader::LineReader(LogNotes& notes, const QByteArray& encoding)
    : m_notes(&notes)
{
    if (!encoding.isEmpty())
        m_decoder.emplace(encoding);
}

void LineReader::push(std::string_view bytes)
{
    m_text.erase(0, std::exchange(m_taken, 0));
    if (m_decoder) {
        const QByteArray decoded = m_decoder->toUtf8(bytes);
        append({decoded.constData(), static_cast<std::size_t>(decoded.size())});
    } else if (m_undecided.empty() && isAscii(bytes)) {
        append(bytes);
    } else {
        // Where the pieces happen to end must not change what is judged.
        if (m_undecided.empty()) {
            const auto first = static_cast<std::size_t>(
                std::ranges::find_if(bytes, [](char c) { return (c & 0x80) != 0; }) - bytes.begin());
            append(bytes.substr(0, first));
            bytes.remove_prefix(first);
        }
        m_undecided += bytes;
        if (m_undecided.size() >= bytesToJudgeBy)
            chooseEncoding(m_undecided.substr(0, bytesToJudgeBy));
    }
}

void LineReader::catchUp()
{
    // A line that has only begun may end in the middle of a character.
    if (m_undecided.find_first_of("\r\n") != std::string::npos)
        chooseEncoding(m_undecided);
}

void LineReader::finish()
{
    m_isFinished = true;
    if (!m_undecided.empty())
        chooseEncoding(m_undecided + '\n');
}

void LineReader::chooseEncoding(const std::string& undecided)
{
    m_decoder.emplace(encodingOf(m_text.substr(m_text.find_last_of(std::string_view("\r\n\0", 3)) + 1) + undecided));
    push(std::exchange(m_undecided, {}));
}

void LineReader::append(std::string_view bytes)
{
    // What a carriage return or a run of NULs means depends on what follows.
    const std::size_t lastOther = m_text.find_last_not_of('\0');
    const std::size_t from = lastOther == std::string::npos ? 0 : lastOther;
    m_text += bytes;
    m_hasOddBreaks = m_hasOddBreaks || hasOddBreak(std::string_view(m_text).substr(from));
    // Fixed-width exports pad a cell with NULs.
    for (std::size_t at = m_text.find('\0', from); at != std::string::npos;) {
        const std::size_t end = m_text.find_first_not_of('\0', at);
        if (end == std::string::npos)
            m_text.resize(std::min(m_text.size(), at + longestCellPadding + 1));
        else if (end - at <= longestCellPadding &&
                 std::string_view(",;\t\"").find(m_text[end]) != std::string_view::npos)
            m_text.replace(at, end - at, end - at, ' ');
        at = m_text.find('\0', end);
    }
}

std::optional<LogLine> LineReader::takeLine()
{
    const std::string_view rest = std::string_view(m_text).substr(m_taken);
    const auto isBreak = [](char c) { return c == '\n' || c == '\r' || c == '\0'; };
    const std::size_t end =
        m_hasOddBreaks ? std::ranges::find_if(rest, isBreak) - rest.begin() : std::min(rest.find('\n'), rest.size());
    m_notes->setLine(m_lineNumber + 1);
    if (end > longestLine)
        m_notes->refuseLine(tr("It is longer than 1 MiB, which no log's line is; check that this is the right file."));

    const std::size_t run =
        end < rest.size() && rest[end] != '\n' ? std::min(rest.find_first_not_of(rest[end], end), rest.size()) : end;
    const bool isCarriageReturn = run > end && rest[end] == '\r';
    const bool mayGoOn = (isCarriageReturn ? end + 1 : run) == rest.size();
    if (rest.empty() || (mayGoOn && !m_isFinished))
        return std::nullopt;

    LogLine line{rest.substr(0, end), m_lineNumber + 1, end < rest.size()};
    if (run > end && !isCarriageReturn) {
        // A crash leaves NULs where the file had grown but its data had not been written.
        m_notes->addForLine(tr("NUL bytes stand in place of text that was lost."));
        m_taken += run;
        line.isEnded = false;
        return line;
    }
    const bool endsInFeed = isCarriageReturn && run < rest.size() && rest[run] == '\n';
    m_taken += std::min((endsInFeed ? run : end) + 1, rest.size());
    ++m_lineNumber;
    return line;
}

std::optional<LogLine> LineReader::next()
{
    for (std::optional<LogLine> line = takeLine(); line; line = takeLine()) {
        std::string_view& text = line->text;
        text.remove_suffix(text.ends_with('\r') || text.ends_with('\x1a') ? 1 : 0);
        // Files that were joined have a byte order mark at each seam.
        while (text.starts_with("\ufeff"))
            text.remove_prefix(3);
        if (text.find("\u00a0") != std::string_view::npos) {
            m_tidied = text;
            for (std::size_t at = m_tidied.find("\u00a0"); at != std::string::npos; at = m_tidied.find("\u00a0", at))
                m_tidied.replace(at, 2, " ");
            text = m_tidied;
        }
        if (!trimmed(text).empty())
            return line;
    }
    return std::nullopt;
}

} // namespace countertop
