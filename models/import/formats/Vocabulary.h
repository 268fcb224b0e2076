#pragma once

#include "models/import/parsing/LogBuilder.h"

// What several tools call by the same names.

namespace countertop {

/// Whether the regular expression matches all of `key`. Patterns are compiled once.
bool keyMatches(std::string_view key, const char* pattern);

struct UnitOfKeys {
    const char* pattern;
    const char* unit;
};

/// Of the first pattern that matches; empty if none does.
std::string unitOfKey(std::string_view key, std::initializer_list<UnitOfKeys> units);

/// Of the first pattern that matches.
Role roleOfKey(std::string_view key, std::initializer_list<std::pair<const char*, Role>> roles);

/// A plain count if the unit is unknown.
Unit baseUnitOf(const LogColumn& column);

/// Makes a column such as "PL1 Power Limit [W]" a limit, which is never totalled.
void markIfLimit(LogColumn& column, const std::string& key);

bool isFrameRateKey(std::string_view key);
bool isFrameTimeKey(std::string_view key);
bool isKeyOfOneCore(std::string_view key);

/// What people look at first beside power and load: the frames, and the chips' temperatures, clocks and memory.
bool isUsualFigure(std::string_view key, Unit unit);

/// By its marketing name.
bool isIntegratedGpu(std::string_view name);
Role powerRoleOfGpu(std::string_view name);
void addGpu(Machine& machine, std::string_view name);

} // namespace countertop
