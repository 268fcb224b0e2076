#include "models/derived/Dimension.h"

#include <algorithm>
#include <cmath>

namespace countertop {
namespace {

std::string spelledPower(Unit unit, int power)
{
    return std::string(symbol(unit)) + (power > 1 ? '^' + std::to_string(power) : "");
}

} // namespace

Dimension::Dimension(const Measure& measure)
{
    const Unit unit = measure.unit;
    if (unit == Unit::Watt || unit == Unit::Volt || unit == Unit::Hertz) {
        powerOf(unit == Unit::Hertz ? Unit::Count : Unit::Joule) = 1;
        powerOf(Unit::Second) = -1;
        powerOf(Unit::Ampere) = unit == Unit::Volt ? -1 : 0;
    } else if (unit == Unit::Coulomb) {
        powerOf(Unit::Ampere) = powerOf(Unit::Second) = 1;
    } else if (unit != Unit::Ratio) {
        powerOf(unit) = 1;
    }
    powerOf(Unit::Second) -= measure.perSecond ? 1 : 0;
}

Dimension Dimension::operator*(const Dimension& other) const
{
    Dimension product;
    std::ranges::transform(m_powers, other.m_powers, product.m_powers.begin(), std::plus());
    return product;
}

Dimension Dimension::toThe(double power) const
{
    constexpr double highestPower = 100;
    Dimension result;
    for (std::size_t base = 0; base < bases.size(); ++base) {
        const double raised = m_powers.at(base) * power;
        if (raised != std::round(raised) || std::abs(raised) > highestPower)
            return {};
        result.m_powers.at(base) = static_cast<int>(raised);
    }
    return result;
}

Measure Dimension::measure(bool levels) const
{
    for (const Unit unit : {Unit::Volt, levels ? Unit::Hertz : Unit::Volt}) {
        if (*this == Dimension({unit}))
            return {unit};
    }
    Dimension rest = *this;
    Measure spelled{Unit::Ratio};
    if (rest.powerOf(Unit::Joule) == 1 && rest.powerOf(Unit::Second) < 0)
        spelled.unit = Unit::Watt;
    else if (const auto* const first = std::ranges::find(m_powers, 1); first != m_powers.end())
        spelled.unit = bases.at(first - m_powers.begin());
    rest = rest * Dimension(spelled).toThe(-1);
    spelled.perSecond = rest.powerOf(Unit::Second) == -1;
    rest.powerOf(Unit::Second) += spelled.perSecond ? 1 : 0;

    std::string divisors;
    for (const Unit base : bases) {
        if (const int power = rest.powerOf(base); power > 0)
            spelled.rest +=
                (spelled == Measure{Unit::Ratio, spelled.perSecond} ? " " : "·") + spelledPower(base, power);
        else if (power < 0)
            divisors += '/' + spelledPower(base, -power);
    }
    spelled.rest += divisors;
    return spelled;
}

int& Dimension::powerOf(Unit base)
{
    return m_powers.at(std::ranges::find(bases, base) - bases.begin());
}

Measure measureFromText(std::string_view text)
{
    const bool perSecond = text.ends_with("/s");
    text.remove_suffix(perSecond ? 2 : 0);
    const std::string_view first = text.substr(0, std::min(text.find('/'), text.find("·")));
    const std::optional<Unit> unit = first == "1" ? Unit::Count : unitFromSymbol(first);
    if (unit == Unit::Joule && perSecond && first == text)
        return {Unit::Watt};
    return {unit.value_or(Unit::Ratio), perSecond,
            unit ? std::string(text.substr(first.size())) : ' ' + std::string(text)};
}

} // namespace countertop
