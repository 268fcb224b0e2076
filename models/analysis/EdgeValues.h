#pragma once

#include "acquisition/core/Counter.h"
#include "acquisition/core/Sample.h"

#include <QString>

#include <array>
#include <optional>

namespace countertop {

/// A counter's values at both ends of a range, as two cursors read them.
struct EdgeValues {
    std::optional<double> first;
    std::optional<double> last;

    /// The two instants whose samples these are. They lie inside the range.
    static std::array<TimeRange, 2> instantsOf(TimeRange range)
    {
        return {{{range.begin, range.begin + 1ns}, {range.end - 1ns, range.end}}};
    }

    std::optional<double> difference() const { return first && last ? std::optional(*last - *first) : std::nullopt; }
    /// With its sign.
    QString differenceText(const Measure& measure) const;
};

} // namespace countertop
