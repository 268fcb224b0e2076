#include "acquisition/sampling/QueueSchedule.h"

#include <algorithm>

namespace countertop {
namespace {

constexpr Duration remoteCheckPeriod = 5ms;
// A script's first samples come while the file is being made. Those from before a slow login are not part of it.
constexpr Duration longestReachBack = 250ms;

} // namespace

QueueSchedule::QueueSchedule(std::shared_ptr<Distributor> distributor, const RemoteMachines& remotes,
                             bool hasLocalMachine)
    : m_distributor(std::move(distributor))
    , m_remotes(remotes)
    , m_hasLocalMachine(hasLocalMachine)
{
}

void QueueSchedule::open(const std::shared_ptr<SampleQueue>& queue, Timestamp now, std::optional<Duration> length)
{
    Timestamp begin = now;
    for (const auto& remote : m_remotes) {
        if (remote->joining() != Joining::AsMeter && remote->heldSince() >= now - longestReachBack)
            begin = std::min(begin, remote->heldSince());
    }
    for (const auto& remote : m_remotes)
        remote->noteStart(begin);
    const Timestamp endsAt = length ? begin + *length : Timestamp::max();
    // Whoever waits for it to open may let the held samples go at once.
    m_distributor->attach(queue, begin, endsAt);
    m_entries.push_back({queue, endsAt, {}});
}

void QueueSchedule::endNow(const std::shared_ptr<SampleQueue>& queue)
{
    for (Entry& entry : m_entries)
        entry.endsAt = entry.queue == queue ? Timestamp::min() : entry.endsAt;
}

void QueueSchedule::endAll()
{
    for (Entry& entry : m_entries)
        entry.endsAt = Timestamp::min();
}

Timestamp QueueSchedule::deadline(Timestamp now) const
{
    Timestamp earliest = Timestamp::max();
    for (const Entry& entry : m_entries)
        earliest = std::min(earliest, entry.endedAt ? now + remoteCheckPeriod : std::max(entry.endsAt, now));
    return earliest;
}

bool QueueSchedule::isAnyDue(Timestamp now) const
{
    return std::ranges::any_of(m_entries, [&](const Entry& entry) { return isDue(entry, now); });
}

void QueueSchedule::endDue(Timestamp now)
{
    for (Entry& entry : m_entries) {
        if (isDue(entry, now)) {
            entry.queue->endHere();
            entry.endedAt = now;
            if (m_processes != nullptr)
                m_processes->readSoon();
        }
    }
}

void QueueSchedule::closeEnded(Timestamp now)
{
    std::erase_if(m_entries, [&](const Entry& entry) {
        if (!entry.endedAt)
            return false;
        const Timestamp end = *entry.endedAt;
        if (now - end < ProcessMonitor::timeout && m_processes != nullptr && m_processes->owesReading())
            return false;
        if (now - end < timeout && std::ranges::any_of(m_remotes, [&](const auto& one) { return one->owes(end); }))
            return false;
        for (const auto& remote : m_remotes) {
            if (remote->owes(end))
                remote->noteMissedEnd();
        }
        m_distributor->detach(entry.queue);
        entry.queue->close();
        return true;
    });
}

bool QueueSchedule::isDue(const Entry& entry, Timestamp now) const
{
    // Streams that run ahead of the clock, as one that is played from a file does, need not be waited for.
    const auto isPastIt = [&](const auto& remote) { return remote->hasDelivered(entry.endsAt); };
    return !entry.endedAt && (entry.endsAt <= now ||
                              (!m_hasLocalMachine && !m_remotes.empty() && std::ranges::all_of(m_remotes, isPastIt)));
}

} // namespace countertop
