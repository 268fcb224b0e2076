#include "acquisition/gpu/Gpu.h"

#include "acquisition/linux/KernelText.h"

namespace countertop {

Counter Gpu::counter(const std::string& id, const Phrase& name, Phrase description, Unit unit, Role role) const
{
    Phrase labelled = name;
    labelled.facts.insert(labelled.facts.begin(), label);
    return {CounterId("gpu/" + address + '/' + id),
            labelled,
            std::move(description),
            Phrase::tr("%1: %2").arg(label).arg(model),
            unit == Unit::Joule ? Kind::Amount : Kind::Level,
            unit,
            role};
}

Counter Gpu::loadCounter(Phrase description) const
{
    return counter("load", Phrase::tr("%1 busy"), std::move(description), Unit::Percent, Role::GpuLoad);
}

Counter Gpu::engineCounter(const std::string& engine, Phrase description) const
{
    return counter("engine/" + idPart(engine), Phrase::tr("%1 %2 engine").arg(engine), std::move(description),
                   Unit::Percent, Role::GpuPartLoad);
}

Counter Gpu::throttleCounter(Reason reason) const
{
    const Phrase description = Phrase::tr("Whether the GPU is being slowed down for this reason.");
    switch (reason) {
    case Reason::Power:
        return counter("throttle/power", Phrase::tr("Power cap: %1"), description, Unit::Percent, Role::Throttle);
    case Reason::Current:
        return counter("throttle/current", Phrase::tr("Current: %1"), description, Unit::Percent, Role::Throttle);
    default:
        return counter("throttle/heat", Phrase::tr("Heat: %1"), description, Unit::Percent, Role::Throttle);
    }
}

Source Gpu::loadProblem(Problem problem) const
{
    return {"gpu-" + address, Phrase::tr("%1 load").arg(label), Topic::GpuLoad, std::move(problem)};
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
        addHwmonSensors(
            sensors, root,
            {device / "hwmon" / chips.front(), "gpu/" + address, label, loadCounter({}).group, whileAwake(), refine});
    }
}

} // namespace countertop
