#pragma once

#include "app/meter/ClockDrift.h"
#include "app/meter/Ppk2Decoder.h"
#include "models/import/Ppk2Signals.h"

#include <functional>
#include <span>

namespace countertop {

using KitSamples = std::vector<Ppk2Decoder::Sample>;

/// Gives samples their times. The kit's counter cannot tell how many rounds a loss has lasted, so that is taken from
/// how much later than usual the next samples arrive.
class KitClock {
public:
    /// Gets samples that follow each other without a gap, each a step long.
    using Receiver = std::function<void(Timestamp begin, Duration step, std::span<const Ppk2Decoder::Sample>)>;

    KitClock(Receiver receive, Timestamp now)
        : m_receive(std::move(receive))
        , m_lastArrival(now)
        , m_nextCheck(now + 200ms)
    {
    }

    /// With all that the port had at `now`.
    void add(const KitSamples& samples, Timestamp now)
    {
        if (now - std::exchange(m_lastArrival, now) > longestDelay)
            suspectLoss(now);
        for (const Ppk2Decoder::Sample& sample : samples) {
            m_waitingSteps += 1 + sample.lostBefore;
            if (sample.lostBefore > 0)
                suspectLoss(now);
            m_waiting.push_back(sample);
        }
        const Timestamp told = m_time + step() * m_waitingSteps;
        m_leastLag = std::min(m_leastLag, now - told);
        m_drift.note(told, now);
        if (now >= m_nextCheck)
            check(now);
        constexpr std::size_t samplesInBlock = 4000;
        if (!m_lastLoss && m_waiting.size() >= samplesInBlock)
            passOn(m_waiting.size() - m_waiting.size() % ppk2::samplesForPower);
    }

private:
    /// Of a sender that is merely late.
    static constexpr Duration longestDelay = 50ms;

    /// Of one that has caught up.
    static constexpr Duration longestLastingDelay = 3ms;

    Duration step() const { return m_drift.corrected(10us); }

    void suspectLoss(Timestamp now)
    {
        if (!std::exchange(m_lastLoss, m_waiting.size()))
            m_nextCheck = now + 100ms;
        m_leastLag = Duration::max();
    }

    void check(Timestamp now)
    {
        const Duration round = step() * Ppk2Decoder::counterRound;
        const Duration excess = m_leastLag - m_usualLag.value_or(m_leastLag);
        const bool isCounted = std::ranges::any_of(m_waiting, [](const auto& sample) { return sample.lostBefore > 0; });
        const bool hasLostRounds = excess > (isCounted || m_wasLate ? longestLastingDelay : longestDelay);
        m_wasLate = !hasLostRounds && excess > longestLastingDelay;
        passOn(m_lastLoss.value_or(0));
        if (hasLostRounds)
            m_time += round * ((excess + round / 2) / round);
        else if (!m_wasLate)
            m_usualLag = m_leastLag;
        m_lastLoss.reset();
        m_leastLag = Duration::max();
        m_nextCheck = now + 1s;
    }

    void passOn(std::size_t count)
    {
        const auto last = m_waiting.begin() + static_cast<std::ptrdiff_t>(count);
        for (auto first = m_waiting.begin(); first != last;) {
            const auto end =
                std::find_if(first + 1, last, [](const Ppk2Decoder::Sample& one) { return one.lostBefore > 0; });
            m_receive(m_time + step() * first->lostBefore, step(), {first, end});
            const std::int64_t steps = first->lostBefore + (end - first);
            m_time += step() * steps;
            m_waitingSteps -= steps;
            first = end;
        }
        m_waiting.erase(m_waiting.begin(), last);
    }

    Receiver m_receive;
    ClockDrift m_drift;
    Timestamp m_time; ///< Up to which samples have been passed on.
    KitSamples m_waiting;
    std::int64_t m_waitingSteps = 0;       ///< With those that are counted as lost.
    std::optional<std::size_t> m_lastLoss; ///< Among those that wait.
    Duration m_leastLag = Duration::max(); ///< Since that, or the last check.
    std::optional<Duration> m_usualLag;
    bool m_wasLate = false; ///< At the last check, by too little to be sure of a loss.
    Timestamp m_lastArrival;
    Timestamp m_nextCheck;
};

} // namespace countertop
