#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace countertop {

enum class Kind : std::uint8_t {
    Amount, ///< A sample holds what accrued in its interval, and is plotted as a rate.
    Level,  ///< A sample holds a value that held over its interval.
};

enum class Unit : std::uint8_t {
    Count,
    Joule,
    Watt,
    Hertz,
    Byte,
    Second,
    Volt,
    Ampere,
    Celsius,
    Percent,
    DecibelMilliwatt,
    Rpm,
    Ratio,   ///< A plain number that counts nothing.
    Coulomb, ///< Only of totals, since a counter in "C" would far more likely be a temperature.
};

/// The unit of a plotted value or of a total.
struct Measure {
    Unit unit = Unit::Count;
    bool perSecond = false;
    std::string rest; ///< What a derived unit has after the first: "/count". After a blank, all of a foreign one.

    auto operator<=>(const Measure&) const = default;
};

/// Joules become watts, other amounts "per second"; levels stay as they are.
Measure plottedMeasure(Kind kind, Unit unit);

/// What the plotted value adds up to over time, where that means something: amounts, and levels in watts or amperes.
std::optional<Measure> totalMeasure(Kind kind, Unit unit);

/// A share from 0 to 1 as a percentage in whole parts per million, which a session stores as an integer.
double asPercent(double share);

/// Spellings for files and JSON: "J", "count/s", "amount".
std::string_view symbol(Unit unit);
std::string symbol(const Measure& measure);
std::string_view kindName(Kind kind);
std::optional<Unit> unitFromSymbol(std::string_view text);
std::optional<Kind> kindFromName(std::string_view text);

} // namespace countertop
