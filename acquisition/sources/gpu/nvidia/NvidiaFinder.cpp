#include "acquisition/sources/gpu/nvidia/NvidiaFinder.h"

#include "acquisition/sensors/Sensor.h"
#include "acquisition/sources/gpu/nvidia/NvmlGpm.h"
#include "acquisition/sources/gpu/nvidia/NvmlSensor.h"

namespace countertop {
namespace {

Source nvidiaSource()
{
    return {"nvidia", Phrase::tr("NVIDIA GPUs")};
}

Problem whyNvmlIsNotLoaded([[maybe_unused]] const std::string& library)
{
#ifdef COUNTERTOP_STATIC_AGENT
    return {Phrase::tr("This countertop-agent is linked statically, and cannot load NVIDIA's management library."),
            Phrase::tr("Use the native build of countertop-agent on this machine instead.")};
#else
    return {Phrase::tr("NVIDIA's management library, %1, cannot be loaded.").arg(library),
            Phrase::tr("Install it from your driver's packages; on Debian that is libnvidia-ml1.")};
#endif
}

/// Adds the GPUs that only NVML knows, and the names of all.
void addListedGpus(const Nvml& nvml, std::vector<NvidiaGpu>& gpus, std::size_t labelsTaken)
{
    std::vector<Nvml::Found> listed = nvml.listGpus();
    std::ranges::sort(listed, {}, &Nvml::Found::pciAddress);
    const std::size_t knownBefore = gpus.size();
    for (const Nvml::Found& one : listed) {
        const auto known =
            std::ranges::find(gpus, one.pciAddress, [](const NvidiaGpu& gpu) { return gpu.identity.address; });
        if (known == gpus.end())
            gpus.push_back({{one.pciAddress, one.name.empty() ? "NVIDIA " + one.pciAddress : one.name}});
        else if (!one.name.empty())
            known->identity.model = one.name;
    }
    const std::size_t added = gpus.size() - knownBefore;
    for (std::size_t i = 0; i < added; ++i)
        gpus[knownBefore + i].identity.label = gpuLabel(labelsTaken + i, labelsTaken + added);
}

/// Without a `device`, the GPU is not asked what it supports; whatever it lacks is then a gap.
std::vector<NvmlReading> supportedReadings(const Nvml& nvml, Nvml::Device device, const GpuIdentity& gpu)
{
    std::vector<NvmlReading> readings = possibleNvmlReadings(gpu);
    std::erase_if(readings, [&](const NvmlReading& reading) {
        double ignored = 0;
        return device != nullptr && Nvml::isRefusal(reading.query(nvml, device, ignored));
    });

    // The energy counter and the watts tell of the same joules, so only one feeds the total. Every GPU has the watts.
    const auto board = std::ranges::find_if(readings, [&](const NvmlReading& reading) {
        return !reading.counter.limitOf &&
               (reading.counter.unit == Unit::Watt || (device != nullptr && reading.counter.unit == Unit::Joule));
    });
    if (board == readings.end())
        return readings;
    board->counter.role = Role::DiscreteGpuPower;
    for (NvmlReading& reading : readings) {
        if (reading.counter.limitOf && reading.counter.unit == Unit::Watt)
            reading.counter.limitOf = board->counter.id;
    }
    return readings;
}

void addNvmlSensors(Collectors& sensors, const Nvml& nvml, Nvml::Device device, const NvidiaGpu& gpu,
                    const ProgramOfProcess& programOf)
{
    const auto connection = std::make_shared<NvmlConnection>(nvml, gpu.identity.address, gpu.wakefulness);
    bool hasLoad = false;
    for (NvmlReading& reading : supportedReadings(nvml, device, gpu.identity)) {
        hasLoad = hasLoad || reading.counter.role == Role::GpuLoad;
        sensors.push_back(std::make_unique<NvmlSensor>(connection, std::move(reading)));
    }
    if (device != nullptr && NvmlGpm::isSupported(nvml, device))
        sensors.push_back(std::make_unique<NvmlGpm>(nvml, connection, gpu.identity));
    if (device != nullptr && programOf) {
        auto programs = std::make_unique<NvmlPrograms>(connection, gpu.identity, programOf);
        programs->findPrograms(nvml, device);
        sensors.push_back(std::move(programs));
    }
    if (!hasLoad) {
        sensors.push_back(unavailableSource(gpu.identity.loadProblem(
            {Phrase::tr("NVML does not give the load of this GPU."),
             Phrase::tr("It gives none while the GPU is split with MIG, or for some older GPUs.")})));
    }
}

} // namespace

NvidiaFinder::NvidiaFinder(std::string library, NvidiaSurroundings surroundings)
    : m_library(std::move(library))
    , m_surroundings(std::move(surroundings))
{
}

Discovery NvidiaFinder::discover()
{
    std::vector<NvidiaGpu> gpus = m_surroundings.gpus;
    const std::optional<Nvml> nvml = Nvml::load(m_library);
    if (!nvml)
        return gpus.empty() ? Discovery{m_surroundings.withoutAny} : unusable(whyNvmlIsNotLoaded(m_library));

    // Starting the library wakes every NVIDIA GPU.
    std::optional<NvmlStart> start;
    if (std::ranges::all_of(gpus, [](const NvidiaGpu& gpu) {
            return gpu.wakefulness->state(BootClock::now()) == GpuWakefulness::State::Awake;
        })) {
        const int status = start.emplace(*nvml).status();
        if (status == Nvml::Success) {
            addListedGpus(*nvml, gpus, m_surroundings.gpuCount);
        } else if (status != Nvml::NoDriver || !gpus.empty()) { // The library is often installed without a GPU.
            return unusable(
                {Phrase::tr("NVIDIA's management library does not start (status %1).").arg(std::to_string(status)),
                 Phrase::tr("Check that nvidia-smi works. After an update of the driver, reboot.")});
        }
    }

    Discovery found{gpus.empty() ? m_surroundings.withoutAny : nvidiaSource()};
    for (const NvidiaGpu& gpu : gpus) {
        if (start && start->isOutOfReach(gpu.identity.address)) {
            found.parts.push_back(unavailableSource(gpu.identity.loadProblem(
                {Phrase::tr("The GPU at %1 is out of this process's reach, so it is in no total.")
                     .arg(gpu.identity.address),
                 Phrase::tr(
                     "A container or a batch job reaches only the GPUs that it was given; ask for it there.")})));
        } else {
            addNvmlSensors(found.parts, *nvml, start ? start->device(gpu.identity.address) : nullptr, gpu,
                           m_surroundings.programOf);
        }
        found.gpus.push_back({gpu.identity.model, true});
    }
    return found;
}

std::optional<Discovery> NvidiaFinder::fallback() const
{
    return unusable(noAnswerFrom(m_library));
}

Discovery NvidiaFinder::unusable(const Problem& problem) const
{
    Discovery found;
    for (const NvidiaGpu& gpu : m_surroundings.gpus) {
        found.parts.push_back(unavailableSource(gpu.identity.loadProblem(problem)));
        found.gpus.push_back({gpu.identity.model, true});
    }
    if (found.gpus.empty())
        found.source = {nvidiaSource().id, nvidiaSource().name, Topic::GpuLoad, problem};
    return found;
}

} // namespace countertop
