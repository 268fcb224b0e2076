#include "models/dashboard/Threshold.h"

#include "acquisition/core/CounterPatterns.h"
#include "models/base/Error.h"
#include "models/base/Quantity.h"
#include "models/base/TimeText.h"
#include "models/base/Wording.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <cmath>

namespace countertop {
namespace {

struct ThresholdText {
    Q_DECLARE_TR_FUNCTIONS(countertop::Threshold)

public:
    explicit ThresholdText(const QString& text)
    {
        static const QRegularExpression shape(
            R"(^\s*\{?(.+?)\}?\s*(>|<|\sabove\s|\sbelow\s)\s*([^<>=]+?)(?:\s+for\s+(.+?))?\s*$)");
        constexpr int longest = 1000;
        parts = shape.match(text.left(longest));
        if (!parts.hasMatch())
            throw UsageError(tr("'%1' is no threshold; write it like 'cpu/load>90' or 'power/cpu above 30 W for 5s'.")
                                 .arg(text.left(longest)));
    }

    QRegularExpressionMatch parts;
};

} // namespace

std::string counterOfThreshold(const QString& text)
{
    return ThresholdText(text).parts.captured(1).trimmed().toStdString();
}

Threshold parseThreshold(const QString& text, const Catalogue& catalogue)
{
    const QRegularExpressionMatch parts = ThresholdText(text).parts;
    const CounterId id(counterOfThreshold(text));
    const std::optional<CounterIndex> counter = catalogue.find(id);
    if (!counter)
        throw UsageError(noSuchCounter(catalogue, id.text()));
    const Measure measure = catalogue[*counter].plotted();
    const std::optional<double> value = parseQuantity(parts.captured(3), measure);
    if (!value)
        throw UsageError(
            ThresholdText::tr("'%1' is no value of %2; give a number, in %3.")
                .arg(parts.captured(3), QString::fromStdString(id.text()), QString::fromStdString(symbol(measure))));
    const std::optional<Duration> hold =
        parts.captured(4).isEmpty() ? 0s : parseDuration(parts.captured(4).remove(' ').toStdString());
    if (!hold)
        throw UsageError(ThresholdText::tr("'%1' is not a length of time; write it like 250ms, 10s or 1.5min.")
                             .arg(parts.captured(4)));
    const bool isAbove = parts.captured(2) == ">" || parts.captured(2).trimmed() == "above";
    return {id, isAbove ? Threshold::Side::Above : Threshold::Side::Below, *value, *hold};
}

std::optional<double> parseQuantity(const QString& text, const Measure& measure)
{
    static const QRegularExpression shape(R"(^\s*([-+]?[\d.]+(?:[eE][-+]?\d+)?)\s*(.*?)\s*$)");
    static const std::map<QString, double> prefixes{{"n", 1e-9}, {"µ", 1e-6}, {"u", 1e-6}, {"m", 1e-3}, {"", 1},
                                                    {"k", 1e3},  {"M", 1e6},  {"G", 1e9},  {"T", 1e12}};
    const QRegularExpressionMatch parts = shape.match(text);
    bool isNumber = false;
    const double number = parts.captured(1).toDouble(&isNumber);
    QString prefix = parts.captured(2);
    const QString unit = QString::fromStdString(symbol(measure));
    for (const QString& spelling : {unit, QString(unit).remove("°"), QString(unit).remove("count")}) {
        if (!spelling.isEmpty() && prefix.endsWith(spelling)) {
            prefix.chop(spelling.size());
            break;
        }
    }
    const auto factor = prefixes.find(prefix.trimmed());
    if (!isNumber || factor == prefixes.end() || !std::isfinite(number * factor->second))
        return std::nullopt;
    return number * factor->second;
}

QString describe(const Threshold& threshold, const Catalogue& catalogue)
{
    const std::optional<CounterIndex> index = catalogue.find(threshold.counter);
    const QString name = index ? onMachine(translated(catalogue[*index].name), catalogue, catalogue[*index].host)
                               : QString::fromStdString(threshold.counter.text());
    const QString value = formatTick(threshold.value, index ? catalogue[*index].plotted() : Measure{Unit::Ratio});
    const bool isAbove = threshold.side == Threshold::Side::Above;
    if (threshold.hold == 0s)
        return (isAbove ? ThresholdText::tr("%1 above %2") : ThresholdText::tr("%1 below %2")).arg(name, value);
    return (isAbove ? ThresholdText::tr("%1 above %2 for %3") : ThresholdText::tr("%1 below %2 for %3"))
        .arg(name, value, formatLength(threshold.hold));
}

} // namespace countertop
