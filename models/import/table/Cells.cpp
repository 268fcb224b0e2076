#include "models/import/table/Cells.h"

#include "models/base/LogUnit.h"
#include "models/import/parsing/LogTime.h"

#include <charconv>

namespace countertop {
namespace {

/// Where the cell that opens with a quote at `open` has its closing one.
std::size_t closingQuote(std::string_view line, std::size_t open)
{
    std::size_t quote = line.find('"', open + 1);
    while (quote != std::string_view::npos && line.substr(quote).starts_with("\"\""))
        quote = line.find('"', quote + 2);
    return quote;
}

bool splitQuotedCells(std::string_view line, char delimiter, std::vector<std::string_view>& cells)
{
    bool isClosed = true;
    for (std::size_t begin = 0; begin <= line.size();) {
        const std::size_t first = delimiter == ' ' ? begin : std::min(line.find_first_not_of(' ', begin), line.size());
        const bool opens = first < line.size() && line[first] == '"' && isClosed;
        const std::size_t close = opens ? closingQuote(line, first) : std::string_view::npos;
        isClosed = isClosed && (!opens || close != std::string_view::npos);
        const std::size_t end =
            std::min(line.find(delimiter, close != std::string_view::npos ? close : begin), line.size());
        if (close != std::string_view::npos && trimmed(line.substr(close + 1, end - close - 1)).empty())
            cells.push_back(trimmed(line.substr(first + 1, close - first - 1)));
        else if (delimiter != ' ' || end > begin)
            cells.push_back(trimmed(line.substr(begin, end - begin)));
        begin = end + 1;
    }
    return isClosed;
}

} // namespace

[[gnu::flatten]] bool splitCells(std::string_view line, char delimiter, std::vector<std::string_view>& cells)
{
    cells.clear();
    bool isClosed = true;
    if (line.find('"') != std::string_view::npos) {
        isClosed = splitQuotedCells(line, delimiter, cells);
    } else if (delimiter == ' ') {
        splitWords(line, cells);
    } else {
        const char* begin = line.data();
        for (const char& c : line) {
            if (c == delimiter)
                cells.push_back(trimmed({std::exchange(begin, &c + 1), &c}));
        }
        cells.push_back(trimmed({begin, line.data() + line.size()}));
    }
    while (!cells.empty() && cells.back().empty())
        cells.pop_back();
    return isClosed;
}

bool isNumberCell(std::string_view cell)
{
    if (parsePlainNumber(cell))
        return true;
    const std::optional<LogNumber> number = parseNumber(cell);
    return number && (number->suffix.empty() || parseLogUnit(number->suffix));
}

bool isTimeCell(std::string_view cell)
{
    return !parsePlainNumber(cell) &&
           (parseLogTime(cell, DateOrder::DayFirst) || parseLogTime(cell, DateOrder::MonthFirst));
}

CellNumbers::CellNumbers(std::optional<DecimalMark> chosen)
    : m_isChosen(chosen.has_value())
    , m_pointIsMark(chosen == DecimalMark::Point)
    , m_commaIsMark(chosen == DecimalMark::Comma)
{
}

void CellNumbers::learnFrom(std::string_view cell)
{
    const bool hasNews = (!m_pointIsMark && cell.find('.') != std::string_view::npos) ||
                         (!m_commaIsMark && cell.find(',') != std::string_view::npos);
    if (m_isChosen || !hasNews || !isNumberCell(cell))
        return;
    const LogNumber number = parseNumber(cell).value_or(LogNumber());
    const std::optional<DecimalMark> proven = number.proves;
    m_hasSeenComma = m_hasSeenComma || number.doubtfulMark == ',';
    if (number.doubtfulMark == '.')
        m_doubtfulPoint = cell;
    m_pointIsMark = m_pointIsMark || proven == DecimalMark::Point;
    m_commaIsMark = m_commaIsMark || proven == DecimalMark::Comma;
}

std::optional<LogNumber> CellNumbers::read(std::string_view cell) const
{
    LogNumber whole;
    if (mark() == '.' && !cell.empty() && isDigit(cell.back())) {
        const auto [end, error] = std::from_chars(cell.data(), cell.data() + cell.size(), whole.value);
        if (error == std::errc() && end == cell.data() + cell.size())
            return whole;
    }
    // A file that has been through two locales can have both marks, and then no grouping.
    const bool isComma = m_commaIsMark && (!m_pointIsMark || cell.find(',') != std::string_view::npos);
    return parseNumber(cell, isComma ? DecimalMark::Comma : DecimalMark::Point);
}

} // namespace countertop
