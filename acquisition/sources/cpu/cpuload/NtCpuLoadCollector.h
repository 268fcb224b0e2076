#pragma once

#include "acquisition/platform/windows/SystemTables.h"
#include "acquisition/sources/cpu/cpuload/TickLoadCollector.h"

namespace countertop {

/// CPU load on Windows. CPUs are numbered through all processor groups.
class NtCpuLoadCollector final : public TickLoadCollector {
public:
    explicit NtCpuLoadCollector(TableReader readProcessors);

private:
    void readTicks(std::vector<std::optional<CpuTicks>>& readings) override;
    Problem problem() const override;

    TableReader m_readProcessors;
};

} // namespace countertop
