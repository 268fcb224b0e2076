#pragma once

#include "models/import/table/TableFormat.h"

namespace countertop {

/// Adds the units of a row that holds nothing else to the headings above it, and says whether it was such a row.
bool takeUnitsRow(Cells cells, std::vector<std::string>& headings);

/// What the heading alone says of a column, and the format of that heading.
LogColumn describeHeading(const std::string& heading, const TableFormat& format);

/// Joins what the first rows suggest, what the format knows and what the user says. It fills the builder's preview.
/// Throws Error.
TableLayout planTable(const TableHead& head, TableFormat& format, LogBuilder& builder);

/// Whether the first rows have been sorted with the newest first. If so, they fill the builder's preview.
bool runsBackwards(const TableHead& head, TableFormat& format, LogBuilder& builder);

/// Whether most of the column's first cells that hold anything pass the test.
bool mostCellsAre(const TableHead& head, std::size_t column, bool (*test)(std::string_view));

/// Makes the layout's time this column, together with a date or a time of day that stands in another.
void useTimeColumn(const TableHead& head, std::size_t column, TableLayout& layout);

} // namespace countertop
