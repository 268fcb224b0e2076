#pragma once

#include "acquisition/core/Unit.h"

#include <QString>

// The one formatter for axes, legends, tiles and tables. Numbers follow numberLocale().

namespace countertop {

struct Quantity {
    QString number;
    QString unit; ///< With its SI prefix.

    QString text() const;
};

/// Three significant digits: "12.3 W", "1.50 k/s". No value gives a dash.
Quantity toQuantity(std::optional<double> value, const Measure& measure);
QString formatValue(std::optional<double> value, const Measure& measure);
/// The same, and a charge also as batteries state it: "3.60 C (1.00 mAh)".
QString formatTotal(std::optional<double> value, const Measure& measure);
QString formatBytes(std::int64_t bytes);

/// Without trailing zeros, for a round value on an axis: "1.5 kW".
QString formatTick(double value, const Measure& measure);

} // namespace countertop
