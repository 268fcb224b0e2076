#include "acquisition/sources/gpu/drm/RuntimePower.h"

#include "acquisition/text/KernelText.h"

namespace countertop {
namespace {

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

std::shared_ptr<GpuSleep> followRuntimePower(const SysRoot& root, const std::filesystem::path& device,
                                             const std::filesystem::path& card)
{
    constexpr std::uint64_t longestDelay = 60'000;
    const bool drivesADisplay =
        !card.empty() && std::ranges::any_of(root.list(card), [&](const std::string& connector) {
            return connector.starts_with("card") && root.text(card / connector / "enabled") == "enabled";
        });
    // A driver with a timer of its own, as NVIDIA's has, states no delay.
    const std::uint64_t delay = parseCount(root.text(device / "power/autosuspend_delay_ms")).value_or(10'000);
    std::optional<Duration> timeToFallAsleep;
    if (maySleep(root, device) && !drivesADisplay)
        timeToFallAsleep = std::chrono::milliseconds(std::min(delay, longestDelay)) + 2s;
    const auto status = std::make_shared<KernelFile>(root.file(device / "power/runtime_status"));
    return std::make_shared<GpuSleep>([status] { return status->read().value_or("").starts_with("suspend"); },
                                      timeToFallAsleep);
}

} // namespace countertop
