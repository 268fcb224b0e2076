#pragma once

#include "acquisition/core/Collector.h"
#include "acquisition/platform/windows/PdhQuery.h"
#include "acquisition/sources/gpu/wddm/NtGpuSensorFinder.h"

namespace countertop {

/// The GPUs of a Windows machine, each once: through NVML where that serves it, or else through its driver, and through
/// the performance counters.
class NtGpuFinder final : public Finder {
public:
    NtGpuFinder(std::vector<DisplayAdapter> adapters, PdhOpener openQuery, std::optional<std::string> nvmlFile,
                NtGpuSurroundings surroundings = {});

    Discovery discover() override;
    std::optional<Discovery> fallback() const override;
    std::string location() const override { return "GPUs " + m_nvmlFile.value_or(""); }

private:
    std::shared_ptr<GpuSleep> followSleep(const DisplayAdapter& adapter, bool goesByEngines) const;

    std::vector<DisplayAdapter> m_adapters;
    PdhOpener m_openQuery;
    std::optional<std::string> m_nvmlFile;
    NtGpuSurroundings m_surroundings;
};

} // namespace countertop
