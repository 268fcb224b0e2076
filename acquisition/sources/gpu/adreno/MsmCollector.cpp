#include "acquisition/sources/gpu/adreno/MsmCollector.h"

#include <utility>

namespace countertop::adreno {
namespace {

/// The driver samples by its own timer, and what comes before the first sample and after the last of each waking is
/// lost. So it samples more often than we read.
constexpr Duration msmPeriodFor(Duration interval)
{
    return std::max(interval, sensorPeriod) / 10;
}

} // namespace

MsmCollector::MsmCollector(std::filesystem::path node, std::vector<Offered> offered)
    : m_node(std::move(node))
    , m_multiplexer(std::move(offered))
{
    // Groups point into it, so it must never move.
    m_selectors.reserve(m_multiplexer.size());
}

void MsmCollector::select(const Wanted& wanted)
{
    m_wanted = wanted;
    m_stream = {};
    m_nextAttempt = {};
    if (!wantsAny(wanted))
        m_device.reset();
    plan();
}

void MsmCollector::sample(Timestamp now, SampleSink& out)
{
    const TimeRange during{std::exchange(m_previousRead, now), now};
    if (m_stream.isOpen()) {
        receive();
        publish(during, out);
    }

    // The slots and the period are fixed for as long as a stream is open.
    if (const std::optional<Duration> interval = out.interval()) {
        if (msmPeriodFor(std::exchange(m_interval, *interval)) != msmPeriodFor(*interval) || m_multiplexer.takesTurns())
            m_stream = {};
        if (m_multiplexer.takesTurns())
            m_multiplexer.nextTurn();
    }
    if (m_nextPlan && now >= *m_nextPlan) {
        m_stream = {};
        plan();
    }
    if (!m_stream.isOpen() && now >= m_nextAttempt)
        open(now);
}

void MsmCollector::plan()
{
    for (std::size_t counter = 0; counter < m_multiplexer.size(); ++counter)
        m_multiplexer.setAllowed(counter, m_multiplexer[counter].counter.slotNeed.value_or(SlotNeed()).allowed);
    m_multiplexer.plan(m_wanted);
    m_nextPlan.reset();
}

void MsmCollector::open(Timestamp now)
{
    m_multiplexer.forgetReadings();
    m_publishedUntil = now;
    int error = requestDueCountables();
    if (error == E2BIG) {
        acceptFewerSlots();
        error = requestDueCountables();
    }
    if (error != 0) {
        fail(msmStreamProblem(m_node, error));
        m_device.reset();
    }
}

int MsmCollector::requestDueCountables()
{
    m_groups.clear();
    m_selectors.clear();
    m_streamed.clear();
    for (std::size_t counter = 0; counter < m_multiplexer.size(); ++counter) {
        if (!m_multiplexer.isDue(counter))
            continue;
        const Offered& one = m_multiplexer[counter];
        m_selectors.push_back(one.selector);
        if (m_streamed.empty() || m_multiplexer[m_streamed.back()].group != one.group) {
            MsmGroup group{.selectorsAddress = reinterpret_cast<std::uintptr_t>(&m_selectors.back())};
            one.group.copy(group.name.data(), group.name.size() - 1);
            m_groups.push_back(group);
        }
        ++m_groups.back().count;
        m_streamed.push_back(counter);
    }
    if (m_groups.empty())
        return E2BIG;
    m_samples.restart(m_streamed.size(), msmPeriodFor(m_interval));
    const MsmDevice& device = m_device ? *m_device : m_device.emplace(m_node);
    return device.openStream(m_groups, msmPeriodFor(m_interval), m_samples.bufferSize(), m_stream);
}

/// Programs may reserve slots for queries of their own, which only a refused request tells.
void MsmCollector::acceptFewerSlots()
{
    for (const MsmGroup& granted : m_groups) {
        const auto isIn = [&](std::size_t counter) { return m_multiplexer[counter].group == granted.name.data(); };
        if (std::cmp_greater_equal(granted.count, std::ranges::count_if(m_streamed, isIn)))
            continue;
        for (std::size_t counter = 0; counter < m_multiplexer.size(); ++counter) {
            if (isIn(counter))
                m_multiplexer.setAllowed(counter, (std::uint64_t{1} << granted.count) - 1);
        }
    }
    if (!m_multiplexer.plan(m_wanted))
        m_warning.give(msmStreamProblem(m_node, E2BIG));
    // Seldom, since asking for them again interrupts the stream.
    m_nextPlan = m_previousRead + 10 * retryPause;
}

void MsmCollector::receive()
{
    // The driver's buffer is a ring, and one read stops at its end.
    for (std::span<std::byte> room = m_samples.room(); !room.empty(); room = m_samples.room()) {
        const ssize_t got = ::read(m_stream.number(), room.data(), room.size());
        if (got > 0) {
            m_samples.received(got);
        } else if (got < 0 && errno == EAGAIN) {
            return;
        } else if (got == 0 || errno != EINTR) {
            fail(deviceRefusal(m_node, got == 0 ? EPIPE : errno));
            return;
        }
    }
}

void MsmCollector::publish(TimeRange during, SampleSink& out)
{
    const Duration period = msmPeriodFor(m_interval);
    while (const std::optional<MsmSamples::Run> run = m_samples.next(during)) {
        if (!run->continues) {
            m_multiplexer.forgetReadings();
            note(run->first);
        }
        note(run->last);

        // Each turn opens the stream anew, which all countables miss. If the GPU ran throughout, they are scaled up.
        TimeRange watched{run->continues ? m_publishedUntil : run->first.time, run->last.time};
        const bool scales = m_multiplexer.takesTurns();
        if (scales && watched.begin <= m_publishedUntil + 3 * period)
            watched.begin = m_publishedUntil;
        if (scales && watched.end >= during.end - 2 * period)
            watched.end = during.end;
        for (const auto& [counter, taken, isEstimate] : m_multiplexer.settle(watched, scales))
            out.add(counter, taken, isEstimate);
        m_publishedUntil = std::max(m_publishedUntil, watched.end);
    }
    if (m_samples.isOutOfStep()) {
        fail({Phrase::tr("%1 sent a sample of the wrong length.").arg(m_node),
              Phrase::tr("Its stream is opened anew.")});
    }
}

void MsmCollector::note(const MsmSamples::Reading& reading)
{
    for (std::size_t i = 0; i < m_streamed.size(); ++i)
        m_multiplexer.note(m_streamed[i], reading.time, reading.totals[i]);
}

void MsmCollector::fail(const Problem& problem)
{
    m_warning.give(problem);
    m_stream = {};
    m_nextAttempt = m_previousRead + retryPause;
}

} // namespace countertop::adreno
