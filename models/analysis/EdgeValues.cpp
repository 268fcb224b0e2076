#include "models/analysis/EdgeValues.h"

#include "models/base/Quantity.h"

namespace countertop {

QString EdgeValues::differenceText(const Measure& measure) const
{
    return (difference() > 0 ? "+" : "") + formatValue(difference(), measure);
}

} // namespace countertop
