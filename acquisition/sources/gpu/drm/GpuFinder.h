#pragma once

#include "acquisition/platform/linux/LinuxFinder.h"

namespace countertop {

struct Gpu;

/// Without what their drivers' code adds.
std::vector<Gpu> findGpusInSysfs(const SysRoot& root);

/// The name of a process by the number that a GPU's library gives; null where those numbers are not ours.
std::function<std::string(unsigned pid)> programNames(const SysRoot& root);

/// Every GPU of a machine, each with what its driver gives. It neither wakes a GPU nor keeps one awake.
class GpuFinder final : public LinuxFinder {
public:
    enum class Clients : std::uint8_t { Scanned, Skipped };

    explicit GpuFinder(SysRoot root, std::string nvmlFile = "libnvidia-ml.so.1", Clients clients = Clients::Scanned);

    Discovery discover() override;
    std::optional<Discovery> fallback() const override;
    std::string location() const override;

private:
    std::string m_nvmlFile;
    Clients m_clients;
};

} // namespace countertop
