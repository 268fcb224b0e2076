#include "models/import/formats/PerfStatLine.h"

#include "models/import/formats/LineLogParser.h"

namespace countertop {
namespace {

std::optional<Duration> perfStatTime(std::string_view text)
{
    const DecimalMark mark = text.find('.') == std::string_view::npos ? DecimalMark::Comma : DecimalMark::Point;
    const double seconds = wholeNumberIn(text, mark).value_or(0);
    return seconds > 0 ? checkedSeconds(seconds) : std::nullopt;
}

/// perf prints nanoseconds.
bool hasNineDecimals(std::string_view time)
{
    return time.size() > 10 && time[time.size() - 10] == '.' && isAllDigits(time.substr(time.size() - 9));
}

/// "S0", "N1" or "S0-D0-C3", which the number of its CPUs follows.
bool isPerfCpuSet(std::string_view word)
{
    return word.size() > 1 && (word[0] == 'S' || word[0] == 'N') && isDigit(word[1]) && isDigit(word.back()) &&
           word.find_first_not_of("0123456789-SNDCLI") == std::string_view::npos;
}

bool isPerfCpu(std::string_view word)
{
    return word.starts_with("CPU") && isAllDigits(word.substr(3));
}

bool isPerfThread(std::string_view word)
{
    const std::size_t dash = word.rfind('-');
    return dash != std::string_view::npos && dash > 0 && isAllDigits(word.substr(dash + 1)) && !wholeNumberIn(word);
}

/// The JSON of some releases lacks a brace or a comma, and has the locale's decimal mark, so no parser takes it.
std::optional<std::string_view> perfJsonMember(std::string_view text, const std::string& key)
{
    const std::size_t at = text.find('"' + key + '"');
    const std::size_t colon = at == std::string_view::npos ? at : text.find(':', at);
    if (colon == std::string_view::npos)
        return std::nullopt;
    text = trimmed(text.substr(colon + 1));
    if (!text.starts_with('"'))
        return text.substr(0, text.find_first_of(",} "));
    const std::size_t end = text.find('"', 1);
    return end == std::string_view::npos ? std::nullopt : std::optional(text.substr(1, end - 1));
}

std::optional<PerfStatLine> parsePerfJson(std::string_view text)
{
    const auto member = [&](const char* key) { return std::string(perfJsonMember(text, key).value_or("")); };
    const std::optional<Duration> time = perfStatTime(member("interval"));
    if (!time)
        return std::nullopt;
    PerfStatLine line{
        .time = *time, .count = member("counter-value"), .unit = member("unit"), .event = member("event")};
    line.isUnmistakable = !line.count.empty() && !line.event.empty();
    if (!line.isUnmistakable)
        return perfJsonMember(text, "metric-value") ? std::optional(PerfStatLine{*time}) : std::nullopt;
    for (const char* key : {"node", "socket", "die", "cluster", "cache", "core", "thread"})
        line.place += member(key);
    if (const std::string cpu = member("cpu"); !cpu.empty())
        line.place = "CPU" + cpu;
    if (const std::string cgroup = member("cgroup"); !cgroup.empty())
        line.event += ' ' + cgroup;
    line.percentRunning = wholeNumberIn(member("pcnt-running")).value_or(100);
    return line;
}

/// Takes the place off the start of `rest`. A thread's name may have blanks in it.
std::string takePerfPlace(std::string_view& rest)
{
    const auto skip = [&](std::size_t length) { rest = trimmed(rest.substr(std::min(length, rest.size()))); };
    const std::string_view first = rest.substr(0, rest.find(' '));
    if (isPerfCpu(first) || isPerfCpuSet(first)) {
        skip(first.size());
        // Under -A, an event that is counted by core has no number of CPUs.
        const std::size_t end = rest.find(' ');
        if (const std::string_view next = trimmed(rest.substr(std::min(end, rest.size())));
            isPerfCpuSet(first) && !next.empty() && (isDigit(next.front()) || next.front() == '<'))
            skip(end);
        return std::string(first);
    }
    const std::string_view thread = rest.substr(0, rest.find("  "));
    if (!isPerfThread(thread) || thread.size() == rest.size() || wholeNumberIn(first))
        return {};
    skip(thread.size());
    return std::string(thread);
}

} // namespace

bool isPerfUnit(std::string_view word)
{
    return word == "M" || word == "'C" || parseLogUnit(word).has_value();
}

std::optional<PerfStatLine> PerfStatSyntax::parse(std::string_view text)
{
    if (m_layout == json)
        return parsePerfJson(text);
    return m_layout == plainText ? parseText(trimmed(text)) : parseCells(text);
}

std::optional<PerfStatLine> PerfStatSyntax::parseText(std::string_view text)
{
    const std::string_view stamp = text.substr(0, text.find(' '));
    const std::optional<Duration> time = hasNineDecimals(stamp) ? perfStatTime(stamp) : std::nullopt;
    if (!time)
        return std::nullopt;
    std::string_view rest = trimmed(text.substr(stamp.size()));
    PerfStatLine line{.time = *time, .place = takePerfPlace(rest)};
    if (rest.starts_with('#'))
        return line;
    if (const std::size_t bracket = rest.rfind('('); bracket != std::string_view::npos && rest.ends_with("%)")) {
        line.percentRunning = parseNumber(rest.substr(bracket + 1)).value_or(LogNumber{100}).value;
        rest = rest.substr(0, bracket);
    }
    rest = trimmed(rest.substr(0, rest.find(" #")));

    const std::optional<LogNumber> number = parseNumber(rest);
    const std::size_t countLength = number ? rest.size() - number->suffix.size() : rest.find('>') + 1;
    line.count = trimmed(rest.substr(0, countLength));
    splitWords(rest.substr(countLength), m_cells);
    if (line.count.empty() || m_cells.empty() || rest[countLength - (number ? 1 : 0)] != ' ' ||
        (!number && !isNoValue(line.count)))
        return std::nullopt;
    // It prints two or six decimals or none, so three digits after a mark are a group.
    line.mark = number && number->doubtfulMark == '.' ? DecimalMark::Comma : DecimalMark::Point;

    if (m_cells.size() > 1 && m_cells[1] == "(msec)") {
        line.unit = "msec";
        m_cells.erase(m_cells.begin() + 1);
    } else if (m_cells.size() > 1 && isPerfUnit(m_cells.front())) {
        line.unit = m_cells.front();
        m_cells.erase(m_cells.begin());
    }
    for (std::size_t i = 0; i < m_cells.size() && !wholeNumberIn(m_cells[i]); ++i)
        line.event.append(i == 0 ? "" : " ").append(m_cells[i]);
    line.isUnmistakable = true;
    return line.event.empty() ? std::nullopt : std::optional(line);
}

std::optional<PerfStatLine> PerfStatSyntax::parseCells(std::string_view text)
{
    splitCells(text, m_layout, m_cells);
    const std::optional<Duration> time = m_cells.size() < 4 ? std::nullopt : perfStatTime(m_cells[0]);
    if (!time)
        return std::nullopt;
    const auto cell = [&](std::size_t i) { return i < m_cells.size() ? m_cells[i] : std::string_view(); };
    PerfStatLine line{.time = *time};
    std::size_t next = 1;
    if (isPerfCpu(cell(next)) || isPerfCpuSet(cell(next)) || isPerfThread(cell(next))) {
        line.place = cell(next++);
        next += isPerfCpuSet(line.place) ? 1 : 0;
    }
    line.count = cell(next++);
    // With a locale's decimal comma, -x, cuts a number in two.
    if (m_layout == ',' && isAllDigits(line.count) && isAllDigits(cell(next)))
        line.count.append(".").append(cell(next++)).append("000");
    line.unit = cell(next++);
    if (line.count.empty() && cell(next).empty())
        return line;
    if (cell(next).empty() || wholeNumberIn(cell(next)) || wholeNumberIn(line.unit))
        return std::nullopt;

    // A spreadsheet may have grouped the digits. Counts have no decimals, and the time shows the mark of the others.
    const bool hasCommas =
        line.unit.empty() ? line.count.find('.') != std::string::npos : m_cells[0].find(',') != std::string_view::npos;
    line.mark = hasCommas && parseNumber(line.count).value_or(LogNumber()).doubtfulMark != 0 ? DecimalMark::Comma
                                                                                             : DecimalMark::Point;
    readEventCells(next, line);
    return line;
}

void PerfStatSyntax::readEventCells(std::size_t next, PerfStatLine& line) const
{
    line.event = m_cells[next++];
    // The terms of "cpu/event=0x3c,umask=1/" are not quoted.
    const auto isOpen = [&] { return std::ranges::count(line.event, '/') == 1 && line.event.back() != '/'; };
    while (m_layout == ',' && next < m_cells.size() && isOpen() && !wholeNumberIn(m_cells[next]))
        line.event.append(",").append(m_cells[next++]);
    if (line.event.ends_with(" (msec)")) {
        line.event.resize(line.event.rfind(' '));
        line.unit = "msec";
    }
    const bool isLastCell = next == m_cells.size();
    // A cgroup and the variance of -r may follow, and then for how long and for what share of the time it ran.
    for (; next < m_cells.size() && !wholeNumberIn(m_cells[next]); ++next) {
        if (!isNoValue(m_cells[next]) && !m_cells[next].ends_with('%'))
            line.event.append(" ").append(m_cells[next]);
    }
    const std::optional<double> percent = next + 1 < m_cells.size() ? wholeNumberIn(m_cells[next + 1]) : std::nullopt;
    line.percentRunning = percent.value_or(100);
    line.isUnmistakable = isPerfUnit(line.unit) && (wholeNumberIn(line.count) || line.count.starts_with("<not ")) &&
                          (percent ? *percent <= 100 : isLastCell && hasNineDecimals(m_cells[0]));
}

} // namespace countertop
