#include "acquisition/platform/linux/SummedTotals.h"
#include "acquisition/sources/gpu/drm/Drivers.h"
#include "acquisition/sources/gpu/drm/IntelPmuCollector.h"
#include "acquisition/sources/gpu/drm/XePmuCollector.h"
#include "acquisition/text/KernelText.h"

namespace countertop {
namespace {

/// The files of one graphics or media unit, which i915 and xe name differently.
struct GraphicsTile {
    std::string name;
    std::filesystem::path actualClock;
    std::filesystem::path requestedClock;
    std::filesystem::path idleMilliseconds;
    std::string throttlePrefix;
};

std::vector<GraphicsTile> findGraphicsTiles(const SysRoot& root, const Gpu& gpu)
{
    std::vector<GraphicsTile> tiles;
    for (const std::string& name : root.list(gpu.card / "gt")) {
        if (const std::filesystem::path gt = gpu.card / "gt" / name; numberAfter(name, "gt"))
            tiles.push_back({name, gt / "rps_act_freq_mhz", gt / "rps_cur_freq_mhz", gt / "rc6_residency_ms",
                             gt / "throttle_reason_"});
    }
    for (const std::string& tile : root.list(gpu.device)) {
        for (const std::string& name :
             numberAfter(tile, "tile") ? root.list(gpu.device / tile) : std::vector<std::string>()) {
            if (const std::filesystem::path gt = gpu.device / tile / name; numberAfter(name, "gt"))
                tiles.push_back({name, gt / "freq0/act_freq", gt / "freq0/cur_freq", gt / "gtidle/idle_residency_ms",
                                 gt / "freq0/throttle/reason_"});
        }
    }
    return tiles;
}

void addGraphicsTile(Collectors& sensors, const SysRoot& root, const Gpu& gpu, const GraphicsTile& tile)
{
    gpu.addFile(sensors, root, tile.actualClock, megahertz,
                gpu.counter(tile.name + "/clock", Phrase::tr("%1 %2 clock").arg(tile.name),
                            Phrase::tr("The clock that it runs at; 0 while it rests."), Unit::Hertz));
    gpu.addFile(sensors, root, tile.requestedClock, megahertz,
                gpu.counter(tile.name + "/requested-clock", Phrase::tr("%1 %2 requested").arg(tile.name),
                            Phrase::tr("The clock that the driver asks for."), Unit::Hertz));
    if (root.exists(tile.idleMilliseconds)) {
        const Counter awake =
            gpu.counter(tile.name + "/awake", Phrase::tr("%1 %2 awake").arg(tile.name),
                        Phrase::tr("The share of time out of its idle state: an upper bound on the load."),
                        Unit::Percent, Role::GpuPartLoad);
        sensors.push_back(std::make_unique<SummedTotals>(
            awake, root,
            SummedTotals::Recipe{
                {tile.idleMilliseconds}, SummedTotals::Meaning::RestOfTheTime, 1ms, 100ms, gpu.whileAwake()}));
    }
}

void addIntelThrottleReason(Collectors& sensors, const SysRoot& root, const Gpu& gpu,
                            std::span<const GraphicsTile> tiles, Gpu::Reason reason,
                            std::initializer_list<const char*> files)
{
    std::vector<LevelReader> states;
    for (const GraphicsTile& tile : tiles) {
        for (const char* file : files) {
            if (root.exists(tile.throttlePrefix + file))
                states.push_back(stateIn(root, tile.throttlePrefix + file));
        }
    }
    if (!states.empty())
        sensors.push_back(
            levelSensor(gpu.throttleCounter(reason), gpu.card, gated(anyOf(states), gpu.whileAwake()), 500ms));
}

} // namespace

void addIntelGpu(Collectors& sensors, const SysRoot& root, Gpu& gpu)
{
    // Every integrated Intel GPU has this address.
    gpu.isDiscrete = gpu.address != "0000:00:02.0";
    if (auto pmu = IntelPmuCollector::create(root, gpu)) {
        sensors.push_back(std::move(pmu));
        gpu.hasLoad = true;
    }

    const std::vector<GraphicsTile> tiles = findGraphicsTiles(root, gpu);
    std::vector<LevelReader> running;
    for (const GraphicsTile& tile : tiles) {
        addGraphicsTile(sensors, root, gpu, tile);
        running.push_back(stateIn(root, tile.actualClock));
    }
    addIntelThrottleReason(sensors, root, gpu, tiles, Gpu::Reason::Power, {"pl1", "pl2", "pl4"});
    addIntelThrottleReason(sensors, root, gpu, tiles, Gpu::Reason::Current, {"vr_tdc"});
    addIntelThrottleReason(sensors, root, gpu, tiles, Gpu::Reason::Heat,
                           {"thermal", "prochot", "ratl", "vr_thermalert"});

    // Channel 1 is the card and channel 2 the chip on it. The first that exists stands for the GPU.
    std::optional<CounterId> board;
    gpu.addHwmon(sensors, root, [&](const HwmonChannel& channel, Counter& counter) {
        if (channel.type != "energy")
            return true;
        counter.name = (channel.number == 1 ? Phrase::tr("%1 board") : Phrase::tr("%1 chip")).arg(gpu.label);
        counter.containedIn = board;
        counter.role = board || !gpu.isDiscrete ? Role::None : Role::DiscreteGpuPower;
        board = board.value_or(counter.id);
        return true;
    });

    LevelReader activity = anyOf(running);
    if (gpu.driver == "xe") {
        auto engines = std::make_unique<XePmuCollector>(root, gpu);
        activity = engines->activity(activity);
        sensors.push_back(std::move(engines));
    }
    if (gpu.isDiscrete)
        gpu.sleep->watchActivity(activity);
}

} // namespace countertop
