#include "acquisition/core/Unit.h"

#include "acquisition/core/NameTable.h"

#include <cmath>

namespace countertop {
namespace {

constexpr NameTable<Unit, 14> unitSymbols{
    {"count", "J", "W", "Hz", "B", "s", "V", "A", "°C", "%", "dBm", "RPM", "ratio", "C"}};
constexpr NameTable<Kind, 2> kindNames{{"amount", "level"}};

} // namespace

Measure plottedMeasure(Kind kind, Unit unit)
{
    if (kind == Kind::Level)
        return {unit};
    return unit == Unit::Joule ? Measure{Unit::Watt} : Measure{unit, true};
}

std::optional<Measure> totalMeasure(Kind kind, Unit unit)
{
    if (kind == Kind::Amount)
        return Measure{unit};
    if (unit == Unit::Watt)
        return Measure{Unit::Joule};
    if (unit == Unit::Ampere)
        return Measure{Unit::Coulomb};
    return std::nullopt;
}

double asPercent(double share)
{
    return std::round(share * 1e6) / 1e4;
}

std::string_view symbol(Unit unit)
{
    return unitSymbols.nameOf(unit);
}

std::string symbol(const Measure& measure)
{
    const bool isRestAlone = measure.rest.starts_with(' ');
    return (isRestAlone ? measure.rest.substr(1) : std::string(symbol(measure.unit)) + measure.rest)
        .append(measure.perSecond ? "/s" : "");
}

std::string_view kindName(Kind kind)
{
    return kindNames.nameOf(kind);
}

std::optional<Unit> unitFromSymbol(std::string_view text)
{
    const std::optional<Unit> unit = unitSymbols.find(text);
    return unit == Unit::Coulomb ? std::nullopt : unit;
}

std::optional<Kind> kindFromName(std::string_view text)
{
    return kindNames.find(text);
}

} // namespace countertop
