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

NtGpuFinder::NtGpuFinder(std::vector<DisplayAdapter> adapters, PdhOpener openQuery, std::optional<std::string> nvmlFile)
    : m_adapters(std::move(adapters))
    , m_openQuery(std::move(openQuery))
    , m_nvmlFile(std::move(nvmlFile))
{
}

Discovery NtGpuFinder::discover()
{
    auto scheduler = std::make_unique<PdhGpuCollector>(m_openQuery);
    const auto isScheduled = [&](const DisplayAdapter& one) { return one.luid && scheduler->knows(*one.luid); };
    // Remote desktops and virtual displays are adapters too.
    std::erase_if(m_adapters, [&](const DisplayAdapter& one) { return !one.pci && !isScheduled(one); });
    std::ranges::sort(m_adapters, {}, adapterAddress);
    std::optional<NvmlStart> nvml;
    if (const std::optional<Nvml> library = m_nvmlFile ? Nvml::load(*m_nvmlFile) : std::nullopt)
        nvml.emplace(*library);

    Discovery found;
    NvidiaSurroundings nvidia{.gpuCount = m_adapters.size()};
    for (std::size_t number = 0; number < m_adapters.size(); ++number) {
        const DisplayAdapter& adapter = m_adapters[number];
        const GpuIdentity gpu{adapterAddress(adapter), adapter.name, gpuLabel(number, m_adapters.size())};
        const bool hasNvml = nvml && nvml->device(gpu.address) != nullptr;
        if (hasNvml)
            nvidia.gpus.push_back({gpu});
        else // Intel's integrated GPUs, the only ones with a meter in the package, are on the first bus.
            found.gpus.push_back({adapter.name, adapter.pci && adapter.pci->bus != 0});

        if (adapter.luid && isScheduled(adapter)) {
            scheduler->offer(*adapter.luid, gpu, hasNvml);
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

std::optional<Discovery> NtGpuFinder::fallback() const
{
    if (!m_nvmlFile)
        return Discovery{{"gpu", Phrase::tr("GPU"), Topic::GpuLoad, noAnswerFrom("pdh.dll")}};
    // NVML is the likelier one to hang, and Windows knows the loads without it.
    Discovery found{{"nvidia", Phrase::tr("NVIDIA GPUs"), Topic::Other, noAnswerFrom(*m_nvmlFile)}};
    found.parts.push_back(std::make_unique<NtGpuFinder>(m_adapters, m_openQuery, std::nullopt));
    return found;
}

} // namespace countertop
