#pragma once

#include "acquisition/core/Collector.h"
#include "acquisition/nt/GpuInstance.h"
#include "acquisition/nt/PdhQuery.h"

namespace countertop {

/// A device of the Display class, which leaves out NPUs and the software renderer.
struct DisplayAdapter {
    struct PciPlace {
        std::uint32_t bus = 0;     ///< Its segment is in the bits above the lowest eight.
        std::uint32_t address = 0; ///< The device in the upper half, the function in the lower.
    };

    std::string instanceId;
    std::string name;
    std::optional<Luid> luid;
    std::optional<PciPlace> pci;
};

/// The GPUs of a Windows machine, each once: through NVML where that serves it, and through the performance counters.
class NtGpuFinder final : public Finder {
public:
    NtGpuFinder(std::vector<DisplayAdapter> adapters, PdhOpener openQuery, std::optional<std::string> nvmlFile);

    Discovery discover() override;
    std::optional<Discovery> fallback() const override;
    std::string whereabouts() const override { return "GPUs " + m_nvmlFile.value_or(""); }

private:
    std::vector<DisplayAdapter> m_adapters;
    PdhOpener m_openQuery;
    std::optional<std::string> m_nvmlFile;
};

} // namespace countertop
