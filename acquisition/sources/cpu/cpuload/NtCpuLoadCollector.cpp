#include "acquisition/sources/cpu/cpuload/NtCpuLoadCollector.h"

namespace countertop {

NtCpuLoadCollector::NtCpuLoadCollector(TableReader readProcessors)
    : TickLoadCollector({.tick = 15'625us, .step = 100ns})
    , m_readProcessors(std::move(readProcessors))
{
}

void NtCpuLoadCollector::readTicks(std::vector<std::optional<CpuTicks>>& readings)
{
    const Bytes table = m_readProcessors();
    const std::size_t cpus = table.size() / ProcessorRow::size;
    readings.resize(std::max(readings.size(), cpus));
    for (std::size_t cpu = 0; cpu < cpus; ++cpu) {
        const Bytes row = table.subspan(cpu * ProcessorRow::size);
        const auto idle = numberAt<std::uint64_t>(row, ProcessorRow::idleTimeAt);
        // Kernel time includes idle time.
        const auto all = numberAt<std::uint64_t>(row, ProcessorRow::kernelTimeAt) +
                         numberAt<std::uint64_t>(row, ProcessorRow::userTimeAt);
        if (all >= idle)
            readings[cpu] = {.busy = all - idle, .idle = idle};
    }
}

Problem NtCpuLoadCollector::problem() const
{
    return {Phrase::tr("Windows does not give the times of all its CPUs."),
            Phrase::tr("Run the agent outside any sandbox or compatibility mode.")};
}

} // namespace countertop
