#include "acquisition/sources/gpu/drm/Drivers.h"
#include "acquisition/text/KernelText.h"

namespace countertop {
namespace {

constexpr auto kgslFolder = "sys/class/kgsl/kgsl-3d0";
constexpr auto devfreqFolder = "sys/class/devfreq";

/// "BUSY TOTAL" of the last window, not running totals. Both are 0 while it is powered off.
std::optional<double> parseKgslLoad(std::string_view text)
{
    const auto busy = takeCount(text);
    const auto total = takeCount(text);
    if (!busy || !total || *busy > *total)
        return std::nullopt;
    return *total == 0 ? 0 : asPercent(static_cast<double>(*busy) / static_cast<double>(*total));
}

/// "37 %", or "37".
std::optional<double> parseLoadPercentage(std::string_view text)
{
    text = text.substr(0, text.find('%'));
    const auto percent = takeCount(text);
    return percent && *percent <= 100 ? std::optional(static_cast<double>(*percent)) : std::nullopt;
}

/// Each vendor of a Mali under Android has a file of its own. Empty if there is none.
std::filesystem::path maliLoadFile(const SysRoot& root)
{
    for (const char* file : {"sys/class/misc/mali0/device/utilization", "sys/kernel/gpu/gpu_busy",
                             "sys/module/ged/parameters/gpu_loading"}) {
        if (root.exists(file))
            return file;
    }
    return {};
}

void addVendorsMali(Collectors& sensors, const SysRoot& root, Gpu& gpu)
{
    gpu.hasLoad = true;
    const std::filesystem::path file = maliLoadFile(root);
    const auto read = [busy = std::make_shared<KernelFile>(root.file(file))] {
        return parseLoadPercentage(busy->read().value_or(""));
    };
    const std::optional<Problem> refusal = root.refusalOf(file);
    sensors.push_back(
        refusal ? unavailableSource(gpu.loadProblem(*refusal))
                : levelSensor(gpu.loadCounter(Phrase::tr("How busy it is, as the driver reports it.")), file, read));
}

void addKgsl(Collectors& sensors, const SysRoot& root, Gpu& gpu)
{
    const std::filesystem::path folder = kgslFolder;
    gpu.hasLoad = true;
    const bool isFine = !root.exists(folder / "gpu_busy_percentage") ||
                        (root.exists(folder / "gpubusy") && !root.refusalOf(folder / "gpubusy"));
    const std::filesystem::path file = folder / (isFine ? "gpubusy" : "gpu_busy_percentage");
    const auto parse = isFine ? &parseKgslLoad : &parseLoadPercentage;
    if (const std::optional<Problem> refusal = root.refusalOf(file)) {
        sensors.push_back(unavailableSource(gpu.loadProblem(*refusal)));
    } else {
        const auto busy = std::make_shared<KernelFile>(root.file(file));
        sensors.push_back(
            levelSensor(gpu.loadCounter(Phrase::tr("How busy it was in the driver's last window, of about a second.")),
                        folder, [busy, parse] { return parse(busy->read().value_or("")); }));
    }
    // It reads 0 when no thermal zone answers.
    constexpr Scale aboveZero{1e3, 0.001, milliDegrees.highest};
    const Counter heat = gpu.counter("temperature", Phrase::tr("%1 temperature"), Phrase::tr("The GPU's hottest zone."),
                                     Unit::Celsius, Role::GpuTemperature);
    if (root.exists(folder / "gpuclk"))
        sensors.push_back(levelSensor(gpu.clockCounter(), folder, numberIn(root, folder / "gpuclk", {1, 0})));
    if (root.exists(folder / "temp"))
        sensors.push_back(levelSensor(heat, folder, numberIn(root, folder / "temp", aboveZero), temperaturePeriod));
}

/// Mali drivers count a client's time only once root has asked them to.
std::optional<Problem> whyProfilingIsOff(const SysRoot& root, const Gpu& gpu)
{
    // Panthor's file is a mask, in which 2 is time and 1 is cycles.
    const unsigned timeBit = gpu.driver == "panthor" ? 2 : 1;
    const auto setting = parseCount(root.text(gpu.device / "profiling"));
    if (!setting || (*setting & timeBit) != 0)
        return std::nullopt;
    return Problem{
        Phrase::tr("The %1 driver is not counting GPU time.").arg(gpu.driver),
        Phrase::tr("Run \"echo %1 | sudo tee /%2\".").arg(timeBit == 2 ? "3" : "1").arg(gpu.device / "profiling")};
}

} // namespace

void addOtherGpu(Collectors& sensors, const SysRoot& root, Gpu& gpu)
{
    if (gpu.driver == "kgsl") {
        addKgsl(sensors, root, gpu);
        return;
    }

    if (gpu.driver == "mali") {
        addVendorsMali(sensors, root, gpu);
        return;
    }
    if (gpu.driver == "tegra") {
        constexpr Scale tenthsOfAPercent{10, 0, 100};
        gpu.addFile(sensors, root, gpu.device / "load", tenthsOfAPercent,
                    gpu.loadCounter(Phrase::tr("How busy it is, as the driver reports it.")));
        gpu.hasLoad = true;
    } else if (const std::optional<Problem> problem = whyProfilingIsOff(root, gpu)) {
        sensors.push_back(unavailableSource(gpu.loadProblem(*problem)));
        gpu.hasLoad = true;
        gpu.countsClientTime = false;
    }

    // With msm, the card belongs to the display controller and the GPU is a device beside it.
    for (const std::string& name : root.list(devfreqFolder)) {
        const std::filesystem::path folder = std::filesystem::path(devfreqFolder) / name;
        if (root.resolve(folder / "device") == gpu.device || (gpu.driver == "msm" && name.ends_with(".gpu"))) {
            sensors.push_back(levelSensor(gpu.clockCounter(), folder, numberIn(root, folder / "cur_freq", {1, 0})));
            gpu.hasClock = true;
        }
    }
    gpu.addHwmon(sensors, root, [&](const HwmonChannel& channel, Counter& counter) {
        counter.role = gpu.isDiscrete && channel.name() == "power1" ? Role::DiscreteGpuPower : Role::None;
        return true;
    });
}

std::vector<Gpu> findGpusOutsideDrm(const SysRoot& root)
{
    std::vector<Gpu> gpus;
    if (root.exists(std::filesystem::path(kgslFolder) / "gpubusy") ||
        root.exists(std::filesystem::path(kgslFolder) / "gpu_busy_percentage"))
        gpus.push_back({{"kgsl-3d0", root.text(std::filesystem::path(kgslFolder) / "gpu_model")}, "kgsl"});

    for (const std::string& name : root.list(devfreqFolder)) {
        const std::filesystem::path device = root.resolve(std::filesystem::path(devfreqFolder) / name / "device");
        const std::string node = name + ' ' + root.text(device / "of_node/name");
        const bool isTegraGpu =
            std::ranges::any_of(std::array{"gpu", "gv11b", "gp10b", "ga10b", "gb10b"},
                                [&](const char* part) { return node.find(part) != std::string::npos; });
        if (isTegraGpu && !device.empty() && root.exists(device / "load"))
            gpus.push_back({{name, "Tegra"}, "tegra", device});
    }
    if (gpus.empty() && !maliLoadFile(root).empty())
        gpus.push_back({{"mali0", root.text("sys/kernel/gpu/gpu_model")}, "mali"});
    return gpus;
}

} // namespace countertop
