#pragma once

#include "models/import/table/TableFormat.h"

namespace countertop {

// What the first rows of a table of no known tool show.

/// Finds the column, if any, in which rows of different things differ.
void findDevices(const TableHead& head, std::size_t time, TableLayout& layout);

/// Tells running totals from amounts, and which time a row covers. Where the table does not settle that, it adds a
/// doubt.
void settleEnergy(const TableHead& head, TableLayout& layout, LogBuilder& builder);

} // namespace countertop
