#pragma once

#include "acquisition/text/Text.h"

namespace countertop::facts {

/// A line of one of the tables in resources/hardware. A cell that is "-", or left out at the line's end, is empty.
class TableRow {
public:
    TableRow(std::string_view headings, std::string_view cells)
        : m_headings(headings)
        , m_cells(cells)
    {
    }

    std::string_view text(std::string_view column) const;

    template <typename Number = std::uint64_t>
    std::optional<Number> numberIfAny(std::string_view column) const
    {
        const std::optional<std::int64_t> value = parseInteger(text(column));
        return value ? std::optional(static_cast<Number>(*value)) : std::nullopt;
    }

    template <typename Number = std::uint64_t>
    Number number(std::string_view column) const
    {
        return numberIfAny<Number>(column).value_or(Number{});
    }

    /// These are for a cell that is a list, with spaces in between.
    std::vector<int> numbers(std::string_view column) const;
    bool lists(std::string_view column, std::string_view word) const;

private:
    std::string_view m_headings;
    std::string_view m_cells;
};

/// The lines under the headings, which point into `file`.
std::vector<TableRow> rowsOf(std::string_view file);

} // namespace countertop::facts
