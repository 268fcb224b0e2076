#include "models/session/Session.h"

#include "models/session/ProcessHistory.h"
#include "models/spans/SpanTrack.h"

namespace countertop {

Session::Session(Catalogue catalogue, Anchor start, Timestamp end, std::shared_ptr<SeriesStore> store)
    : m_catalogue(std::move(catalogue))
    , m_start(start)
    , m_range{start.time, end}
    , m_stored(store ? std::make_shared<LoadedSeries>(std::move(store)) : nullptr)
    , m_series(m_catalogue.size())
    , m_estimates(m_catalogue.size())
{
}

const Series& Session::series(CounterIndex counter) const
{
    const DerivedSeries* computed = derived(counter);
    return computed != nullptr ? computed->values() : measured(counter);
}

const EstimatedTime& Session::estimates(CounterIndex counter) const
{
    const DerivedSeries* computed = derived(counter);
    return computed != nullptr ? computed->estimates() : m_estimates.at(position(counter));
}

const Series* Session::seriesAtHand(CounterIndex counter) const
{
    constexpr Duration longestBacklog = 1min;
    if (m_catalogue[counter].derivation) {
        const auto computed = m_derived.find(counter);
        const bool isNearlyDone = computed != m_derived.end() && computed->second.until >= m_range.end - longestBacklog;
        return isNearlyDone || (!m_stored && m_range.length() < longestBacklog) ? &series(counter) : nullptr;
    }
    return m_stored && !m_series.at(position(counter)) ? m_stored->find(counter) : &measured(counter);
}

void Session::takeDerived(CounterIndex counter, const Session& copy) const
{
    if (copy.m_redefinitions == m_redefinitions)
        m_derived.insert_or_assign(counter, copy.m_derived.at(counter));
}

Tally Session::tally(CounterIndex counter, TimeRange range) const
{
    range = range.overlap(m_range);
    const DerivedSeries* computed = derived(counter);
    return computed != nullptr ? computed->tally(range) : measured(counter).tally(range);
}

Outline Session::outline(CounterIndex counter, TimeRange range, Duration resolution) const
{
    range = range.overlap(m_range);
    const DerivedSeries* computed = derived(counter);
    return computed != nullptr ? computed->outline(range, resolution) : measured(counter).outline(range, resolution);
}

Tally Session::latest(CounterIndex counter) const
{
    const std::optional<Timestamp> end = series(counter).end();
    if (!end)
        return {};
    // A sensor that is read less often than the rest is not overdue before its next sample is.
    const Duration timeout =
        std::min<Duration>(series(counter).lastLength().value_or(1s), 5s) + 500ms + m_catalogue[counter].delay;
    if (m_range.end - *end > timeout)
        return {};
    // Whole samples, since a sliver of one more would turn a quiet counter's 0 into 0.0001.
    const SampleReader recent(series(counter), {*end - 450ms, *end});
    return recent.atEnd() ? Tally() : tally(counter, {recent.current().span.begin, *end});
}

std::span<const Marker> Session::markers(TimeRange range) const
{
    range = range.overlap(m_range);
    const auto first = std::ranges::lower_bound(m_markers, range.begin, {}, &Marker::time);
    return {first, std::ranges::upper_bound(first, m_markers.end(), range.end, {}, &Marker::time)};
}

void Session::append(const Batch& batch)
{
    if (batch.catalogue)
        setCatalogue(*batch.catalogue);
    append(batch.records, batch.watched.end);
    addMarkers(batch.markers);
    addProcesses(batch.processes);
    addSpans(batch.spans);
}

void Session::setCatalogue(Catalogue catalogue)
{
    // One may be a part of any other, and a new counter may be an operand that was missing.
    const auto changesDerived = [&](CounterIndex one) {
        const std::optional<Derivation>& derivation = catalogue[one].derivation;
        if (position(one) >= m_catalogue.size())
            return derivation.has_value();
        const auto hasCome = [&](const CounterId& id) { return !m_catalogue.find(id) && catalogue.find(id); };
        return derivation != m_catalogue[one].derivation ||
               (derivation && std::ranges::any_of(derivation->operands, hasCome));
    };
    if (std::ranges::any_of(catalogue.all(), changesDerived)) {
        m_derived.clear();
        ++m_redefinitions;
    }
    m_catalogue = std::move(catalogue);
    m_series.resize(m_catalogue.size());
    m_estimates.resize(m_catalogue.size());
}

void Session::append(std::span<const Record> records, Timestamp end)
{
    for (const Record& record : records) {
        Series& series = changeable(record.counter);
        // Sealing all at once keeps the blocks of counters that are read together on the same times.
        if (series.isFullFor(record)) {
            BlockEncoder encoder;
            for (const CounterIndex counter : m_catalogue.all())
                changeable(counter).seal(encoder);
            m_hasNewBlocks = true;
        }
        series.append(record.sample, record.extendsPrevious);
        if (record.isEstimate)
            addEstimate(record.counter, record.sample.span);
    }
    m_range.end = std::max(m_range.end, end);
}

void Session::addMarkers(std::span<const Marker> markers)
{
    if (markers.empty())
        return;
    const auto added = m_markers.insert(m_markers.end(), markers.begin(), markers.end());
    std::ranges::stable_sort(added, m_markers.end(), {}, &Marker::time);
    std::ranges::inplace_merge(std::ranges::upper_bound(m_markers.begin(), added, added->time, {}, &Marker::time),
                               added, m_markers.end(), {}, &Marker::time);
}

void Session::setMarkers(std::span<const Marker> markers)
{
    m_markers.clear();
    addMarkers(markers);
}

void Session::addProcesses(std::span<const ProcessSlice> slices)
{
    if (slices.empty())
        return;
    // Snapshots keep the history that they have.
    ProcessHistory history = m_processes ? *m_processes : ProcessHistory();
    for (const ProcessSlice& slice : slices)
        history.add(slice);
    history.dropBefore(m_range.begin);
    m_processes = std::make_shared<const ProcessHistory>(std::move(history));
}

void Session::addSpans(std::span<const SpanList> lists)
{
    if (lists.empty())
        return;
    auto track = m_spans ? std::make_shared<SpanTrack>(*m_spans) : std::make_shared<SpanTrack>();
    const std::size_t blocksBefore = track->sealed().size();
    for (const SpanList& list : lists)
        track->append(list);
    m_hasNewBlocks = m_hasNewBlocks || track->sealed().size() > blocksBefore;
    m_spans = std::move(track);
}

void Session::removeMarker(const Marker& marker)
{
    if (const auto found = std::ranges::find(m_markers, marker); found != m_markers.end())
        m_markers.erase(found);
}

void Session::attach(const QString& name, const QJsonValue& value)
{
    if (value.isNull())
        m_attachments.remove(name);
    else
        m_attachments[name] = value;
}

void Session::keepOnly(const Selection& counters)
{
    Catalogue kept;
    kept.machine = m_catalogue.machine;
    kept.furtherMachines = m_catalogue.furtherMachines;
    kept.sources = m_catalogue.sources;
    std::vector<std::optional<Series>> series;
    std::vector<EstimatedTime> estimates;
    for (const CounterIndex counter : counters) {
        estimates.push_back(std::move(m_estimates[position(counter)]));
        kept.add(m_catalogue[counter]);
        series.emplace_back(std::move(changeable(counter)));
    }
    m_catalogue = std::move(kept);
    m_derived.clear();
    ++m_redefinitions;
    m_series = std::move(series);
    m_estimates = std::move(estimates);
}

void Session::forgetBeyond(const History& history)
{
    m_range.begin = std::max(m_range.begin, m_range.end - history.length);
    m_markers.erase(m_markers.begin(), std::ranges::lower_bound(m_markers, m_range.begin, {}, &Marker::time));
    if (!std::exchange(m_hasNewBlocks, false))
        return;

    const auto bytesInMemory = [this] {
        std::size_t bytes = m_spans ? m_spans->bytesInMemory() : 0;
        for (const CounterIndex counter : m_catalogue.all())
            bytes += measured(counter).bytesInMemory();
        return bytes;
    };
    dropBefore(m_range.begin);
    while (bytesInMemory() > history.bytes && m_range.length() > 1s)
        dropBefore(m_range.begin + m_range.length() / 16);
}

const Series& Session::measured(CounterIndex counter) const
{
    std::optional<Series>& own = m_series.at(position(counter));
    if (own)
        return *own;
    const Kind kind = m_catalogue[counter].kind;
    return m_stored ? m_stored->load(counter, kind) : own.emplace(kind);
}

Series& Session::changeable(CounterIndex counter)
{
    std::optional<Series>& own = m_series.at(position(counter));
    return own ? *own : own.emplace(Series(measured(counter)));
}

const DerivedSeries* Session::derived(CounterIndex counter) const
{
    if (!m_catalogue[counter].derivation)
        return nullptr;
    auto found = m_derived.find(counter);
    if (found == m_derived.end())
        found = m_derived.emplace(counter, Computed{{m_catalogue, counter}}).first;
    Computed& computed = found->second;
    std::vector<Operand> operands;
    for (const CounterIndex operand : computed.series.operands())
        operands.push_back({&measured(operand), &m_estimates.at(position(operand))});
    computed.series.catchUp(operands);
    computed.until = m_range.end;
    return &computed.series;
}

void Session::dropBefore(Timestamp time)
{
    m_range.begin = time;
    if (m_spans) {
        const auto track = std::make_shared<SpanTrack>(*m_spans);
        track->dropBefore(time);
        m_spans = track;
    }
    for (auto& [counter, computed] : m_derived)
        computed.series.dropBefore(time);
    for (const CounterIndex counter : m_catalogue.all()) {
        changeable(counter).dropBefore(time);
        m_estimates[position(counter)].dropBefore(time);
    }
}

} // namespace countertop
