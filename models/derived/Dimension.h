#pragma once

#include "acquisition/core/Unit.h"

#include <array>

namespace countertop {

/// A unit as powers of base units, so that units can be multiplied and divided.
class Dimension {
public:
    Dimension() = default;
    /// Of its first unit and its "per second" alone.
    explicit Dimension(const Measure& measure);

    Dimension operator*(const Dimension& other) const;
    /// A plain number, if that gives no whole powers.
    Dimension toThe(double power) const;

    /// Counts a second are hertz if they are `levels`.
    Measure measure(bool levels) const;
    bool operator==(const Dimension&) const = default;

private:
    static constexpr std::array bases{Unit::Joule,  Unit::Byte,    Unit::Count,
                                      Unit::Ampere, Unit::Celsius, Unit::DecibelMilliwatt,
                                      Unit::Rpm,    Unit::Second,  Unit::Percent};

    int& powerOf(Unit base);

    std::array<int, bases.size()> m_powers{};
};

/// "W", "B/s" or "J/frame". Any text is a unit, but only a known one at its start gets prefixes.
Measure measureFromText(std::string_view text);

} // namespace countertop
