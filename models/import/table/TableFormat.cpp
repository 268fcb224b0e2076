#include "models/import/table/TableFormat.h"

#include "models/base/Heading.h"
#include "models/base/Slug.h"

#include <ranges>

namespace countertop {
namespace {

/// "MsBetweenPresents" may have been typed as three words.
bool isSameKey(std::string_view one, std::string_view other)
{
    const auto letters = std::views::filter([](char c) { return c != '-'; });
    return std::ranges::equal(one | letters, other | letters);
}

} // namespace

std::optional<std::size_t> TableHead::find(std::initializer_list<std::string_view> wanted) const
{
    for (const std::string_view key : wanted) {
        const auto found = std::ranges::find_if(keys, [&](const std::string& one) { return isSameKey(one, key); });
        if (found != keys.end())
            return found - keys.begin();
    }
    return std::nullopt;
}

std::optional<double> TableHead::number(std::size_t row, std::size_t column) const
{
    const std::optional<LogNumber> read = numbers->read(rows.at(row).at(column));
    return read && (read->suffix.empty() || parseLogUnit(read->suffix)) ? std::optional(read->value) : std::nullopt;
}

std::optional<double> TableHead::time(std::size_t row, std::size_t column) const
{
    const std::string& cell = rows.at(row).at(column);
    if (!isTimeCell(cell))
        return number(row, column);
    const std::optional<LogTime> dayFirst = parseLogTime(cell, DateOrder::DayFirst);
    return toSeconds(dayFirst.value_or(parseLogTime(cell, DateOrder::MonthFirst).value_or(LogTime())).value);
}

std::string keyOf(std::string_view heading)
{
    return slugOf(splitHeading(heading).name);
}

bool hasKey(Cells cells, std::initializer_list<std::string_view> wanted)
{
    return std::ranges::any_of(cells, [&](std::string_view cell) {
        if (cell.empty() || isDigit(cell.front()) || cell.size() > 64)
            return false;
        return std::ranges::any_of(wanted, std::bind_front(isSameKey, keyOf(cell)));
    });
}

std::unique_ptr<LogParser> recogniseTable(std::unique_ptr<TableFormat> format, LogHead head, LogBuilder& builder)
{
    constexpr std::size_t longestPreamble = 100;
    std::vector<std::string_view> cells;
    for (const LogLine& line : head.first(std::min(head.size(), longestPreamble))) {
        for (const char delimiter : {',', ';', '\t', '|'}) {
            if (line.text.find(delimiter) == std::string_view::npos)
                continue;
            splitCells(line.text, delimiter, cells);
            if (format->isHeader(cells))
                return makeTableReader(std::move(format), {delimiter, line.number}, builder);
        }
    }
    return nullptr;
}

} // namespace countertop
