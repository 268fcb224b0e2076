#include "models/analysis/BatteryCapacity.h"

#include "models/base/Quantity.h"
#include "models/base/TimeText.h"

#include <QCoreApplication>
#include <QMap>
#include <QRegularExpression>

namespace countertop {

std::optional<BatteryCapacity> BatteryCapacity::parse(const QString& text)
{
    // A comma before three digits could be either mark.
    static const QRegularExpression form(R"(\A\s*(\d+(?:\.\d+|,\d{1,2})?)\s*([muµk]?)([AaWw])[Hh]\s*\z)");
    static const QMap<QString, double> prefixes{{"", 1}, {"m", 1e-3}, {"u", 1e-6}, {"µ", 1e-6}, {"k", 1e3}};
    const QRegularExpressionMatch match = form.match(text);
    const double amount =
        match.captured(1).replace(',', '.').toDouble() * prefixes.value(match.captured(2)) * toSeconds(1h);
    if (amount <= 0 || amount > 1e15)
        return std::nullopt;
    return BatteryCapacity{amount, match.captured(3).toUpper() == "A" ? Unit::Coulomb : Unit::Joule};
}

QString formatBatteryLife(double seconds)
{
    const double days = seconds / toSeconds(24h);
    if (days < 2)
        return formatLength(fromSeconds(seconds));
    constexpr double daysInYear = 365.25;
    if (days < 2 * daysInYear)
        return QCoreApplication::translate("Battery", "%1 days").arg(formatValue(days, {Unit::Ratio}));
    return QCoreApplication::translate("Battery", "%1 years").arg(formatValue(days / daysInYear, {Unit::Ratio}));
}

} // namespace countertop
