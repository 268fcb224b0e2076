#pragma once

#include "models/storage/Database.h"

#include <functional>

namespace countertop {

/// Visits the rows of a table in the order of their rowids, and goes on behind pages that are damaged or missing.
/// `visit` gets the rowid as column 0, and returns whether to go on. Returns false if damage has cost some rows.
bool salvageRows(const Database& database, const char* table, const char* columns,
                 const std::function<bool(const Statement&)>& visit);

} // namespace countertop
