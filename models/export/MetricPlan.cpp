#include "models/export/MetricPlan.h"

#include "models/export/ExportText.h"

#include <set>

namespace countertop {
namespace {

class MetricPlanner {
public:
    explicit MetricPlanner(const Catalogue& catalogue)
        : m_catalogue(catalogue)
    {
        m_families[coveredName] = {coveredName, true, "How much time the total of each counter rests on.", "seconds"};
    }

    void addTotals(CounterIndex index)
    {
        const Counter& counter = m_catalogue[index];
        const std::optional<Measure> measure = counter.derivation ? std::nullopt : counter.total();
        if (!measure)
            return;
        add(index, Metric::Figure::Total, *measure);
        add(index, Metric::Figure::NegativeTotal, *measure);
        MetricFamily& covered = m_families[coveredName];
        covered.metrics.push_back({index, Metric::Figure::CoveredTime, covered.seriesName() + labelsOf(counter)});
    }

    void addLevel(CounterIndex index)
    {
        const Counter& counter = m_catalogue[index];
        if (counter.kind == Kind::Level || counter.derivation || !counter.total())
            add(index, Metric::Figure::Gauge, counter.plotted());
    }

    std::vector<MetricFamily> takeFamilies()
    {
        std::vector<MetricFamily> families;
        families.reserve(m_families.size());
        for (auto& [name, family] : m_families)
            families.push_back(std::move(family));
        return families;
    }

private:
    static constexpr auto coveredName = "countertop_covered_seconds";

    std::string labelsOf(const Counter& counter) const
    {
        const std::string device = metricSubjectOf(m_catalogue, counter).device;
        return '{' + metricLabel("counter", counter.id.text()) +
               (device.empty() ? std::string() : ',' + metricLabel("device", device)) +
               machineLabels(m_catalogue, counter.host) + '}';
    }

    bool isFree(const std::string& name, bool isTotal) const
    {
        const auto endsIt = [&](const char* suffix) { return name.ends_with(suffix); };
        const auto taken = m_families.find(name);
        return std::ranges::none_of(std::array{"_total", "_count", "_sum", "_bucket", "_created", "_info"}, endsIt) &&
               name != coveredName && (taken == m_families.end() || taken->second.isTotal == isTotal);
    }

    void add(CounterIndex index, Metric::Figure figure, const Measure& measure)
    {
        const Counter& counter = m_catalogue[index];
        const bool isTotal = figure != Metric::Figure::Gauge;
        const bool isNegative = figure == Metric::Figure::NegativeTotal;
        const std::string unit = metricUnitOf(measure);
        const std::string ending = unit.empty() ? unit : '_' + unit;
        std::string stem = metricSubjectOf(m_catalogue, counter).stem + (isNegative ? "_negative" : "");
        if ((stem + '_').starts_with("countertop_serve_"))
            stem.insert(stem.find('_'), "_value");
        while (!isFree(stem + ending, isTotal))
            stem += "_value";

        const std::string help = (isNegative ? "What fell below zero: " : "") + nameAndDescriptionOf(counter);
        const std::string name = stem + ending;
        MetricFamily& family = m_families.try_emplace(name, MetricFamily{name, isTotal, help, unit}).first->second;
        if (family.help != help)
            family.help = "Counters like " + counter.id.text() + "; 'countertop explain' describes each.";
        family.metrics.push_back({index, figure, family.seriesName() + labelsOf(counter), metricDivisorOf(measure)});
    }

    const Catalogue& m_catalogue;
    std::map<std::string, MetricFamily> m_families;
};

} // namespace

double Metric::valueOf(const MetricTotals& totals, const Tally& latest) const
{
    switch (figure) {
    case Figure::Gauge:
        return latest.knownMean() / divisor;
    case Figure::Total:
        return totals.positive / divisor;
    case Figure::NegativeTotal:
        return totals.negative / divisor;
    case Figure::CoveredTime:
        break;
    }
    return toSeconds(totals.covered);
}

std::string MetricFamily::header(MetricsDialect dialect) const
{
    const bool isOpenMetrics = dialect == MetricsDialect::OpenMetrics;
    const std::string shown = isOpenMetrics ? name : seriesName();
    const std::string words = metricHelp(help, dialect);
    std::string text = "# HELP " + shown + ' ' + (words.empty() ? name : words) + "\n# TYPE " + shown +
                       (isTotal ? " counter\n" : " gauge\n");
    if (isOpenMetrics && !unit.empty())
        text += "# UNIT " + shown + ' ' + unit + '\n';
    return text;
}

std::vector<MetricFamily> planMetrics(const Catalogue& catalogue, const Selection& counters)
{
    // Totals choose their names first.
    MetricPlanner planner(catalogue);
    const std::set<CounterIndex> each(counters.begin(), counters.end());
    for (const CounterIndex counter : each)
        planner.addTotals(counter);
    for (const CounterIndex counter : each)
        planner.addLevel(counter);
    return planner.takeFamilies();
}

std::string machineLabels(const Catalogue& catalogue, const std::string& host)
{
    const Machine& machine = catalogue.machineOf(host);
    const std::string& name = host.empty() ? machine.hostName : host;
    return (name.empty() ? std::string() : ',' + metricLabel("host", name)) +
           (machine.simulated ? R"(,simulated="true")" : "");
}

} // namespace countertop
