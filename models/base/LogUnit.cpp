#include "models/base/LogUnit.h"

#include "acquisition/text/Blanks.h"

#include <QString>

#include <algorithm>
#include <cmath>
#include <map>

namespace countertop {
namespace {

/// By spelling in lower case. A prefix may stand before each.
const std::map<std::string, LogUnit, std::less<>>& prefixableUnits()
{
    using enum Unit;
    static const std::map<std::string, LogUnit, std::less<>> units{{"w", {Watt}},
                                                                   {"watt", {Watt}},
                                                                   {"watts", {Watt}},
                                                                   {"j", {Joule}},
                                                                   {"joule", {Joule}},
                                                                   {"joules", {Joule}},
                                                                   {"wh", {Joule, 2, 36}},
                                                                   {"hz", {Hertz}},
                                                                   {"hertz", {Hertz}},
                                                                   {"b", {Byte}},
                                                                   {"byte", {Byte}},
                                                                   {"bytes", {Byte}},
                                                                   {"bit", {Byte, 0, 0.125}},
                                                                   {"s", {Second}},
                                                                   {"sec", {Second}},
                                                                   {"secs", {Second}},
                                                                   {"second", {Second}},
                                                                   {"seconds", {Second}},
                                                                   {"v", {Volt}},
                                                                   {"volt", {Volt}},
                                                                   {"volts", {Volt}},
                                                                   {"a", {Ampere}},
                                                                   {"amp", {Ampere}},
                                                                   {"amps", {Ampere}},
                                                                   {"ampere", {Ampere}},
                                                                   {"°c", {Celsius}}};
    return units;
}

const std::map<std::string, LogUnit, std::less<>>& plainUnits()
{
    using enum Unit;
    constexpr LogUnit fahrenheit{Celsius, 0, 1 / 1.8, 32};
    static const std::map<std::string, LogUnit, std::less<>> units{{"", {}},
                                                                   {"count", {}},
                                                                   {"ratio", {Ratio}},
                                                                   {"counts", {}},
                                                                   {"frames", {}},
                                                                   {"fps", {.perSecond = true}},
                                                                   {"%", {Percent}},
                                                                   {"percent", {Percent}},
                                                                   {"pct", {Percent}},
                                                                   {"c", {Celsius}},
                                                                   {"oc", {Celsius}},
                                                                   {"degc", {Celsius}},
                                                                   {"celsius", {Celsius}},
                                                                   {"â°c", {Celsius}},
                                                                   {"¡æ", {Celsius}},
                                                                   {"°f", fahrenheit},
                                                                   {"degf", fahrenheit},
                                                                   {"kelvin", {Celsius, 0, 1, 273.15}},
                                                                   {"min", {Second, 1, 6}},
                                                                   {"minutes", {Second, 1, 6}},
                                                                   {"h", {Second, 2, 36}},
                                                                   {"hours", {Second, 2, 36}},
                                                                   {"millis", {Second, -3}},
                                                                   {"rpm", {Rpm}},
                                                                   {"dbm", {DecibelMilliwatt}},
                                                                   {"kbps", {Byte, 0, 125, 0, true}},
                                                                   {"mbps", {Byte, 3, 125, 0, true}},
                                                                   {"gbps", {Byte, 6, 125, 0, true}}};
    return units;
}

std::optional<LogUnit> withPrefix(LogUnit unit, std::string_view prefix, bool isSpelledAsMega)
{
    static const std::map<std::string_view, int> exponents{
        {"", 0},       {"n", -9}, {"nano", -9}, {"u", -6},   {"μ", -6}, {"micro", -6}, {"m", -3},
        {"milli", -3}, {"k", 3},  {"kilo", 3},  {"mega", 6}, {"g", 9},  {"giga", 9},   {"t", 12}};
    static const std::map<std::string_view, int> bits{{"ki", 10}, {"mi", 20}, {"gi", 30}, {"ti", 40}};
    if (const auto binary = bits.find(prefix); binary != bits.end() && unit.unit == Unit::Byte) {
        unit.factor = std::ldexp(unit.factor, binary->second);
        return unit;
    }
    const auto decimal = exponents.find(prefix);
    if (decimal == exponents.end())
        return std::nullopt;
    // Nobody logs millihertz or megaseconds, however the heading is capitalised.
    const bool isOnlyLarge = unit.unit == Unit::Hertz || unit.unit == Unit::Byte;
    const bool isMega = prefix == "m" && (isOnlyLarge || isSpelledAsMega);
    const int exponent = isMega ? 6 : decimal->second;
    const bool isOnlySmall = unit.unit == Unit::Second || unit.unit == Unit::Ampere;
    if ((isOnlyLarge && exponent < 0) || (isOnlySmall && exponent > 0))
        return std::nullopt;
    unit.exponent += exponent;
    return unit;
}

/// A log's one or two "°" and "µ" are too few to tell Windows-1252 from its neighbours, and come out as these then.
QString withSignRestored(QString unit)
{
    if (unit.size() > 1 && QStringView(u"ľÁĩĶ").contains(unit[0]))
        unit[0] = u'µ';
    else if (unit.size() > 1 && QStringView(u"░\ufffd").contains(unit[0]))
        unit[0] = u'°';
    return unit;
}

} // namespace

double LogUnit::toBase(double value) const
{
    static constexpr std::array powers{1e0, 1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7, 1e8,
                                       1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16};
    value -= zero;
    int shift = exponent;
    if (exponent != 0 && std::abs(value) < 1e9) {
        const auto millionths = static_cast<double>(static_cast<std::int64_t>(value * 1e6 + std::copysign(0.5, value)));
        if (millionths / 1e6 == value) {
            value = millionths;
            shift -= 6;
        }
    }
    return shift < 0 ? value * factor / powers.at(-shift) : value * factor * powers.at(shift);
}

std::optional<LogUnit> parseLogUnit(std::string_view text)
{
    const QString normal = withSignRestored(QString::fromUtf8(text)).normalized(QString::NormalizationForm_KC);
    const std::string lower = normal.simplified().remove(' ').toLower().toStdString();
    if (const auto plain = plainUnits().find(lower); plain != plainUnits().end())
        return plain->second;
    static const std::map<QString, const char*> cyrillic{
        {"Вт", "W"},    {"мВт", "mW"},  {"кВт", "kW"}, {"В", "V"},    {"мВ", "mV"}, {"А", "A"},
        {"МГц", "MHz"}, {"ГГц", "GHz"}, {"МБ", "MiB"}, {"ГБ", "GiB"}, {"мс", "ms"}, {"об/мин", "RPM"}};
    if (const auto latin = cyrillic.find(normal.trimmed()); latin != cyrillic.end())
        return parseLogUnit(latin->second);
    if (text.size() == 4 && text.ends_with("b/s") && std::string_view("kKMG").find(text[0]) != std::string_view::npos)
        return parseLogUnit(std::string(1, text[0]) + "bps");
    for (const std::string_view suffix : {"/s", "/sec"}) {
        if (lower.ends_with(suffix) && lower.find('/') == lower.size() - suffix.size()) {
            std::optional<LogUnit> unit = parseLogUnit(normal.trimmed().chopped(std::ssize(suffix)).toStdString());
            if (unit)
                unit->perSecond = true;
            return unit;
        }
    }
    for (std::size_t length = 0; length < lower.size() && length <= 5; ++length) {
        const auto base = prefixableUnits().find(std::string_view(lower).substr(length));
        if (base == prefixableUnits().end())
            continue;
        if (const auto unit = withPrefix(base->second, lower.substr(0, length),
                                         text == "MW" || text == "MWh" || text == "MWH" || text == "MJ"))
            return unit;
    }
    return std::nullopt;
}

std::string withBinaryPrefix(std::string unit)
{
    if (unit.size() >= 2 && std::string_view("kKmMgGtT").find(unit[0]) != std::string_view::npos &&
        (unit[1] == 'B' || unit[1] == 'b') && (unit.size() == 2 || unit[2] == '/'))
        unit.insert(1, "i");
    return unit;
}

} // namespace countertop
