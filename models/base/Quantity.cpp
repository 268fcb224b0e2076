#include "models/base/Quantity.h"

#include "acquisition/core/Time.h"
#include "models/base/Language.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace countertop {
namespace {

struct Prefixed {
    double number;
    QString unit;
};

/// The powers of a thousand that suit a unit: there are no millibytes and no kilopercent.
std::pair<int, int> prefixRange(Unit unit)
{
    switch (unit) {
    case Unit::Count:
    case Unit::Byte:
    case Unit::Hertz:
        return {0, 6};
    case Unit::Joule:
    case Unit::Watt:
    case Unit::Volt:
    case Unit::Ampere:
    case Unit::Coulomb:
        return {-3, 6};
    case Unit::Second:
        return {-3, 0};
    default:
        return {0, 0};
    }
}

Prefixed withPrefix(double value, const Measure& measure)
{
    constexpr std::array prefixes{"n", "µ", "m", "", "k", "M", "G", "T", "P", "E"};
    constexpr int noPrefix = 3;

    // 999.5 rounds to "1.00 k", not to "1000".
    const auto [lowest, highest] = prefixRange(measure.unit);
    const double thousands = value == 0 ? 0 : std::floor(std::log10(std::abs(value) / 0.9995) / 3);
    const int power = static_cast<int>(std::clamp<double>(thousands, lowest, highest));

    QString unit = QString::fromUtf8(prefixes.at(noPrefix + power));
    if (measure.unit != Unit::Count && measure.unit != Unit::Ratio)
        unit += QString::fromUtf8(symbol(measure.unit));
    unit += QString::fromStdString(measure.rest).trimmed();
    if (measure.perSecond)
        unit += "/s";
    return {value / std::pow(1000.0, power), unit};
}

QLocale ungroupedLocale()
{
    QLocale locale = numberLocale();
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale;
}

} // namespace

QString Quantity::text() const
{
    return unit.isEmpty() || unit.startsWith('/') ? number + unit : number + ' ' + unit;
}

Quantity toQuantity(std::optional<double> value, const Measure& measure)
{
    if (!value || !std::isfinite(*value))
        return {"–", {}};
    const auto [number, unit] = withPrefix(*value, measure);
    const double size = std::abs(number);
    const bool isWholeThing = (measure.unit == Unit::Count || measure.unit == Unit::Byte) && number == *value &&
                              !measure.perSecond && measure.rest.empty() && number == std::round(number);
    const bool isPlainNumber = measure.unit == Unit::Ratio || measure.unit == Unit::Count;
    int decimals = 2;
    if (size >= 99.95 || size == 0 || isWholeThing)
        decimals = 0;
    else if (size >= 9.995)
        decimals = 1;
    else if (size < (isPlainNumber ? 0.1 : 0.01))
        return {ungroupedLocale().toString(number, 'g', measure.unit == Unit::Percent ? 1 : 3), unit};
    return {ungroupedLocale().toString(number, 'f', decimals), unit};
}

QString formatValue(std::optional<double> value, const Measure& measure)
{
    return toQuantity(value, measure).text();
}

QString formatTotal(std::optional<double> value, const Measure& measure)
{
    QString text = formatValue(value, measure);
    if (!value || measure != Measure{Unit::Coulomb})
        return text;
    return text + " (" + formatValue(*value / toSeconds(1h), {Unit::Ampere, false, "h"}) + ')';
}

QString formatBytes(std::int64_t bytes)
{
    return formatValue(static_cast<double>(bytes), {Unit::Byte});
}

QString formatTick(double value, const Measure& measure)
{
    if (value == 0)
        return ungroupedLocale().toString(0);
    const auto [number, unit] = withPrefix(value, measure);
    return Quantity{ungroupedLocale().toString(number, 'g', 6), unit}.text();
}

} // namespace countertop
