#include "acquisition/sources/gpu/drm/Gpu.h"

#include <utility>

namespace countertop {

Counter Gpu::clockCounter() const
{
    return counter("clock", Phrase::tr("%1 clock"), Phrase::tr("The clock that the GPU is set to."), Unit::Hertz);
}

bool Gpu::isAwake() const
{
    return sleep->state(BootClock::now()) == GpuSleep::State::Awake;
}

Gate Gpu::whileAwake() const
{
    return [watched = sleep] { return watched->state(BootClock::now()) == GpuSleep::State::Awake; };
}

LevelReader Gpu::asLoad(LevelReader read) const
{
    return [watched = sleep, inner = std::move(read)]() -> std::optional<double> {
        const GpuSleep::State state = watched->state(BootClock::now());
        if (state == GpuSleep::State::Asleep)
            return 0;
        return state == GpuSleep::State::Awake ? inner() : std::nullopt;
    };
}

void Gpu::addFile(Collectors& sensors, const SysRoot& root, const std::filesystem::path& file, Scale scale,
                  const Counter& offered) const
{
    if (!root.exists(file))
        return;
    const bool isLoad = offered.role == Role::GpuLoad || offered.role == Role::GpuPartLoad;
    const LevelReader read = numberIn(root, file, scale);
    if (const std::optional<Problem> refusal = root.refusalOf(file); !refusal)
        sensors.push_back(levelSensor(offered, file, isLoad ? asLoad(read) : gated(read, whileAwake())));
    else if (offered.role == Role::GpuLoad)
        sensors.push_back(unavailableSource(loadProblem(*refusal)));
}

void Gpu::addHwmon(Collectors& sensors, const SysRoot& root, const decltype(HwmonChip::refine)& refine) const
{
    // Further chips are parts of the first, such as the tiles of a card.
    const std::vector<std::string> chips = root.list(device / "hwmon");
    if (!chips.empty()) {
        // Every driver lists the chip's own temperature first.
        const auto refineAll = [&, hasTemperature = false](HwmonChannel& channel, Counter& offered) mutable {
            if (refine && !refine(channel, offered))
                return false;
            if (offered.unit == Unit::Celsius && !std::exchange(hasTemperature, true)) {
                offered.name = Phrase::tr("%1 temperature").arg(label);
                offered.role = Role::GpuTemperature;
            }
            return true;
        };
        addHwmonSensors(sensors, root,
                        {device / "hwmon" / chips.front(), "gpu/" + address, label, loadCounter({}).group, whileAwake(),
                         refineAll,
                         [watched = sleep] { return watched->state(BootClock::now()) == GpuSleep::State::Asleep; },
                         std::nullopt, driver});
    }
}

} // namespace countertop
