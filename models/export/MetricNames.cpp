#include "models/export/MetricNames.h"

#include "models/base/TextTable.h"

#include <QRegularExpression>

namespace countertop {
namespace {

std::string_view metricWordFor(Unit unit)
{
    switch (unit) {
    case Unit::Count:
        return "count";
    case Unit::Joule:
        return "joules";
    case Unit::Watt:
        return "watts";
    case Unit::Hertz:
        return "hertz";
    case Unit::Byte:
        return "bytes";
    case Unit::Second:
        return "seconds";
    case Unit::Volt:
        return "volts";
    case Unit::Ampere:
        return "amperes";
    case Unit::Coulomb:
        return "coulombs";
    case Unit::Celsius:
        return "celsius";
    case Unit::Percent:
    case Unit::Ratio:
        return "ratio";
    case Unit::DecibelMilliwatt:
        return "dbm";
    case Unit::Rpm:
        return "rpm";
    }
    return {};
}

/// A value is in the base unit whatever its id says, and a bare number tells devices apart.
QStringList metricWordsIn(const QString& text)
{
    static const QRegularExpression between("[^a-z0-9]+");
    static const QRegularExpression misleading(QRegularExpression::anchoredPattern(
        "[0-9]+|[mun]?s|sec|[kmgtp]?b|[kmgt]ib|[kmg]?hz|[mhd]|percent|counter|gauge|summary|histogram|"
        "(pico|nano|micro|milli|centi|deci|deca|hecto|kilo|kibi|mega|mibi|mebi|giga|gibi|tera|tebi|peta|pebi)?"
        "(amperes|bytes|celsius|grams|joules|kelvins?|meters|metres|seconds|volts|watts|minutes|hours|days|weeks|"
        "fahrenheit|rankine|inches|yards|miles|bits|calories|pounds|ounces)"));
    QStringList words = text.toLower().split(between, Qt::SkipEmptyParts);
    words.removeIf([](const QString& word) { return misleading.match(word).hasMatch(); });
    return words;
}

QString escapedForMetrics(const std::string& text)
{
    return printable(
        QString::fromStdString(text).replace('\\', "\\\\").replace('\n', "\\n").replace('\r', ' ').replace('\t', ' '));
}

} // namespace

MetricSubject metricSubjectOf(const Catalogue& catalogue, const Counter& counter)
{
    constexpr qsizetype longestStem = 120;
    QStringList parts = QString::fromStdString(std::string(counter.bareId())).split('/', Qt::SkipEmptyParts);
    const CounterId whole =
        idOnHost(counter.host, (parts.value(0) + '/' + parts.value(parts.size() - 1)).toStdString());
    const bool hasWhole = catalogue.find(whole) || parts.startsWith("disk") || parts.startsWith("network");
    QStringList words = parts.isEmpty() ? QStringList() : metricWordsIn(parts.takeFirst());
    const QStringList last = parts.isEmpty() ? QStringList() : metricWordsIn(parts.takeLast());
    // The sum of a metric's series should mean something, so a whole does not share its name with its parts.
    if (!parts.isEmpty() && (hasWhole || last == QStringList{"load"}))
        words << "device";
    words += last;
    if (words.isEmpty())
        words << "value";
    return {"countertop_" + words.join('_').left(longestStem).toStdString(), parts.join('/').toStdString()};
}

std::string metricUnitOf(const Measure& measure)
{
    static const QRegularExpression symbols("/|[^/·*()^ ]+");
    QStringList words;
    for (const QRegularExpressionMatch& match : symbols.globalMatch(QString::fromStdString(symbol(measure)))) {
        const std::optional<Unit> unit = unitFromSymbol(match.captured().toStdString());
        if (match.captured() == "/")
            words << "per";
        else if (unit == Unit::Second && words.endsWith("per"))
            words << "second";
        else if (unit)
            words << QString::fromUtf8(metricWordFor(*unit));
        else
            words += metricWordsIn(match.captured());
    }
    if (words.startsWith("count"))
        words.removeFirst();
    // A name that ends in "count" belongs to a histogram.
    return words.replaceInStrings("count", "event").join('_').toStdString();
}

double metricDivisorOf(const Measure& measure)
{
    return measure.unit == Unit::Percent ? 100 : 1;
}

std::string metricLabel(std::string_view name, const std::string& value)
{
    return std::string(name) + "=\"" + escapedForMetrics(value).replace('"', "\\\"").toStdString() + '"';
}

std::string metricHelp(const std::string& text, MetricsDialect dialect)
{
    QString help = escapedForMetrics(text).trimmed();
    return (dialect == MetricsDialect::OpenMetrics ? help.replace('"', "\\\"") : help).toStdString();
}

} // namespace countertop
