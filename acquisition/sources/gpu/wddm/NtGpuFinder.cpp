#include "acquisition/sources/gpu/wddm/NtGpuFinder.h"

#include "acquisition/sensors/Sensor.h"
#include "acquisition/sources/gpu/nvidia/NvidiaFinder.h"
#include "acquisition/sources/gpu/wddm/PdhGpuCollector.h"
#include "acquisition/text/IdParts.h"

#include <array>
#include <cstdio>

namespace countertop {
namespace {

/// A PCI address is spelt as on Linux and by NVML.
std::string adapterAddress(const DisplayAdapter& adapter)
{
    if (!adapter.pci)
        return idPart(adapter.instanceId);
    const auto [bus, address] = *adapter.pci;
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "%04x:%02x:%02x.%x", bus >> 8U, bus & 0xFFU, address >> 16U,
                  address & 0xFFFFU);
    return text.data();
}

} // namespace

NtGpuFinder::NtGpuFinder(std::vector<DisplayAdapter> adapters, PdhOpener openQuery, std::optional<std::string> nvmlFile,
                         NtGpuSurroundings surroundings)
    : m_adapters(std::move(adapters))
    , m_openQuery(std::move(openQuery))
    , m_nvmlFile(std::move(nvmlFile))
    , m_surroundings(std::move(surroundings))
{
}

Discovery NtGpuFinder::discover()
{
    auto scheduler = std::make_unique<PdhGpuCollector>(m_openQuery);
    // Remote desktops and virtual displays are adapters too.
    std::erase_if(m_adapters, [&](const DisplayAdapter& one) { return !one.pci && !scheduler->knows(one); });
    std::ranges::sort(m_adapters, {}, adapterAddress);
    const std::optional<Nvml> library = m_nvmlFile ? Nvml::load(*m_nvmlFile) : std::nullopt;
    // Starting the library wakes every NVIDIA GPU. Unasked, it is taken to serve them all.
    std::optional<NvmlStart> nvml;
    if (library && std::ranges::none_of(m_adapters, [](const auto& one) { return one.isNvidia() && one.isAsleep(); }))
        nvml.emplace(*library);

    Discovery found;
    NvidiaSurroundings nvidia{.gpuCount = m_adapters.size()};
    for (std::size_t number = 0; number < m_adapters.size(); ++number) {
        const DisplayAdapter& adapter = m_adapters[number];
        const GpuIdentity gpu{adapterAddress(adapter), adapter.name, gpuLabel(number, m_adapters.size())};
        const bool hasNvml = nvml ? nvml->device(gpu.address) != nullptr : library && adapter.isNvidia();
        const bool isScheduled = scheduler->knows(adapter);
        const std::shared_ptr<GpuSleep> sleep = followSleep(adapter, isScheduled && !hasNvml);
        if (hasNvml)
            nvidia.gpus.push_back({gpu, sleep});
        else
            found.parts.push_back(std::make_unique<NtGpuSensorFinder>(adapter, gpu, sleep, m_surroundings));

        if (adapter.luid && isScheduled) {
            scheduler->offer(*adapter.luid, gpu, hasNvml, adapter.isAsleep);
        } else if (!hasNvml) {
            found.parts.push_back(unavailableSource(gpu.loadProblem(
                {Phrase::tr("Windows does not give the load of %1.").arg(adapter.name),
                 Phrase::tr("That needs Windows 10 1709 or later, and the driver of the GPU's maker.")})));
        }
    }

    if (m_adapters.empty()) {
        nvidia.withoutAny = {"gpu", Phrase::tr("GPU"), Topic::GpuLoad,
                             Problem{Phrase::tr("This machine shows no GPU."),
                                     Phrase::tr("If it has one, check that Device Manager lists it as working.")}};
    } else {
        found.source = {"gpu", Phrase::tr("GPU")};
    }
    if (m_nvmlFile)
        found.parts.push_back(std::make_unique<NvidiaFinder>(*m_nvmlFile, std::move(nvidia)));
    found.parts.push_back(std::move(scheduler));
    return found;
}

std::shared_ptr<GpuSleep> NtGpuFinder::followSleep(const DisplayAdapter& adapter, bool goesByEngines) const
{
    // Windows tells neither whether a GPU is able to sleep, nor after how long.
    constexpr Duration timeToFallAsleep = 12s;
    const bool maySleep = adapter.seemsDiscrete() && !adapter.drivesADisplay &&
                          ((m_surroundings.hasBattery && m_adapters.size() > 1) || adapter.isAsleep());
    auto sleep =
        std::make_shared<GpuSleep>(adapter.isAsleep, maySleep ? std::optional(timeToFallAsleep) : std::nullopt);
    if (maySleep && goesByEngines && adapter.luid) {
        // A query of its own, since the load need not be selected.
        const auto engines = std::make_shared<PdhGpuCollector>(m_openQuery);
        if (engines->knows(adapter))
            sleep->watchActivity([engines, luid = *adapter.luid] { return engines->readLoad(luid).value_or(0); });
    }
    return sleep;
}

std::optional<Discovery> NtGpuFinder::fallback() const
{
    if (!m_nvmlFile)
        return Discovery{{"gpu", Phrase::tr("GPU"), Topic::GpuLoad, noAnswerFrom("pdh.dll")}};
    // NVML is the likelier one to hang, and Windows knows the loads without it.
    Discovery found{{"nvidia", Phrase::tr("NVIDIA GPUs"), Topic::Other, noAnswerFrom(*m_nvmlFile)}};
    found.parts.push_back(std::make_unique<NtGpuFinder>(m_adapters, m_openQuery, std::nullopt, m_surroundings));
    return found;
}

} // namespace countertop
