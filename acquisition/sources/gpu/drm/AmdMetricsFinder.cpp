#include "acquisition/sources/gpu/drm/AmdMetricsFinder.h"

#include "acquisition/sources/gpu/drm/AmdMetricsFields.h"
#include "acquisition/text/Text.h"

#include <map>

namespace countertop {
namespace {

using MetricOf = std::function<std::optional<double>(const AmdGpuMetrics&)>;

void addMetric(Collectors& sensors, const SysRoot& root, const Gpu& gpu, const Counter& counter, const MetricOf& pick)
{
    const auto file = std::make_shared<KernelFile>(root.file(gpu.device / "gpu_metrics"));
    const LevelReader read = [file, pick, units = AmdApuUnits::of(gpu.pciId)] {
        return pick(AmdGpuMetrics::parse(file->read().value_or(""), units));
    };
    sensors.push_back(
        levelSensor(counter, gpu.device, gated(read, gpu.whileAwake()), counter.isState() ? 250ms : sensorPeriod));
}

Gate whileHotSpotIsAtItsLimit(const SysRoot& root, const Gpu& gpu)
{
    constexpr double degreesBelow = 5;
    const std::vector<std::string> chips = root.list(gpu.device / "hwmon");
    const std::filesystem::path chip = gpu.device / "hwmon" / (chips.empty() ? "" : chips.front());
    return [readHeat = numberIn(root, chip / "temp2_input", milliDegrees),
            readLimit = numberIn(root, chip / "temp2_crit", milliDegreesLimit)] {
        const std::optional<double> limit = readLimit();
        return limit && readHeat() >= *limit - degreesBelow;
    };
}

void addAmdThrottleReasons(Collectors& sensors, const SysRoot& root, const Gpu& gpu)
{
    for (const auto& [reason, mask] : {std::pair(Gpu::Reason::Power, AmdGpuMetrics::powerThrottleBits),
                                       std::pair(Gpu::Reason::Current, AmdGpuMetrics::currentThrottleBits),
                                       std::pair(Gpu::Reason::Heat, AmdGpuMetrics::heatThrottleBits)}) {
        const Gate isHot = reason == Gpu::Reason::Heat ? whileHotSpotIsAtItsLimit(root, gpu) : Gate();
        const auto pick = [bits = mask, isHot](const AmdGpuMetrics& metrics) -> std::optional<double> {
            if (!metrics.throttleBits)
                return std::nullopt;
            const bool isByHotSpot =
                isHot && (*metrics.throttleBits & AmdGpuMetrics::hotSpotThrottleBit) != 0 && isHot();
            return (*metrics.throttleBits & bits) != 0 || isByHotSpot ? 100 : 0;
        };
        addMetric(sensors, root, gpu, gpu.throttleCounter(reason), pick);
    }
}

void distrust(Counter& socketPower)
{
    socketPower.role = Role::None;
    socketPower.description =
        Phrase::tr("This chip's firmware or driver garbles the figure, so it is in no total. RAPL has the right one.");
    socketPower.caveat = socketPower.description;
}

void addApuPower(Collectors& sensors, const SysRoot& root, const Gpu& gpu, const AmdGpuMetrics& metrics)
{
    Counter socket = gpu.counter("socket-power", Phrase::tr("APU with %1"),
                                 Phrase::tr("The whole chip: its CPU cores and its GPU."), Unit::Watt, Role::ApuPower);
    if (AmdApuUnits::of(gpu.pciId).socketPower == AmdApuUnits::SocketPower::Wraps)
        distrust(socket);
    if (metrics.socketWatts)
        addMetric(sensors, root, gpu, socket, &AmdGpuMetrics::socketWatts);
    if (metrics.graphicsWatts) {
        Counter graphics =
            metrics.graphicsIsGpuAlone
                ? gpu.counter("graphics-power", Phrase::tr("%1 graphics"), Phrase::tr("The GPU within the APU."),
                              Unit::Watt, Role::IntegratedGpuPower)
                : gpu.counter("graphics-power", Phrase::tr("%1 graphics rail"),
                              Phrase::tr("On some APUs this rail feeds the CPU cores too, so it is in no total."),
                              Unit::Watt);
        graphics.containedIn = socket.id;
        addMetric(sensors, root, gpu, graphics, &AmdGpuMetrics::graphicsWatts);
    }
}

std::optional<std::uint64_t> smuFirmwareVersion(const SysRoot& root, const Gpu& gpu)
{
    const std::int64_t version = facts::parseInteger(root.text(gpu.device / "fw_version/smc_fw_version")).value_or(0);
    return version > 0 ? std::optional(static_cast<std::uint64_t>(version)) : std::nullopt;
}

void addMetricsFields(Collectors& sensors, const SysRoot& root, const Gpu& gpu, std::string_view table)
{
    for (const AmdMetricsField& field :
         amdMetricsFields(table, smuFirmwareVersion(root, gpu), AmdApuUnits::of(gpu.pciId))) {
        const auto file = std::make_shared<KernelFile>(root.file(gpu.device / "gpu_metrics"));
        const LevelReader read = [file, field] { return field.valueIn(file->read().value_or("")); };
        Counter counter = gpu.counter(
            "metrics/" + field.id, field.name,
            Phrase::tr("From the firmware's table, gpu_metrics. It may repeat another counter, so it is in no total."),
            field.unit);
        counter.group = Phrase::tr("%1 firmware table").arg(gpu.label);
        sensors.push_back(levelSensor(counter, gpu.device, gated(read, gpu.whileAwake())));
    }
}

void addAmdHwmon(Collectors& sensors, const SysRoot& root, const Gpu& gpu, const AmdGpuMetrics& metrics)
{
    // The channels have fixed meanings, so they have names even while the GPU sleeps.
    const std::map<std::string, Phrase> names{

        {"temp2", Phrase::tr("%1 junction")},
        {"temp3", Phrase::tr("%1 memory")},
        {"freq1", Phrase::tr("%1 core clock")},
        {"freq2", Phrase::tr("%1 memory clock")},
        {"in0", Phrase::tr("%1 voltage")},
        {"fan1", Phrase::tr("%1 fan")},
        {"power1", gpu.isDiscrete ? Phrase::tr("%1 board") : Phrase::tr("APU with %1 (hwmon)")}};
    gpu.addHwmon(sensors, root, [&](HwmonChannel& channel, Counter& counter) {
        if (const auto name = names.find(channel.name()); name != names.end())
            counter.name = name->second.arg(gpu.label);
        if (channel.name() == "power1" && gpu.isDiscrete) {
            counter.role = Role::DiscreteGpuPower;
        } else if (channel.name() == "power1") {
            counter.description =
                Phrase::tr("The whole chip, CPU cores included. This file loses most of the fraction of a watt.");
            counter.role = metrics.socketWatts ? Role::None : Role::ApuPower;
            channel.scale.lowest = 0.4;
            using enum AmdApuUnits::SocketPower;
            if (const auto unit = AmdApuUnits::of(gpu.pciId).socketPower; unit == Watts || unit == Wraps)
                distrust(counter);
        }
        return true;
    });
}

} // namespace

AmdMetricsFinder::AmdMetricsFinder(SysRoot root, Gpu gpu)
    : LinuxFinder(std::move(root))
    , m_gpu(std::move(gpu))
{
}

Discovery AmdMetricsFinder::discover()
{
    const bool isAwake = m_gpu.isAwake();
    KernelFile file = root().file(m_gpu.device / "gpu_metrics");
    const std::string_view table = isAwake ? file.read().value_or("") : "";
    const AmdGpuMetrics metrics = AmdGpuMetrics::parse(table, AmdApuUnits::of(m_gpu.pciId));

    Discovery found = withHwmon(metrics);
    addApuPower(found.parts, root(), m_gpu, metrics);
    if (metrics.throttleBits || (!isAwake && root().exists(m_gpu.device / "gpu_metrics")))
        addAmdThrottleReasons(found.parts, root(), m_gpu);
    addMetricsFields(found.parts, root(), m_gpu, table);
    return found;
}

std::optional<Discovery> AmdMetricsFinder::fallback() const
{
    Discovery found = withHwmon({});
    found.parts.push_back(
        unavailableSource({"gpu-metrics-" + m_gpu.address, Phrase::tr("%1 firmware table").arg(m_gpu.label),
                           Topic::Other, noAnswerFrom('/' + location())}));
    return found;
}

Discovery AmdMetricsFinder::withHwmon(const AmdGpuMetrics& metrics) const
{
    Gpu gpu = m_gpu;
    gpu.isDiscrete = gpu.isDiscrete && !metrics.isApu;
    Discovery found{.gpus = {{gpu.model, gpu.isDiscrete}}};
    addAmdHwmon(found.parts, root(), gpu, metrics);
    return found;
}

} // namespace countertop
