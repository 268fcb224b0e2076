#include "acquisition/sampling/Channel.h"

#include "acquisition/core/Log.h"
#include "acquisition/sampling/Schedule.h"

#include <map>

namespace countertop {

Channel::Channel(std::unique_ptr<Collector> collector, Selection counters, std::shared_ptr<Distributor> distributor)
    : m_collector(std::move(collector))
    , m_marking(dynamic_cast<MarkingCollector*>(m_collector.get()))
    , m_counters(std::move(counters))
    , m_distributor(std::move(distributor))
    , m_shortestPeriod(m_collector->shortestPeriod())
    , m_sink(m_counters.size())
{
    m_records.reserve(m_counters.size());
}

bool Channel::isNeededBy(const ReadOrder& order) const
{
    return std::ranges::any_of(m_counters, [&](CounterIndex counter) { return (*order.needed)[position(counter)]; });
}

void Channel::read(const ReadOrder& order, Timestamp now)
{
    try {
        follow(order, now);
    } catch (const std::exception& error) {
        // It leaves a gap in its own counters and is tried again; the other collectors go on.
        if (!std::exchange(m_hasFailed, true))
            writeLog(LogLevel::Warning, std::string("A collector failed: ") + error.what());
    }
}

void Channel::follow(const ReadOrder& order, Timestamp now)
{
    m_sink.setInterval(order.isScheduled ? std::optional(order.interval) : std::nullopt);
    const bool hasSlept = order.suspends != m_order.suspends;
    if (hasSlept)
        select(Wanted(m_counters.size()));
    sample(now, order.interval);

    if (hasSlept || order.needed != m_order.needed) {
        Wanted wanted;
        for (const CounterIndex counter : m_counters)
            wanted.push_back((*order.needed)[position(counter)]);
        if (wanted != m_sink.wanted()) {
            select(wanted);
            // Starts the clocks of the counters that are new.
            sample(BootClock::now(), order.interval);
        }
    }
    m_order = order;
}

void Channel::select(const Wanted& wanted)
{
    m_collector->select(wanted);
    m_sink.select(wanted);
    m_isActive = wantsAny(wanted);
}

void Channel::sample(Timestamp now, Duration interval)
{
    if (!m_isActive)
        return;
    // A change of selection stamps a read of its own, which can lie after the next tick's shared time.
    now = std::max(now, m_lastRead + 1ns);
    const Duration length = now - std::exchange(m_lastRead, now);
    m_sink.setLongestHold(longestHold(std::max({interval, m_order.interval, m_shortestPeriod})));
    m_sink.clear();
    m_collector->sample(now, m_sink);
    if (m_sink.takeRescanWish())
        m_distributor->askForRescan();
    if (m_marking != nullptr)
        m_distributor->publishRemote({}, m_marking->takeMarkers(), Timestamp::min());
    const Duration took = BootClock::now() - now;
    const Duration usual = std::min(m_recentReads[0], m_recentReads[1]);
    m_recentReads = {took, m_recentReads[0]};
    if (took > slowestRead(std::max(interval, m_shortestPeriod))) {
        const Wanted wanted = m_sink.wanted();
        select(Wanted(wanted.size()));
        select(wanted);
        // One that was held up has nothing left to be joined with.
        m_records.clear();
        return;
    }

    collectRecords(length < shortestSample(interval) || m_sink.joinsPrevious());
    if (m_sink.interval() && took - usual > longestHoldUp(length) && hasAnyAmount())
        return;
    m_distributor->publish(m_records, now);
    m_records.clear();
}

void Channel::collectRecords(bool areTooShort)
{
    if (!m_records.empty()) {
        joinToHeldRecords(areTooShort);
        return;
    }
    for (const auto& [own, taken, isEstimate] : m_sink.entries())
        m_records.push_back({m_counters[own], areTooShort, taken, isEstimate});
}

/// They are joined here and not by their readers, so that a headline never sees them apart.
[[gnu::noinline]] void Channel::joinToHeldRecords(bool areTooShort)
{
    std::map<CounterIndex, std::size_t> heldAt;
    for (std::size_t place = 0; place < m_records.size(); ++place)
        heldAt[m_records[place].counter] = place;
    const std::shared_ptr<const Catalogue> catalogue = m_distributor->catalogue();

    for (const auto& [own, taken, isEstimate] : m_sink.entries()) {
        const CounterIndex counter = m_counters[own];
        if (const auto held = heldAt.extract(counter);
            held && m_records[held.mapped()].sample.span.end == taken.span.begin) {
            Record& record = m_records[held.mapped()];
            record.sample = join((*catalogue)[counter].kind, record.sample, taken);
            record.isEstimate = record.isEstimate || isEstimate;
        } else {
            m_records.push_back({counter, areTooShort, taken, isEstimate});
        }
    }
}

bool Channel::hasAnyAmount() const
{
    const std::shared_ptr<const Catalogue> catalogue = m_distributor->catalogue();
    return std::ranges::any_of(m_records,
                               [&](const Record& record) { return (*catalogue)[record.counter].kind == Kind::Amount; });
}

} // namespace countertop
