#include "acquisition/sources/gpu/sleep/GpuSleep.h"

namespace countertop {
namespace {

constexpr Duration idleBeforeLeftAlone = 10s;
constexpr Duration activityProbePeriod = 1s;
constexpr int cyclesBetweenFurtherPauses = 32;

} // namespace

GpuSleep::GpuSleep(std::function<bool()> isAsleep, std::optional<Duration> timeToFallAsleep)
    : m_isAsleep(std::move(isAsleep))
    , m_timeToFallAsleep(timeToFallAsleep)
{
}

void GpuSleep::noteActivity(Timestamp now, std::optional<double> activity)
{
    const std::lock_guard lock(m_mutex);
    m_idleSince = activity == 0 ? std::optional(m_idleSince.value_or(now)) : std::nullopt;
}

bool GpuSleep::isLeftAlone(Timestamp now) const
{
    if (!m_timeToFallAsleep || !m_idleSince || now - *m_idleSince < idleBeforeLeftAlone || UnbrokenGpuWatch::isOn())
        return false;
    // The pauses lie on a fixed grid of the clock, so that all who watch this GPU, in any process, pause together. One
    // that is still awake after a whole pause is being kept so by something else, and gets few more.
    const Duration cycle = idleBeforeLeftAlone + *m_timeToFallAsleep;
    const Duration intoCycle = now.time_since_epoch() % cycle;
    const bool hasHadAPause = now - intoCycle - cycle >= *m_idleSince + idleBeforeLeftAlone;
    return intoCycle < *m_timeToFallAsleep &&
           (!hasHadAPause || now.time_since_epoch() / cycle % cyclesBetweenFurtherPauses == 0);
}

GpuSleep::State GpuSleep::state(Timestamp now)
{
    std::unique_lock lock(m_mutex);
    if (m_isAsleep()) {
        m_idleSince.reset();
        return State::Asleep;
    }
    if (!isLeftAlone(now) && m_timeToFallAsleep && m_activity && !m_isProbing &&
        now - m_lastProbe >= activityProbePeriod) {
        // The probe may hang, and must not take the GPU's other sensors with it.
        m_isProbing = true;
        m_lastProbe = now;
        lock.unlock();
        noteActivity(now, m_activity());
        lock.lock();
        m_isProbing = false;
    }
    return isLeftAlone(now) ? State::LeftAlone : State::Awake;
}

} // namespace countertop
