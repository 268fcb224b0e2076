#include "acquisition/sources/gpu/nvidia/NvmlReadings.h"

#include "acquisition/sensors/Sensor.h"

#include <array>
#include <cmath>

namespace countertop {
namespace {

/// For a function that fills `Count` numbers, of which one is wanted. `between` go before them.
template <typename Number, std::size_t Count = 1, typename... Between>
NvmlQuery nvmlFigure(const char* function, Scale scale, std::size_t which = 0, Between... between)
{
    return [=](const Nvml& nvml, Nvml::Device device, double& figure) {
        std::array<Number, Count> numbers{};
        const int status = nvml.call(function, device, between..., numbers.data());
        figure = scale.apply(static_cast<std::int64_t>(numbers.at(which))).value_or(std::nan(""));
        return status;
    };
}

NvmlQuery nvmlCodecLoad(const char* function)
{
    return [=](const Nvml& nvml, Nvml::Device device, double& figure) {
        unsigned percent = 0;
        unsigned period = 0;
        const int status = nvml.call(function, device, &percent, &period);
        figure = percent;
        return status;
    };
}

/// Some laptops' firmware gives several times what the board can draw. Small overshoots are real.
NvmlQuery nvmlBelievableWatts()
{
    constexpr Scale milliwatts{1e3, 0};
    return [readWatts = nvmlFigure<unsigned>("nvmlDeviceGetPowerUsage", milliwatts),
            readLimit = nvmlFigure<unsigned>("nvmlDeviceGetEnforcedPowerLimit", milliwatts),
            limit = 0.0](const Nvml& nvml, Nvml::Device device, double& watts) mutable {
        const int status = readWatts(nvml, device, watts);
        // The limit changes, but is worth a call only when it seems to be passed.
        if (watts > 2 * limit && (readLimit(nvml, device, limit) != Nvml::Success || std::isnan(limit)))
            limit = 0;
        watts = limit > 0 && watts > 2 * limit ? std::nan("") : watts;
        return status;
    };
}

NvmlQuery nvmlClockReason(unsigned long long mask)
{
    return [=](const Nvml& nvml, Nvml::Device device, double& figure) {
        unsigned long long reasons = 0;
        int status = nvml.call("nvmlDeviceGetCurrentClocksEventReasons", device, &reasons);
        if (status == Nvml::NoFunction)
            status = nvml.call("nvmlDeviceGetCurrentClocksThrottleReasons", device, &reasons);
        figure = (reasons & mask) != 0 ? 100 : 0;
        return status;
    };
}

} // namespace

NvmlQuery nvmlLoadQuery()
{
    return nvmlFigure<unsigned, 2>("nvmlDeviceGetUtilizationRates", wholePercent);
}

std::vector<NvmlReading> possibleNvmlReadings(const GpuIdentity& gpu)
{
    using Wide = unsigned long long;
    constexpr Scale milli{1e3, 0};
    constexpr Scale whole{1, 0};
    constexpr int graphicsClock = 0;
    constexpr int memoryClock = 2;
    constexpr int videoClock = 3;
    constexpr int coreSensor = 0;
    constexpr int slowdownThreshold = 1;

    const Phrase busy = Phrase::tr("The share of time that it was busy, over the driver's window of up to a second.");
    const Phrase clock = Phrase::tr("The clock that it runs at.");
    const Counter memory = gpu.counter("memory", Phrase::tr("%1 memory used"),
                                       Phrase::tr("Video memory in use, with the driver's reserve."), Unit::Byte);
    const Counter heat = gpu.counter("temperature", Phrase::tr("%1 temperature"),
                                     Phrase::tr("The temperature of the chip."), Unit::Celsius, Role::GpuTemperature);
    const Counter watts =
        gpu.counter("power", Phrase::tr("%1 board, averaged"),
                    Phrase::tr("The board's power; on most recent GPUs a mean over a second."), Unit::Watt);
    return {
        {gpu.loadCounter(busy), nvmlLoadQuery()},
        {gpu.engineCounter("memory", busy), nvmlFigure<unsigned, 2>("nvmlDeviceGetUtilizationRates", wholePercent, 1)},
        {gpu.engineCounter("encoder", busy), nvmlCodecLoad("nvmlDeviceGetEncoderUtilization")},
        {gpu.engineCounter("decoder", busy), nvmlCodecLoad("nvmlDeviceGetDecoderUtilization")},
        {gpu.counter("energy", Phrase::tr("%1 board"), Phrase::tr("The board's own energy counter."), Unit::Joule),
         nvmlFigure<Wide>("nvmlDeviceGetTotalEnergyConsumption", milli)},
        {watts, nvmlBelievableWatts()},
        {limitFor(watts, "cap", Phrase::tr("%1 board cap").arg(gpu.label),
                  Phrase::tr("The power limit that is being enforced.")),
         nvmlFigure<unsigned>("nvmlDeviceGetEnforcedPowerLimit", milli)},
        {memory, nvmlFigure<Wide, 3>("nvmlDeviceGetMemoryInfo", whole, 2)},
        {limitFor(memory, "size", Phrase::tr("%1 memory size").arg(gpu.label),
                  Phrase::tr("How much of this memory there is.")),
         nvmlFigure<Wide, 3>("nvmlDeviceGetMemoryInfo", whole)},
        {gpu.counter("clock", Phrase::tr("%1 core clock"), clock, Unit::Hertz),
         nvmlFigure<unsigned>("nvmlDeviceGetClockInfo", megahertz, 0, graphicsClock)},
        {gpu.counter("memory-clock", Phrase::tr("%1 memory clock"), clock, Unit::Hertz),
         nvmlFigure<unsigned>("nvmlDeviceGetClockInfo", megahertz, 0, memoryClock)},
        {gpu.counter("video-clock", Phrase::tr("%1 video clock"), clock, Unit::Hertz),
         nvmlFigure<unsigned>("nvmlDeviceGetClockInfo", megahertz, 0, videoClock)},
        {heat, nvmlFigure<unsigned>("nvmlDeviceGetTemperature", whole, 0, coreSensor)},
        {limitFor(heat, "critical", Phrase::tr("%1 slows down").arg(gpu.label),
                  Phrase::tr("Above this, the hardware cuts its clock.")),
         nvmlFigure<unsigned>("nvmlDeviceGetTemperatureThreshold", {1, 1}, 0, slowdownThreshold)},
        {gpu.counter("fan", Phrase::tr("%1 fan"),
                     Phrase::tr("The speed that the fan is asked for, not a measured one."), Unit::Percent),
         nvmlFigure<unsigned>("nvmlDeviceGetFanSpeed", whole)},
        {gpu.throttleCounter(GpuIdentity::Reason::Power), nvmlClockReason(0x4 | 0x80)},
        {gpu.throttleCounter(GpuIdentity::Reason::Heat), nvmlClockReason(0x20 | 0x40)},
        {gpu.counter("throttle/hardware", Phrase::tr("Hardware slowdown: %1"),
                     Phrase::tr("Whether the hardware has cut the clock to protect itself."), Unit::Percent,
                     Role::Throttle),
         nvmlClockReason(0x8)},
    };
}

} // namespace countertop
