#pragma once

#include "acquisition/core/Phrase.h"
#include "acquisition/core/Unit.h"

namespace countertop {

/// A counter's public name, such as "cpu/load". It is the same after a reboot.
class CounterId {
public:
    CounterId() = default;
    explicit CounterId(std::string text)
        : m_text(std::move(text))
    {
    }

    const std::string& text() const { return m_text; }
    auto operator<=>(const CounterId&) const = default;

private:
    std::string m_text;
};

/// What a counter means to code that knows no hardware: headline totals and the dashboard.
enum class Role : std::uint8_t {
    None,
    Headline,
    CpuPower,         ///< One CPU package, its integrated GPU included.
    DramPower,        ///< Memory, outside any package.
    PlatformPower,    ///< The whole machine.
    DiscreteGpuPower, ///< One whole graphics board.
    GpuLoad,          ///< One GPU.
    CoreLoad,         ///< One logical CPU.
    CpuEvent,
};

struct Counter {
    CounterId id;
    Phrase name;
    Phrase description;
    Phrase group;
    Kind kind = Kind::Level;
    Unit unit = Unit::Count;
    Role role = Role::None;
    std::optional<CounterId> containedIn;
    std::string source; ///< Filled in by the catalogue.

    Measure plotted() const { return plottedMeasure(kind, unit); }
    std::optional<Measure> total() const { return totalMeasure(kind, unit); }
    bool operator==(const Counter&) const = default;
};

} // namespace countertop
