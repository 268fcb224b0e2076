#pragma once

#include "acquisition/platform/linux/SysRoot.h"
#include "acquisition/sources/cpu/cpuload/TickLoadCollector.h"

namespace countertop {

/// Reads the columns after a line's label in /proc/stat.
std::optional<CpuTicks> parseCpuTicks(std::string_view columns);

/// The load of each CPU and of all together, from /proc/stat.
class CpuLoadCollector final : public TickLoadCollector {
public:
    explicit CpuLoadCollector(const SysRoot& root);

private:
    void readTicks(std::vector<std::optional<CpuTicks>>& readings) override;
    Problem problem() const override { return m_stat.problem(); }

    KernelFile m_stat;
};

} // namespace countertop
