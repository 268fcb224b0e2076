#pragma once

#include "models/import/LogBuilder.h"

// What several tools call by the same names.

namespace countertop {

/// Whether the regular expression matches all of `key`. Patterns are compiled once.
bool keyMatches(std::string_view key, const char* pattern);

/// A plain count if the unit is unknown.
Unit baseUnitOf(const LogColumn& column);

/// Makes a column such as "PL1 Power Limit [W]" a limit, which is never totalled.
void markIfLimit(LogColumn& column, const std::string& key);

/// By its marketing name.
bool isIntegratedGpu(std::string_view name);
Role powerRoleOfGpu(std::string_view name);
void addGpu(Machine& machine, std::string_view name);

} // namespace countertop
