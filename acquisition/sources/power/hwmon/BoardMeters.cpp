#include "acquisition/sources/power/hwmon/BoardMeters.h"

#include "acquisition/core/CounterPatterns.h"
#include "acquisition/text/Table.h"

#include <algorithm>

namespace countertop {
namespace {

constexpr std::string_view boardMetersFile =
#include "hardware/boards/meters.tsv.inc"
    ;

/// Empty unless each of its labels matches one.
std::vector<Rail> railsOfRow(const facts::TableRow& row, std::span<const Rail> rails)
{
    std::vector<Rail> matched;
    for (const std::string_view label : facts::splitAt(row.text("labels"), '+')) {
        const std::size_t before = matched.size();
        std::ranges::copy_if(rails, std::back_inserter(matched), [&](const Rail& rail) {
            return matchesPattern(row.text("chip"), rail.chip) && matchesPattern(label, rail.label);
        });
        if (matched.size() == before)
            return {};
    }
    return matched;
}

} // namespace

BoardMeters::BoardMeters(std::span<const Rail> rails)
{
    const std::map<std::string_view, Role> roles{{"system", Role::InputPower},
                                                 {"cpu", Role::CpuRailPower},
                                                 {"gpu", Role::DiscreteGpuPower},
                                                 {"dram", Role::DramRailPower}};
    for (const facts::TableRow& row : rails.empty() ? std::vector<facts::TableRow>() : facts::rowsOf(boardMetersFile)) {
        Total total{roles.at(row.text("total")), railsOfRow(row, rails), std::string(row.text("scope"))};
        if (!total.rails.empty() && std::ranges::count(m_totals, total.role, &Total::role) == 0)
            m_totals.push_back(std::move(total));
    }
}

void BoardMeters::describe(const std::string& chip, const std::string& label, Counter& counter) const
{
    for (const Total& total : m_totals) {
        const bool isInput = total.role == Role::InputPower;
        const auto isIt = [&](const Rail& rail) { return rail.chip == chip && rail.label == label; };
        if (std::ranges::any_of(total.rails, isIt) && (!isInput || total.rails.size() == 1)) {
            counter.role = isInput ? inputRoleFor(counter.window) : total.role;
            counter.scope = total.scope;
        }
    }
}

std::unique_ptr<Collector> BoardMeters::inputSensor() const
{
    const auto input = std::ranges::find(m_totals, Role::InputPower, &Total::role);
    if (input == m_totals.end() || input->rails.size() < 2)
        return nullptr;

    std::vector<std::string> labels;
    std::ranges::transform(input->rails, std::back_inserter(labels), &Rail::label);
    const Duration window = std::ranges::max(input->rails, {}, &Rail::window).window;
    const Counter counter{.id = CounterId("hwmon/inputs"),
                          .name = Phrase::tr("All inputs"),
                          .description = Phrase::tr("The sum of %1.").arg(facts::listOf(labels)),
                          .group = Phrase::tr("Power sensors"),
                          .unit = Unit::Watt,
                          .role = inputRoleFor(window),
                          .window = window,
                          .scope = input->scope};
    return levelSensor(counter, facts::listOf(labels), [rails = input->rails]() -> std::optional<double> {
        double sum = 0;
        for (const Rail& rail : rails) {
            const std::optional<double> watts = rail.watts();
            if (!watts)
                return std::nullopt;
            sum += *watts;
        }
        return sum > 0 ? std::optional(sum) : std::nullopt;
    });
}

Role inputRoleFor(Duration window)
{
    return window > 2s ? Role::SlowInputPower : Role::InputPower;
}

Role roleOfRail(const std::string& label)
{
    const Rail rail{"ina3221", label};
    Counter counter;
    BoardMeters({&rail, 1}).describe(rail.chip, label, counter);
    return counter.scope.empty() ? counter.role : Role::None;
}

} // namespace countertop
