#include "models/session/Session.h"

namespace countertop {

Session::Session(Catalogue catalogue, Anchor start, Timestamp end, std::shared_ptr<SeriesStore> store)
    : m_catalogue(std::move(catalogue))
    , m_start(start)
    , m_range{start.time, end}
    , m_store(std::move(store))
    , m_series(m_catalogue.size())
    , m_estimates(m_catalogue.size())
{
}

const Series& Session::series(CounterIndex counter) const
{
    const DerivedSeries* computed = derived(counter);
    return computed != nullptr ? computed->values() : loaded(counter);
}

const EstimatedTime& Session::estimates(CounterIndex counter) const
{
    const DerivedSeries* computed = derived(counter);
    return computed != nullptr ? computed->estimates() : m_estimates.at(position(counter));
}

Tally Session::tally(CounterIndex counter, TimeRange range) const
{
    const DerivedSeries* computed = derived(counter);
    range = range.overlap(m_range);
    return computed != nullptr ? computed->tally(range) : loaded(counter).tally(range);
}

std::vector<Tally> Session::outline(CounterIndex counter, TimeRange range, Duration resolution) const
{
    const DerivedSeries* computed = derived(counter);
    range = range.overlap(m_range);
    return computed != nullptr ? computed->outline(range, resolution) : loaded(counter).outline(range, resolution);
}

Tally Session::latest(CounterIndex counter) const
{
    const std::optional<Timestamp> end = series(counter).end();
    // A sensor that is read less often than the rest is not overdue before its next sample is.
    const Duration patience = std::min<Duration>(series(counter).lastLength().value_or(1s), 5s) + 500ms;
    if (!end || m_range.end - *end > patience)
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

void Session::setCatalogue(Catalogue catalogue)
{
    // One may be a part of any other, and a new counter may be an operand that was missing.
    const auto isRedefined = [&](CounterIndex one) { return m_catalogue[one].derivation != catalogue[one].derivation; };
    if (catalogue.size() != m_catalogue.size() || std::ranges::any_of(m_catalogue.all(), isRedefined))
        m_derived.clear();
    m_catalogue = std::move(catalogue);
    m_series.resize(m_catalogue.size());
    m_estimates.resize(m_catalogue.size());
}

void Session::append(std::span<const Record> records, Timestamp end)
{
    for (const Record& record : records) {
        Series& series = loaded(record.counter);
        // Sealing all at once keeps the blocks of counters that are read together on the same times.
        if (series.isFullFor(record)) {
            BlockEncoder encoder;
            for (const CounterIndex counter : m_catalogue.all())
                loaded(counter).seal(encoder);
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
    for (const Marker& marker : markers)
        m_markers.insert(std::ranges::upper_bound(m_markers, marker.time, {}, &Marker::time), marker);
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
        series.emplace_back(std::move(loaded(counter)));
    }
    m_catalogue = std::move(kept);
    m_derived.clear();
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
        std::size_t bytes = 0;
        for (const CounterIndex counter : m_catalogue.all())
            bytes += loaded(counter).bytesInMemory();
        return bytes;
    };
    dropBefore(m_range.begin);
    while (bytesInMemory() > history.bytes && m_range.length() > 1s)
        dropBefore(m_range.begin + m_range.length() / 16);
}

Series& Session::loaded(CounterIndex counter) const
{
    std::optional<Series>& series = m_series.at(position(counter));
    if (series)
        return *series;
    const Kind kind = m_catalogue[counter].kind;
    return series.emplace(m_store ? m_store->load(counter, kind) : Series(kind));
}

const DerivedSeries* Session::derived(CounterIndex counter) const
{
    if (!m_catalogue[counter].derivation)
        return nullptr;
    DerivedSeries& computed = m_derived.try_emplace(counter, m_catalogue, counter).first->second;
    computed.catchUp(*this);
    return &computed;
}

void Session::dropBefore(Timestamp time)
{
    m_range.begin = time;
    for (auto& [counter, computed] : m_derived)
        computed.dropBefore(time);
    for (const CounterIndex counter : m_catalogue.all()) {
        loaded(counter).dropBefore(time);
        m_estimates[position(counter)].dropBefore(time);
    }
}

} // namespace countertop
