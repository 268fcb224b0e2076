#pragma once

#include "app/meter/KitWriter.h"

namespace countertop {

using KitSamples = std::vector<Ppk2Decoder::Sample>;

/// Gives samples their times. The kit's counter cannot tell how many rounds a loss has lasted, so that is taken from
/// how much later than usual the next samples arrive.
class KitClock {
public:
    explicit KitClock(KitWriter& writer)
        : m_writer(writer)
    {
    }

    /// With all that the port had at `now`.
    void add(const KitSamples& samples, Timestamp now)
    {
        if (now - std::exchange(m_lastArrival, now) > longestDelay)
            suspectLoss(now);
        for (const Ppk2Decoder::Sample& sample : samples) {
            m_waitingLength += kitStep * (1 + sample.lostBefore);
            if (sample.lostBefore > 0)
                suspectLoss(now);
            m_waiting.push_back(sample);
        }
        m_leastLag = std::min(m_leastLag, now - (m_time + m_waitingLength));
        if (now >= m_nextCheck)
            check(now);
        constexpr std::size_t samplesInBlock = 4000;
        if (!m_lastLoss && m_waiting.size() >= samplesInBlock)
            passOn(m_waiting.size() - m_waiting.size() % ppk2::samplesForPower);
    }

private:
    /// Of a sender that is merely late.
    static constexpr Duration longestDelay = 50ms;

    void suspectLoss(Timestamp now)
    {
        m_lastLoss = m_waiting.size();
        m_nextCheck = std::min(m_nextCheck, now + 100ms);
        m_leastLag = Duration::max();
    }

    void check(Timestamp now)
    {
        constexpr Duration round = kitStep * Ppk2Decoder::counterRound;
        const Duration excess = m_leastLag - m_usualLag.value_or(m_leastLag);
        const bool isCounted = std::ranges::any_of(m_waiting, [](const auto& sample) { return sample.lostBefore > 0; });
        const bool hasLostRounds = excess > (isCounted ? 3ms : longestDelay);
        passOn(m_lastLoss.value_or(0));
        if (hasLostRounds)
            m_time += round * ((excess + round / 2) / round);
        else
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
            m_writer.write(m_time + kitStep * first->lostBefore, {first, end});
            const Duration length = kitStep * (first->lostBefore + (end - first));
            m_time += length;
            m_waitingLength -= length;
            first = end;
        }
        m_waiting.erase(m_waiting.begin(), last);
    }

    KitWriter& m_writer;
    Timestamp m_time; ///< Up to which samples have been passed on.
    KitSamples m_waiting;
    Duration m_waitingLength{};
    std::optional<std::size_t> m_lastLoss; ///< Among those that wait.
    Duration m_leastLag = Duration::max(); ///< Since that, or the last check.
    std::optional<Duration> m_usualLag;
    Timestamp m_lastArrival = BootClock::now();
    Timestamp m_nextCheck = m_lastArrival + 200ms;
};

} // namespace countertop
