#include "acquisition/perf/PerfEvents.h"

#include <linux/perf_event.h>

namespace countertop {
namespace {

PerfEvent perfEvent(PerfEventCode code, const std::string& perfName, Phrase name, Phrase description)
{
    return {code,
            {.id = CounterId("perf/" + perfName),
             .name = std::move(name),
             .description = std::move(description),
             .group = code.type == PERF_TYPE_SOFTWARE ? Phrase::tr("Software events") : Phrase::tr("Hardware events"),
             .kind = Kind::Amount,
             .role = Role::CpuEvent}};
}

} // namespace

std::vector<PerfEvent> softwarePerfEvents()
{
    constexpr std::uint32_t type = PERF_TYPE_SOFTWARE;
    return {
        perfEvent({type, PERF_COUNT_SW_CONTEXT_SWITCHES}, "context-switches", Phrase::tr("Context switches"),
                  Phrase::tr("Switches from one task to another, on all CPUs.")),
        perfEvent({type, PERF_COUNT_SW_PAGE_FAULTS}, "page-faults", Phrase::tr("Page faults"),
                  Phrase::tr("Accesses to memory that the kernel first had to map.")),
        perfEvent({type, PERF_COUNT_SW_PAGE_FAULTS_MIN}, "minor-faults", Phrase::tr("Minor page faults"),
                  Phrase::tr("Page faults that needed no disk.")),
        perfEvent({type, PERF_COUNT_SW_PAGE_FAULTS_MAJ}, "major-faults", Phrase::tr("Major page faults"),
                  Phrase::tr("Page faults that had to wait for a disk.")),
        perfEvent({type, PERF_COUNT_SW_CPU_MIGRATIONS}, "cpu-migrations", Phrase::tr("CPU migrations"),
                  Phrase::tr("Moves of a task to another CPU.")),
        perfEvent({type, PERF_COUNT_SW_ALIGNMENT_FAULTS}, "alignment-faults", Phrase::tr("Alignment faults"),
                  Phrase::tr("Unaligned accesses that the kernel had to fix; x86 has none.")),
        perfEvent({type, PERF_COUNT_SW_EMULATION_FAULTS}, "emulation-faults", Phrase::tr("Emulation faults"),
                  Phrase::tr("Instructions that the kernel had to emulate.")),
    };
}

std::vector<PerfEvent> hardwarePerfEvents()
{
    constexpr std::uint32_t type = PERF_TYPE_HARDWARE;
    return {
        perfEvent({type, PERF_COUNT_HW_INSTRUCTIONS}, "instructions", Phrase::tr("Instructions"),
                  Phrase::tr("Instructions retired, on all CPUs.")),
        perfEvent({type, PERF_COUNT_HW_CPU_CYCLES}, "cycles", Phrase::tr("Cycles"),
                  Phrase::tr("Clock cycles of all CPUs while they were not halted.")),
        perfEvent({type, PERF_COUNT_HW_REF_CPU_CYCLES}, "ref-cycles", Phrase::tr("Reference cycles"),
                  Phrase::tr("Cycles at a fixed rate, whatever the clock speed.")),
        perfEvent({type, PERF_COUNT_HW_BUS_CYCLES}, "bus-cycles", Phrase::tr("Bus cycles"),
                  Phrase::tr("Cycles of the bus clock.")),
        perfEvent({type, PERF_COUNT_HW_CACHE_REFERENCES}, "cache-references", Phrase::tr("Cache references"),
                  Phrase::tr("Accesses to a cache, on most CPUs the last level.")),
        perfEvent({type, PERF_COUNT_HW_CACHE_MISSES}, "cache-misses", Phrase::tr("Cache misses"),
                  Phrase::tr("Cache references that missed.")),
        perfEvent({type, PERF_COUNT_HW_BRANCH_INSTRUCTIONS}, "branches", Phrase::tr("Branches"),
                  Phrase::tr("Branch instructions retired.")),
        perfEvent({type, PERF_COUNT_HW_BRANCH_MISSES}, "branch-misses", Phrase::tr("Branch misses"),
                  Phrase::tr("Branches that were mispredicted.")),
        perfEvent({type, PERF_COUNT_HW_STALLED_CYCLES_FRONTEND}, "stalled-cycles-frontend",
                  Phrase::tr("Front-end stalls"), Phrase::tr("Cycles in which no instruction was issued.")),
        perfEvent({type, PERF_COUNT_HW_STALLED_CYCLES_BACKEND}, "stalled-cycles-backend", Phrase::tr("Back-end stalls"),
                  Phrase::tr("Cycles in which no instruction was retired.")),
    };
}

} // namespace countertop
