#include "models/live/RunMeter.h"

#include "models/stacks/StackCodec.h"

namespace countertop {

RunMeter::RunMeter(Sampler& sampler, Duration interval)
    : m_sampler(sampler)
    , m_pause(shortestSample(interval))
    , m_session([this] {
        const Anchor start = open();
        return Session(*m_sampler.catalogue(), start, start.time);
    }())
    , m_edges{m_session.range().begin}
{
    QObject::connect(&m_fetchTimer, &QTimer::timeout, &m_fetchTimer, [this] { fetch(); });
    m_fetchTimer.start(1s);
}

RunMeter::~RunMeter()
{
    m_sampler.detach(m_queue);
}

Anchor RunMeter::open()
{
    m_sampler.attach(m_queue);
    return Anchor::at(m_queue->waitUntilOpen());
}

void RunMeter::start()
{
    // The sample between two runs can be joined to neither, and a very short one would be a false spike.
    std::this_thread::sleep_for(m_edges.back() + m_pause - BootClock::now());
    m_sampler.readProcessesNow();
    m_stopwatch = std::make_shared<SampleQueue>(0);
    m_sampler.attach(m_stopwatch);
    m_edges.push_back(m_stopwatch->waitUntilOpen());
}

TimeRange RunMeter::stop()
{
    m_sampler.detach(m_stopwatch);
    Batch times;
    while (!times.isLast) {
        m_stopwatch->waitUntilClosed(1s);
        m_stopwatch->take(times);
    }
    // A stream that is played from a file runs ahead of the clock.
    const TimeRange range{m_edges.back(), std::min(times.watched.end, BootClock::now())};
    m_edges.push_back(range.end);
    fetch();
    // No later sample is joined to these, so they can be written.
    m_edgesBehind.clear();
    return range;
}

void RunMeter::receive(const SpanList& spans, const std::vector<Marker>& markers)
{
    const std::lock_guard lock(m_mutex);
    m_spans.append(spans);
    m_markers.insert(m_markers.end(), markers.begin(), markers.end());
}

void RunMeter::receiveStacks(const StackList& stacks)
{
    const std::lock_guard lock(m_mutex);
    StackList& newest = m_newestStacks ? *m_newestStacks : m_newestStacks.emplace();
    newest.append(stacks);
    if (newest.samples.size() > mostSamplesInBlock / 2)
        m_stacks.append(std::exchange(newest, {}));
}

void RunMeter::takeReceived()
{
    const std::lock_guard lock(m_mutex);
    m_session.addMarkers(std::exchange(m_markers, {}));
    if (m_spans.hasSpans() || m_spans.faults() != SpanFaults())
        m_session.setSpans(std::make_shared<const SpanTrack>(m_spans));
    if (const std::optional<StackList> newest = std::exchange(m_newestStacks, std::nullopt)) {
        m_stacks.append(*newest);
        m_session.setStacks(std::make_shared<const StackTrack>(m_stacks));
    }
}

void RunMeter::fetch()
{
    m_queue->take(m_batch);
    m_lostSamples += m_batch.lostRecords;
    // Joined across an edge, a sample would spread a run's joules over the time beside it.
    for (Record& record : m_batch.records) {
        const Timestamp middle = record.sample.span.begin + record.sample.span.length() / 2;
        const std::ptrdiff_t edges = std::ranges::upper_bound(m_edges, middle) - m_edges.begin();
        if (std::exchange(m_edgesBehind[record.counter], edges) != edges)
            record.extendsPrevious = false;
    }
    for (const SpanList& ofStream : std::exchange(m_batch.spans, {}))
        receive(ofStream, {});
    m_session.append(m_batch);
}

} // namespace countertop
