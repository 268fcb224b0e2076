#include "models/view/Arrangement.h"

#include "acquisition/core/CounterPatterns.h"
#include "models/base/Language.h"
#include "models/view/PlotPlan.h"

#include <QRegularExpression>

namespace countertop {
namespace {

constexpr std::size_t mostCountersToSpellOut = 12;

void addPatternOnce(std::vector<std::string>& patterns, const std::string& pattern)
{
    if (std::ranges::count(patterns, pattern) == 0)
        patterns.push_back(pattern);
}

/// "cpu/*/load" for "cpu/7/load".
std::string patternForAllCores(const CounterId& id)
{
    static const QRegularExpression number(R"(/\d+/)");
    return QString::fromStdString(id.text()).replace(number, "/*/").toStdString();
}

Dashboard::ArrangedPlot keptOfArranged(const Dashboard::ArrangedPlot& plot, const Catalogue& catalogue, Selection& rest)
{
    Dashboard::ArrangedPlot kept{plot.title, {}, plot.isStacked, plot.isOptional};
    for (const std::string& pattern : plot.patterns) {
        const Selection matches = matchPatterns(catalogue, {&pattern, 1}).counters;
        const auto isLeft = [&](CounterIndex one) { return std::ranges::count(rest, one) > 0; };
        const bool staysWhole =
            matches.empty() || (matches.size() > mostCountersToSpellOut && std::ranges::all_of(matches, isLeft));
        if (staysWhole)
            kept.patterns.push_back(pattern);
        for (const CounterIndex match : matches) {
            if (std::erase(rest, match) > 0 && !staysWhole && !catalogue[match].limitOf)
                kept.patterns.push_back(catalogue[match].id.text());
        }
    }
    return kept;
}

} // namespace

std::vector<Dashboard::ArrangedPlot> arrangementOf(const Queries& queries, const Selection& shown)
{
    const Session& session = queries.session();
    const Catalogue& catalogue = session.catalogue();
    Selection rest = shown;
    std::vector<Dashboard::ArrangedPlot> plots;
    for (const Dashboard::ArrangedPlot& plot : Dashboard::looksOf(session).plots)
        plots.push_back(keptOfArranged(plot, catalogue, rest));

    // Limits come and go with their counters.
    std::erase_if(rest, [&](CounterIndex one) { return catalogue[one].limitOf.has_value(); });
    const Untranslated forFiles;
    for (const Plot& plot : planPlots(queries, rest, MissingPlots::Omit)) {
        if (plot.isOfSpans())
            continue;
        Dashboard::ArrangedPlot& arranged = plots.emplace_back(Dashboard::ArrangedPlot{plot.title, {}});
        for (const Lane& lane : plot.lanes) {
            for (const CounterIndex counter : lane.counters) {
                const CounterId& id = catalogue[counter].id;
                addPatternOnce(arranged.patterns,
                               lane.style == Lane::Style::HeatMap ? patternForAllCores(id) : id.text());
            }
        }
        for (const CounterIndex counter : plot.withoutLane)
            arranged.patterns.push_back(catalogue[counter].id.text());
    }
    std::erase_if(plots, [](const Dashboard::ArrangedPlot& plot) { return plot.patterns.empty(); });
    return plots;
}

} // namespace countertop
