#include "acquisition/sampling/Taps.h"

#include <algorithm>

namespace countertop {
namespace {

constexpr Duration remoteCheckPeriod = 5ms;
// A script's first samples come while the file is being made. Those from before a slow login are not part of it.
constexpr Duration longestReachBack = 250ms;

} // namespace

Taps::Taps(std::shared_ptr<Distributor> distributor, const RemoteMachines& remotes, bool hasLocalMachine)
    : m_distributor(std::move(distributor))
    , m_remotes(remotes)
    , m_hasLocalMachine(hasLocalMachine)
{
}

void Taps::open(const std::shared_ptr<SampleQueue>& queue, Timestamp now, std::optional<Duration> length)
{
    Timestamp begin = now;
    for (const auto& remote : m_remotes)
        begin = remote->heldSince() >= now - longestReachBack ? std::min(begin, remote->heldSince()) : begin;
    for (const auto& remote : m_remotes)
        remote->noteStart(begin);
    const Timestamp endsAt = length ? begin + *length : Timestamp::max();
    // Whoever waits for it to open may let the held samples go at once.
    m_distributor->attach(queue, begin, endsAt);
    m_taps.push_back({queue, endsAt, {}});
}

void Taps::endNow(const std::shared_ptr<SampleQueue>& queue)
{
    for (Tap& tap : m_taps)
        tap.endsAt = tap.queue == queue ? Timestamp::min() : tap.endsAt;
}

void Taps::endAll()
{
    for (Tap& tap : m_taps)
        tap.endsAt = Timestamp::min();
}

Timestamp Taps::deadline(Timestamp now) const
{
    Timestamp earliest = Timestamp::max();
    for (const Tap& tap : m_taps)
        earliest = std::min(earliest, tap.endedAt ? now + remoteCheckPeriod : std::max(tap.endsAt, now));
    return earliest;
}

bool Taps::isAnyDue(Timestamp now) const
{
    return std::ranges::any_of(m_taps, [&](const Tap& tap) { return isDue(tap, now); });
}

void Taps::endDue(Timestamp now)
{
    for (Tap& tap : m_taps) {
        if (isDue(tap, now)) {
            tap.queue->endHere();
            tap.endedAt = now;
        }
    }
}

void Taps::closeEnded(Timestamp now)
{
    std::erase_if(m_taps, [&](const Tap& tap) {
        if (!tap.endedAt)
            return false;
        const Timestamp end = *tap.endedAt;
        if (now - end < patience && std::ranges::any_of(m_remotes, [&](const auto& one) { return one->owes(end); }))
            return false;
        for (const auto& remote : m_remotes) {
            if (remote->owes(end))
                remote->noteMissedEnd();
        }
        m_distributor->detach(tap.queue);
        tap.queue->close();
        return true;
    });
}

bool Taps::isDue(const Tap& tap, Timestamp now) const
{
    // Streams that run ahead of the clock, as one that is played from a file does, need not be waited for.
    const auto isPastIt = [&](const auto& remote) { return remote->hasDelivered(tap.endsAt); };
    return !tap.endedAt && (tap.endsAt <= now ||
                            (!m_hasLocalMachine && !m_remotes.empty() && std::ranges::all_of(m_remotes, isPastIt)));
}

} // namespace countertop
