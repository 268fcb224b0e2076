#include "acquisition/sources/gpu/drm/GpuSleep.h"

#include "acquisition/text/KernelText.h"

namespace countertop {
namespace {

constexpr Duration idleBeforeLeftAlone = 10s;
constexpr Duration activityProbePeriod = 1s;
constexpr int cyclesBetweenFurtherPauses = 32;

bool maySleep(const SysRoot& root, const std::filesystem::path& device)
{
    if (root.text(device / "power/control") != "auto" || root.text(device / "power/runtime_status") == "unsupported")
        return false;
    // Distributions set "auto" for cards that cannot sleep, too. NVIDIA's driver says which can.
    const std::string power = root.text("proc/driver/nvidia/gpus" / device.filename() / "power");
    if (const std::optional<std::string_view> status = lineAfter(power, "Runtime D3 status:"))
        return trimmed(*status).starts_with("Enabled");
    return root.text(device / "power/runtime_suspended_time") != "0";
}

} // namespace

GpuSleep::GpuSleep(const SysRoot& root, const std::filesystem::path& device, const std::filesystem::path& card)
    : m_runtimeStatus(root.file(device / "power/runtime_status"))
{
    constexpr std::uint64_t longestDelay = 60'000;
    const bool drivesADisplay =
        !card.empty() && std::ranges::any_of(root.list(card), [&](const std::string& connector) {
            return connector.starts_with("card") && root.text(card / connector / "enabled") == "enabled";
        });
    // A driver with a timer of its own, as NVIDIA's has, states no delay.
    const std::uint64_t delay = parseCount(root.text(device / "power/autosuspend_delay_ms")).value_or(10'000);
    if (maySleep(root, device) && !drivesADisplay)
        m_timeToFallAsleep = std::chrono::milliseconds(std::min(delay, longestDelay)) + 2s;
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
    if (m_runtimeStatus.read().value_or("").starts_with("suspend")) {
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
