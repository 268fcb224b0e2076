#include "models/export/LiveMetrics.h"

#include "models/export/ExportOutput.h"

namespace countertop {
namespace {

Selection derivedCountersOf(const Catalogue& catalogue)
{
    Selection derived = catalogue.all();
    std::erase_if(derived, [&](CounterIndex counter) { return !catalogue[counter].derivation; });
    return derived;
}

} // namespace

LiveMetrics::LiveMetrics(const Catalogue& catalogue, Timestamp start, Duration interval)
    : m_recent(catalogue, Anchor::at(start), start)
    , m_interval(interval)
    , m_derived(derivedCountersOf(catalogue))
{
}

void LiveMetrics::add(const Batch& batch)
{
    m_lostSamples += batch.lostRecords;
    if (batch.catalogue) {
        m_recent.setCatalogue(*batch.catalogue);
        m_derived = derivedCountersOf(*batch.catalogue);
        m_families.clear();
    }
    for (const Record& record : batch.records) {
        State& state = stateOf(record.counter);
        const Tally sample = Tally::of(m_recent.catalogue()[record.counter].kind, record.sample);
        state.totals.add(sample);
        if (!record.extendsPrevious)
            state.latest = {};
        state.latest.join(sample);
    }
    if (m_derived.empty())
        return;
    m_recent.append(batch.records, batch.watched.end);
    updateDerived();
    m_recent.forgetBeyond({.length = std::max<Duration>(4 * m_interval, 1min)});
}

LiveMetrics::State& LiveMetrics::stateOf(CounterIndex counter)
{
    const auto [state, isNew] = m_states.try_emplace(counter);
    if (isNew)
        m_families.clear();
    return state->second;
}

void LiveMetrics::updateDerived()
{
    for (const CounterIndex counter : m_derived) {
        const Series& series = m_recent.series(counter);
        if (const std::optional<Timestamp> end = series.end()) {
            const Duration length = std::max(series.lastLength().value_or(m_interval), m_interval);
            stateOf(counter).latest = m_recent.tally(counter, {*end - length, *end});
        }
    }
}

bool LiveMetrics::isCurrent(CounterIndex counter, Timestamp now) const
{
    const State& state = m_states.at(counter);
    if (state.latest.isEmpty())
        return false;
    // Slow sensors and scripts keep their own pace, and other machines' samples take time to come.
    const Duration pace = std::max(m_interval, std::min<Duration>(state.latest.span.length(), 5min));
    return now - state.latest.span.end <= pace + pace / 2 + 1s + m_recent.catalogue()[counter].delay;
}

std::string LiveMetrics::text(Timestamp now, const std::map<std::string, bool>& links)
{
    if (m_families.empty()) {
        Selection counters(m_states.size());
        std::ranges::transform(m_states, counters.begin(), [](const auto& entry) { return entry.first; });
        m_families = planMetrics(m_recent.catalogue(), counters);
    }
    std::string text;
    for (const MetricFamily& family : m_families) {
        bool hasHeader = false;
        for (const Metric& metric : family.metrics) {
            const State& state = m_states.at(metric.counter);
            if (!isCurrent(metric.counter, now) ||
                (metric.figure == Metric::Figure::NegativeTotal && state.totals.negative == 0))
                continue;
            if (!std::exchange(hasHeader, true))
                text += family.header(MetricsDialect::Prometheus);
            text.append(metric.series).append(" ").append(exactDigits(metric.valueOf(state.totals, state.latest))) +=
                '\n';
        }
    }
    return text + ownMetrics(links);
}

std::string LiveMetrics::ownMetrics(const std::map<std::string, bool>& links) const
{
    const auto header = [](const char* name, bool isTotal, const char* help) {
        return MetricFamily{name, isTotal, help}.header(MetricsDialect::Prometheus);
    };
    std::string text = header("countertop_serve_lost_samples", true, "Samples that came faster than they were taken.");
    text += "countertop_serve_lost_samples_total " + std::to_string(m_lostSamples) + '\n';

    text += header("countertop_serve_machine_info", false, "What is being measured.");
    for (const std::string& host : m_recent.catalogue().hosts()) {
        const Machine& machine = m_recent.catalogue().machineOf(host);
        text += "countertop_serve_machine_info{" + metricLabel("model", machine.model) + ',' +
                metricLabel("cpu", machine.cpu) + ',' + metricLabel("system", machine.system) +
                machineLabels(m_recent.catalogue(), host) + "} 1\n";
    }

    if (!links.empty())
        text += header("countertop_serve_link_up", false, "Whether a machine of --connect is connected.");
    for (const auto& [name, isUp] : links)
        text += "countertop_serve_link_up{" + metricLabel("link", name) + (isUp ? "} 1\n" : "} 0\n");
    return text;
}

} // namespace countertop
