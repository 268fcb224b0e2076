#pragma once

#include "acquisition/core/Counter.h"

#include <QString>

#include <optional>

namespace countertop {

/// A counter's values at both ends of a range, as two cursors read them.
struct EdgeValues {
    std::optional<double> first;
    std::optional<double> last;

    std::optional<double> difference() const { return first && last ? std::optional(*last - *first) : std::nullopt; }
    /// With its sign.
    QString differenceText(const Measure& measure) const;
};

} // namespace countertop
