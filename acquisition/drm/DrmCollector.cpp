#include "acquisition/drm/DrmCollector.h"

#include "acquisition/linux/KernelText.h"

namespace countertop {
namespace {

constexpr Duration idleBeforeLeftAlone = 10s;

bool isCard(std::string_view name)
{
    // Connectors are named "card0-DP-1".
    return name.starts_with("card") && parseCount(name.substr(4));
}

Problem whyNoGpuLoad(const std::string& driverWithoutLoad)
{
    if (driverWithoutLoad.empty()) {
        return {Phrase::tr("This machine shows no GPU."),
                Phrase::tr("If it has one, check that its driver is loaded and that /sys/class/drm lists a card.")};
    }
    return {Phrase::tr("The GPU's driver, %1, does not publish its load in gpu_busy_percent.").arg(driverWithoutLoad),
            Phrase::tr("The amdgpu driver does. For this GPU, use its maker's own monitor.")};
}

} // namespace

std::optional<double> DrmCollector::Gpu::readLoad(Timestamp now)
{
    if (runtimeStatus.read().value_or("").starts_with("suspend")) {
        idleSince.reset();
        leftAloneUntil = {};
        return 0;
    }
    if (now < leftAloneUntil)
        return std::nullopt;

    const auto percent = busyPercent.readCount();
    if (!percent || *percent > 100)
        return std::nullopt;

    // Each read restarts the GPU's timer for falling asleep, so an idle one gets a pause from time to time.
    idleSince = *percent == 0 ? std::optional(idleSince.value_or(now)) : std::nullopt;
    if (timeToFallAsleep && idleSince && now - *idleSince >= idleBeforeLeftAlone) {
        leftAloneUntil = now + *timeToFallAsleep;
        idleSince.reset();
    }
    return static_cast<double>(*percent);
}

DrmCollector::DrmCollector(SysRoot root)
    : m_root(std::move(root))
{
}

Discovery DrmCollector::discover()
{
    Discovery found{{"drm", Phrase::tr("GPU"), Topic::GpuLoad}, {}};
    std::string driverWithoutLoad;
    for (const std::string& name : m_root.list("sys/class/drm")) {
        if (!isCard(name))
            continue;
        const std::filesystem::path card = "sys/class/drm/" + name;
        const std::string uevent = m_root.text(card / "device/uevent");
        const std::string driver(lineAfter(uevent, "DRIVER=").value_or(name));
        if (!m_root.exists(card / "device/gpu_busy_percent")) {
            driverWithoutLoad = driver;
            continue;
        }

        std::string address(lineAfter(uevent, "PCI_SLOT_NAME=").value_or(m_root.targetName(card / "device")));
        // A copied tree may have lost its links, and with them the device's own name.
        if (address == "device")
            address = name;
        m_gpus.push_back({.busyPercent = m_root.file(card / "device/gpu_busy_percent"),
                          .runtimeStatus = m_root.file(card / "device/power/runtime_status"),
                          .timeToFallAsleep = timeToFallAsleep(card)});
        found.counters.push_back(
            {.id = CounterId("gpu/" + address + "/load"),
             .name = Phrase::tr("GPU %1 load").arg(address.starts_with("0000:") ? address.substr(5) : address),
             .description = Phrase::tr("How busy the GPU is, as its driver (%1) reports it.").arg(driver),
             .group = found.source.name,
             .unit = Unit::Percent,
             .role = Role::GpuLoad});
    }
    if (found.counters.empty())
        found.source.problem = whyNoGpuLoad(driverWithoutLoad);
    return found;
}

void DrmCollector::sample(Timestamp now, SampleSink& out)
{
    for (std::size_t counter = 0; counter < m_gpus.size(); ++counter) {
        if (out.wants(counter))
            out.level(counter, now, m_gpus[counter].readLoad(now));
    }
}

std::optional<Duration> DrmCollector::timeToFallAsleep(const std::filesystem::path& card) const
{
    const auto delay = parseCount(m_root.text(card / "device/power/autosuspend_delay_ms"));
    const bool drivesADisplay = std::ranges::any_of(m_root.list(card), [&](const std::string& connector) {
        return connector.starts_with("card") && m_root.text(card / connector / "enabled") == "enabled";
    });
    if (!delay || drivesADisplay || m_root.text(card / "device/power/control") != "auto")
        return std::nullopt;
    constexpr std::uint64_t longestDelay = 60'000;
    return std::chrono::milliseconds(std::min(*delay, longestDelay)) + 2s;
}

} // namespace countertop
