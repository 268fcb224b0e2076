#include "acquisition/text/Table.h"

#include <algorithm>
#include <stdexcept>

namespace countertop::facts {

std::string_view TableRow::text(std::string_view column) const
{
    const std::vector<std::string_view> headings = splitAt(m_headings, '\t');
    const std::vector<std::string_view> cells = splitAt(m_cells, '\t');
    const auto place = static_cast<std::size_t>(std::ranges::find(headings, column) - headings.begin());
    if (place == headings.size())
        throw std::logic_error("A table lacks the column " + std::string(column));
    return place >= cells.size() || cells[place] == "-" ? "" : cells[place];
}

std::vector<int> TableRow::numbers(std::string_view column) const
{
    std::vector<int> all;
    for (const std::string_view word : splitAt(text(column), ' ')) {
        if (const auto value = parseInteger(word))
            all.push_back(static_cast<int>(*value));
    }
    return all;
}

bool TableRow::lists(std::string_view column, std::string_view word) const
{
    return std::ranges::count(splitAt(text(column), ' '), word) > 0;
}

std::vector<TableRow> rowsOf(std::string_view file)
{
    const std::vector<std::string_view> lines = splitAt(file, '\n');
    std::vector<TableRow> rows;
    for (std::size_t line = 1; line < lines.size(); ++line) {
        if (!lines[line].empty())
            rows.emplace_back(lines.front(), lines[line]);
    }
    return rows;
}

} // namespace countertop::facts
