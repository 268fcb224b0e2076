#include "models/derived/UnitConversion.h"

#include "acquisition/text/Text.h"

#include <span>

namespace countertop {

std::optional<LogUnit> conversionFrom(std::string_view unit, const Dimension& dimension)
{
    if (unit == "%" && dimension == Dimension())
        return LogUnit{.unit = Unit::Ratio, .exponent = -2};
    const std::vector<std::string_view> parts = facts::splitAt(unit, '/');
    const LogUnit first = parseLogUnit(parts.front()).value_or(LogUnit());
    LogUnit whole = first;
    Dimension stated(Measure{first.unit, first.perSecond});
    for (const std::string_view part : std::span(parts).subspan(1)) {
        const LogUnit divisor = parseLogUnit(part).value_or(LogUnit());
        stated = stated * Dimension(Measure{divisor.unit, divisor.perSecond}).toThe(-1);
        whole.exponent -= divisor.exponent;
        whole.factor /= divisor.factor;
    }
    return stated == dimension ? std::optional(whole) : std::nullopt;
}

} // namespace countertop
