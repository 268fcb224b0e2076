#include "models/session/Session.h"

#include "models/series/FromMemoryOnly.h"
#include "models/session/SessionFetcher.h"

#include <QScopedValueRollback>

#include <array>

namespace countertop {
namespace {

// Catching up with more than this is left to the worker.
constexpr Duration longestDerivedBacklog = 1min;

/// The fetcher of the session whose query this thread is in, if that query may come back empty.
SessionFetcher*& fetcherOfQuery()
{
    thread_local SessionFetcher* fetcher = nullptr;
    return fetcher;
}

template <typename Query>
auto emptyIfLate(const Session& session, const Query& query) -> decltype(query())
{
    const QScopedValueRollback asking(fetcherOfQuery(), SessionFetcher::of(session));
    try {
        return query();
    } catch (const SessionFetcher::Late&) {
        return {};
    }
}

/// None if it would have to read a file.
template <typename Query>
auto fromMemory(const Query& query)
{
    FromMemoryOnly attempt; // NOLINT(misc-const-correctness): the series change it
    auto answer = query();
    return attempt.hasGivenUp() ? std::nullopt : std::optional(std::move(answer));
}

/// Asks each of `series`, which are those of the question's counters. An answer that is late is empty.
template <typename Query>
auto askEach(std::span<const Series* const> series, const SessionFetcher::Question& question, const Query& query)
{
    using Answer = std::invoke_result_t<Query, const Series&>;
    const auto answersOf = [query](const auto& all) {
        std::vector<Answer> answers(all.size());
        std::ranges::transform(all, answers.begin(), [&](const auto& one) { return query(*one); });
        return answers;
    };
    SessionFetcher* fetcher = fetcherOfQuery();
    if (fetcher == nullptr)
        return answersOf(series);
    if (auto answers = fromMemory([&] { return answersOf(series); }))
        return std::move(*answers);
    try {
        // The worker does them all, so that the question stays the same whatever comes into memory or leaves it.
        return fetcher->fetch(question, [&] {
            std::vector<std::shared_ptr<const Series>> copies(series.size());
            for (std::size_t i = 0; i < series.size(); ++i)
                copies[i] = fetcher->shared(std::get<Selection>(question)[i], *series[i]);
            return [answersOf, copies] { return answersOf(copies); };
        });
    } catch (const SessionFetcher::Late&) {
        std::vector<Answer> answers(series.size());
        for (std::size_t i = 0; i < series.size(); ++i)
            answers[i] = fromMemory([&] { return query(*series[i]); }).value_or(Answer());
        return answers;
    }
}

} // namespace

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
    const DerivedSeries* computed = emptyIfLate(*this, [&] { return derived(counter); });
    return computed != nullptr ? computed->estimates() : m_estimates.at(position(counter));
}

Tally Session::tally(CounterIndex counter, TimeRange range) const
{
    range = range.overlap(m_range);
    return emptyIfLate(*this, [&] {
        if (const DerivedSeries* computed = derived(counter))
            return computed->tally(range);
        return askEach(std::array{&std::as_const(loaded(counter))},
                       {SessionFetcher::About::Totals, {counter}, range.begin, range.end, {}},
                       [range](const Series& series) { return series.tally(range); })
            .front();
    });
}

Outline Session::outline(CounterIndex counter, TimeRange range, Duration resolution) const
{
    return std::move(outlines({counter}, range, resolution).front());
}

std::vector<Outline> Session::outlines(const Selection& counters, TimeRange range, Duration resolution) const
{
    range = range.overlap(m_range);
    std::vector<Outline> all(counters.size());
    std::vector<std::size_t> places;
    Selection measured;
    std::vector<const Series*> series;
    for (std::size_t place = 0; place < counters.size(); ++place) {
        all[place] = emptyIfLate(*this, [&] {
            if (const DerivedSeries* computed = derived(counters[place]))
                return computed->outline(range, resolution);
            series.push_back(&loaded(counters[place]));
            measured.push_back(counters[place]);
            places.push_back(place);
            return Outline();
        });
    }
    std::vector<Outline> answers = emptyIfLate(*this, [&] {
        return askEach(series, {SessionFetcher::About::Outlines, measured, range.begin, range.end, resolution},
                       [range, resolution](const Series& one) { return one.outline(range, resolution); });
    });
    for (std::size_t answer = 0; answer < answers.size(); ++answer)
        all[places[answer]] = std::move(answers[answer]);
    return all;
}

Tally Session::latest(CounterIndex counter) const
{
    const std::optional<Timestamp> end = emptyIfLate(*this, [&] { return series(counter).end(); });
    if (!end)
        return {};
    // A sensor that is read less often than the rest is not overdue before its next sample is.
    const Duration timeout = std::min<Duration>(series(counter).lastLength().value_or(1s), 5s) + 500ms;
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

void Session::setCatalogue(Catalogue catalogue)
{
    // One may be a part of any other, and a new counter may be an operand that was missing.
    const auto isRedefined = [&](CounterIndex one) { return m_catalogue[one].derivation != catalogue[one].derivation; };
    if (catalogue.size() != m_catalogue.size() || std::ranges::any_of(m_catalogue.all(), isRedefined)) {
        m_derived.clear();
        SessionFetcher::forgetAnswersOf(*this);
    }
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
    if (!m_store)
        return series.emplace(kind);
    auto load = [store = m_store, counter, kind] { return std::make_shared<Series>(store->load(counter, kind)); };
    if (SessionFetcher* fetcher = fetcherOfQuery())
        return series.emplace(
            *fetcher->fetch({SessionFetcher::About::Blocks, {counter}, {}, {}, {}}, [&] { return load; }));
    return series.emplace(std::move(*load()));
}

const DerivedSeries* Session::derived(CounterIndex counter) const
{
    if (!m_catalogue[counter].derivation)
        return nullptr;
    if (SessionFetcher* fetcher = fetcherOfQuery()) {
        Timestamp& until = fetcher->computedUntil(counter);
        if (until < m_range.end - longestDerivedBacklog) {
            const auto theirs = fetcher->fetch({SessionFetcher::About::Derivation, {counter}, until, {}, {}}, [&] {
                return [copy = std::make_shared<const Session>(*this), counter] {
                    copy->derived(counter);
                    return copy;
                };
            });
            m_derived.insert_or_assign(counter, theirs->m_derived.at(counter));
            for (std::size_t operand = 0; m_store && operand < m_series.size(); ++operand) {
                if (!m_series[operand])
                    m_series[operand] = theirs->m_series.at(operand);
            }
        }
        until = m_range.end;
    }
    DerivedSeries& computed = m_derived.try_emplace(counter, m_catalogue, counter).first->second;
    std::vector<Operand> operands;
    for (const CounterIndex operand : computed.operands())
        operands.push_back({&loaded(operand), &m_estimates.at(position(operand))});
    computed.catchUp(operands);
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
