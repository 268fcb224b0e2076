#include "acquisition/gpu/NvidiaCollector.h"

#include <cmath>

namespace countertop {
namespace {

using Query = NvidiaCollector::Query;

constexpr Duration nvmlRetryPause = 5s;

/// For a function that fills `Count` numbers, of which one is wanted. `between` go before them.
template <typename Number, std::size_t Count = 1, typename... Between>
Query nvmlFigure(const char* function, Scale scale, std::size_t which = 0, Between... between)
{
    return [=](const Nvml& nvml, Nvml::Device device, double& figure) {
        std::array<Number, Count> numbers{};
        const int status = nvml.call(function, device, between..., numbers.data());
        figure = scale.apply(static_cast<std::int64_t>(numbers.at(which))).value_or(std::nan(""));
        return status;
    };
}

Query nvmlCodecLoad(const char* function)
{
    return [=](const Nvml& nvml, Nvml::Device device, double& figure) {
        unsigned percent = 0;
        unsigned period = 0;
        const int status = nvml.call(function, device, &percent, &period);
        figure = percent;
        return status;
    };
}

Query nvmlClockReason(unsigned long long mask)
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

const Query& nvmlLoad()
{
    static const Query load = nvmlFigure<unsigned, 2>("nvmlDeviceGetUtilizationRates", wholePercent);
    return load;
}

} // namespace

NvidiaCollector::NvidiaCollector(std::shared_ptr<const Nvml> nvml, Gpu gpu)
    : m_nvml(std::move(nvml))
    , m_gpu(std::move(gpu))
{
}

NvidiaCollector::~NvidiaCollector()
{
    disconnect();
}

std::vector<NvidiaCollector::Reading> NvidiaCollector::possibleReadings() const
{
    using Wide = unsigned long long;
    constexpr Scale milli{1e3, 0};
    constexpr Scale whole{1, 0};
    constexpr int graphicsClock = 0;
    constexpr int memoryClock = 2;
    constexpr int videoClock = 3;
    constexpr int coreSensor = 0;
    constexpr int slowdownThreshold = 1;

    const Gpu& gpu = m_gpu;
    const Phrase busy = Phrase::tr("The share of time that it was busy, over the driver's window of up to a second.");
    const Phrase clock = Phrase::tr("The clock that it runs at.");
    const Counter memory = gpu.counter("memory", Phrase::tr("%1 memory used"),
                                       Phrase::tr("Video memory in use, with the driver's reserve."), Unit::Byte);
    const Counter heat = gpu.counter("temperature", Phrase::tr("%1 temperature"),
                                     Phrase::tr("The temperature of the chip."), Unit::Celsius);
    const Counter watts =
        gpu.counter("power", Phrase::tr("%1 board, averaged"),
                    Phrase::tr("The board's power; on most recent GPUs a mean over a second."), Unit::Watt);
    return {
        {gpu.loadCounter(busy), nvmlLoad()},
        {gpu.engineCounter("memory", busy), nvmlFigure<unsigned, 2>("nvmlDeviceGetUtilizationRates", wholePercent, 1)},
        {gpu.engineCounter("encoder", busy), nvmlCodecLoad("nvmlDeviceGetEncoderUtilization")},
        {gpu.engineCounter("decoder", busy), nvmlCodecLoad("nvmlDeviceGetDecoderUtilization")},
        {gpu.counter("energy", Phrase::tr("%1 board"), Phrase::tr("The board's own energy counter."), Unit::Joule),
         nvmlFigure<Wide>("nvmlDeviceGetTotalEnergyConsumption", milli)},
        {watts, nvmlFigure<unsigned>("nvmlDeviceGetPowerUsage", milli)},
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
        {gpu.throttleCounter(Gpu::Reason::Power), nvmlClockReason(0x4 | 0x80)},
        {gpu.throttleCounter(Gpu::Reason::Heat), nvmlClockReason(0x20 | 0x40)},
        {gpu.counter("throttle/hardware", Phrase::tr("Hardware slowdown: %1"),
                     Phrase::tr("Whether the hardware has cut the clock to protect itself."), Unit::Percent,
                     Role::Throttle),
         nvmlClockReason(0x8)},
    };
}

Discovery NvidiaCollector::discover()
{
    // A sleeping GPU is not asked what it supports; whatever it lacks is then a gap.
    m_readings = possibleReadings();
    const bool wasAsked = m_gpu.isAwake() && connect();
    std::erase_if(m_readings, [&](const Reading& reading) {
        double ignored = 0;
        const int status = wasAsked ? reading.query(*m_nvml, m_device, ignored) : Nvml::Success;
        return status == Nvml::NotSupported || status == Nvml::NoPermission || status == Nvml::NoFunction;
    });
    disconnect();

    // The energy counter and the watts tell of the same joules, so only one feeds the total. Every GPU has the watts.
    const auto board = std::ranges::find_if(m_readings, [&](const Reading& reading) {
        return !reading.counter.limitOf &&
               (reading.counter.unit == Unit::Watt || (wasAsked && reading.counter.unit == Unit::Joule));
    });
    Discovery found;
    for (auto reading = m_readings.begin(); reading != m_readings.end(); ++reading) {
        Counter& counter = found.counters.emplace_back(reading->counter);
        if (reading == board)
            counter.role = Role::DiscreteGpuPower;
        else if (counter.limitOf && counter.unit == Unit::Watt && board != m_readings.end())
            counter.limitOf = board->counter.id;
    }
    if (std::ranges::count(found.counters, Role::GpuLoad, &Counter::role) == 0) {
        found.parts.push_back(unavailableSource(
            m_gpu.loadProblem({Phrase::tr("NVML does not give the load of this GPU."),
                               Phrase::tr("It gives none while the GPU is split with MIG, or for some older GPUs.")})));
    }
    return found;
}

void NvidiaCollector::select(const Wanted& wanted)
{
    m_lastJoules.reset();
    // Starting the library can take seconds, so it is done here and not within a read.
    const Timestamp now = BootClock::now();
    followSleep(wantsAny(wanted) ? m_gpu.sleep->state(now) : GpuSleep::State::LeftAlone, now);
}

void NvidiaCollector::followSleep(GpuSleep::State state, Timestamp now)
{
    if (state != GpuSleep::State::Awake)
        disconnect();
    else if (m_device == nullptr && now >= m_nextAttempt && !connect())
        m_nextAttempt = now + nvmlRetryPause;
}

void NvidiaCollector::sample(Timestamp now, SampleSink& out)
{
    const GpuSleep::State state = m_gpu.sleep->state(now);
    followSleep(state, now);

    for (std::size_t index = 0; index < m_readings.size(); ++index) {
        if (!out.wants(index))
            continue;
        const auto& [counter, query] = m_readings[index];
        const bool isLoad = counter.role == Role::GpuLoad || counter.role == Role::GpuPartLoad;
        const std::optional<double> figure = isLoad && state == GpuSleep::State::Asleep ? 0 : ask(query, now);
        if (counter.kind == Kind::Amount)
            sampleEnergy(index, now, figure, out);
        else
            out.level(index, now, figure);
    }
    if (m_device != nullptr && now - m_lastActivityCheck >= 1s) {
        m_lastActivityCheck = now;
        m_gpu.sleep->noteActivity(now, ask(nvmlLoad(), now));
    }
}

void NvidiaCollector::sampleEnergy(std::size_t counter, Timestamp now, std::optional<double> joules, SampleSink& out)
{
    // The counter moves in steps. Closing an interval between two would give zeros and then a spike.
    constexpr Duration longestStep = 1s;
    if (joules && joules == m_lastJoules) {
        // A board that answers draws power, so a counter that stands still has failed.
        if (now - m_lastEnergyStep >= longestStep)
            out.total(counter, now, std::nullopt);
        return;
    }
    m_lastJoules = joules;
    m_lastEnergyStep = now;
    out.total(counter, now, joules ? std::optional<std::uint64_t>(std::llround(*joules * 1e3)) : std::nullopt,
              {.stepsPerUnit = 1e3});
}

bool NvidiaCollector::connect()
{
    // The library counts its starts, so each GPU's collector makes its own.
    if (m_nvml->call("nvmlInit_v2") != Nvml::Success)
        return false;
    if (m_nvml->call("nvmlDeviceGetHandleByPciBusId_v2", m_gpu.address.c_str(), &m_device) == Nvml::Success &&
        m_device != nullptr)
        return true;
    m_device = nullptr;
    m_nvml->call("nvmlShutdown");
    return false;
}

void NvidiaCollector::disconnect()
{
    if (std::exchange(m_device, nullptr) != nullptr)
        m_nvml->call("nvmlShutdown");
}

std::optional<double> NvidiaCollector::ask(const Query& query, Timestamp now)
{
    double figure = 0;
    const int status = m_device != nullptr ? query(*m_nvml, m_device, figure) : Nvml::Uninitialised;
    if (status == Nvml::GpuLost) {
        disconnect();
        m_nextAttempt = now + nvmlRetryPause;
    }
    return status == Nvml::Success && std::isfinite(figure) ? std::optional(figure) : std::nullopt;
}

} // namespace countertop
