#pragma once

#include "acquisition/core/Unit.h"

namespace countertop {

/// A unit as a log spells it, and the way from there to the base unit.
struct LogUnit {
    Unit unit = Unit::Count;
    int exponent = 0; ///< Of ten.
    double factor = 1;
    double zero = 0; ///< What stands for the base unit's zero: 32 for °F.
    bool perSecond = false;

    bool isBase() const { return exponent == 0 && factor == 1 && zero == 0; }

    /// A short decimal stays one, as if it had been written in the base unit, and so can be stored as an integer.
    double toBase(double value) const;

    bool operator==(const LogUnit&) const = default;
};

/// "mW", "MHz", "Joules", "MiB", "msec", "℃", "KB/s", "FPS"… No text is a plain count.
std::optional<LogUnit> parseLogUnit(std::string_view text);

/// "MiB" for "MB", which is what Windows programs mean by it.
std::string withBinaryPrefix(std::string unit);

} // namespace countertop
