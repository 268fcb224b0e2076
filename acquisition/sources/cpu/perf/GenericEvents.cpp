#include "acquisition/sources/cpu/perf/GenericEvents.h"

#include <linux/perf_event.h>

#include <array>

namespace countertop {
namespace {

/// Headers before Linux 5.13 lack PERF_COUNT_SW_CGROUP_SWITCHES.
constexpr std::uint64_t cgroupSwitchesConfig = 11;

class GenericEventTable {
public:
    /// Each of the calls below it changes the event that was added last.
    GenericEventTable& add(PerfEventCode code, const std::string& perfName, Phrase name, Phrase description)
    {
        const bool isSoftware = code.type == PERF_TYPE_SOFTWARE;
        PerfEvent event{eventCounter(perfName, std::move(description),
                                     isSoftware ? Phrase::tr("Software events") : Phrase::tr("Hardware events")),
                        isSoftware ? PerfEvent::Origin::Software : PerfEvent::Origin::Core};
        event.counter.name = std::move(name);
        event.genericName = perfName;
        // They compete for nothing, and one group takes one read.
        event.family = isSoftware ? "software" : "";
        m_events.push_back({code, std::move(event)});
        return *this;
    }

    GenericEventTable& alias(const std::string& name)
    {
        m_events.back().otherNames.push_back(name);
        return *this;
    }

    GenericEventTable& onArm(const std::string& name)
    {
        m_events.back().armName = name;
        return *this;
    }

    /// The picker shows it under the first set that it is put in.
    GenericEventTable& inSet(const std::string& set, Phrase title)
    {
        Counter& counter = m_events.back().event.counter;
        if (counter.sets.empty())
            counter.group = std::move(title);
        counter.sets.push_back(set);
        return *this;
    }

    GenericEventTable& inRatio(const std::string& family, const std::string& ratio = {})
    {
        m_events.back().event.family = family;
        m_events.back().event.ratio = ratio;
        return *this;
    }

    GenericEventTable& inKernel()
    {
        m_events.back().event.modes = PerfEvent::Modes::KernelOnly;
        return *this;
    }

    GenericEventTable& asClock()
    {
        PerfEvent& event = m_events.back().event;
        event.modes = PerfEvent::Modes::Inseparable;
        event.counter.unit = Unit::Second;
        event.unitsPerStep = 1e-9;
        // A clock has a PMU of its own, and does not start when it joins a group that is running.
        event.family.clear();
        return *this;
    }

    std::vector<GenericEvent> take() { return std::move(m_events); }

private:
    std::vector<GenericEvent> m_events;
};

void addGenericHardwareEvents(GenericEventTable& table)
{
    constexpr std::uint32_t type = PERF_TYPE_HARDWARE;
    const Phrase ipc = Phrase::tr("Instructions per cycle");
    const Phrase stalls = Phrase::tr("Stalls");
    const Phrase branches = Phrase::tr("Branches");
    const Phrase caches = Phrase::tr("Caches");

    table.add({type, PERF_COUNT_HW_INSTRUCTIONS}, "instructions", Phrase::tr("Instructions"),
              Phrase::tr("Instructions retired."));
    table.onArm("inst_retired").inSet("ipc", ipc).inRatio("cycles", "ipc");
    table.add({type, PERF_COUNT_HW_CPU_CYCLES}, "cycles", Phrase::tr("Cycles"),
              Phrase::tr("Clock cycles while a CPU was not halted."));
    table.alias("cpu-cycles").onArm("cpu_cycles").inSet("ipc", ipc).inSet("stalls", stalls).inRatio("cycles", "ipc");
    table.add({type, PERF_COUNT_HW_STALLED_CYCLES_FRONTEND}, "stalled-cycles-frontend", Phrase::tr("Front-end stalls"),
              Phrase::tr("Cycles in which no instruction was issued."));
    table.alias("idle-cycles-frontend").onArm("stall_frontend").inSet("stalls", stalls).inRatio("cycles", "stalls");
    table.add({type, PERF_COUNT_HW_STALLED_CYCLES_BACKEND}, "stalled-cycles-backend", Phrase::tr("Back-end stalls"),
              Phrase::tr("Cycles in which no instruction was retired."));
    table.alias("idle-cycles-backend").onArm("stall_backend").inSet("stalls", stalls).inRatio("cycles", "stalls");
    table.add({type, PERF_COUNT_HW_BRANCH_INSTRUCTIONS}, "branches", Phrase::tr("Branches"),
              Phrase::tr("Branch instructions retired."));
    table.alias("branch-instructions").onArm("br_retired").inSet("branches", branches).inRatio("branches");
    table.add({type, PERF_COUNT_HW_BRANCH_MISSES}, "branch-misses", Phrase::tr("Branch misses"),
              Phrase::tr("Branches that were mispredicted."));
    table.onArm("br_mis_pred").inSet("branches", branches).inRatio("branches");
    table.add({type, PERF_COUNT_HW_CACHE_REFERENCES}, "cache-references", Phrase::tr("Cache references"),
              Phrase::tr("Accesses to a cache, on most CPUs the last level."));
    table.onArm("l1d_cache").inSet("caches", caches).inRatio("cache");
    table.add({type, PERF_COUNT_HW_CACHE_MISSES}, "cache-misses", Phrase::tr("Cache misses"),
              Phrase::tr("Cache references that missed."));
    table.onArm("l1d_cache_refill").inSet("caches", caches).inRatio("cache");
    table.add({type, PERF_COUNT_HW_REF_CPU_CYCLES}, "ref-cycles", Phrase::tr("Reference cycles"),
              Phrase::tr("Cycles at a fixed rate, whatever the clock speed."));
    table.add({type, PERF_COUNT_HW_BUS_CYCLES}, "bus-cycles", Phrase::tr("Bus cycles"),
              Phrase::tr("Cycles of the bus clock."));
    table.onArm("bus_cycles");
}

struct GenericCache {
    perf_hw_cache_id id;
    std::vector<std::string> names; ///< The usual one first.
    Phrase accesses;
    Phrase misses;
    std::string set; ///< Of its loads.
    bool hasStores = true;
    bool hasPrefetches = true;
};

struct GenericCacheOperation {
    perf_hw_cache_op_id id;
    std::string accessSuffix;
    std::string missSuffix;
    Phrase accessName;
    Phrase missName;
};

void addGenericCacheEvent(GenericEventTable& table, const GenericCache& cache, const GenericCacheOperation& operation,
                          perf_hw_cache_op_result_id result)
{
    const bool isMiss = result == PERF_COUNT_HW_CACHE_RESULT_MISS;
    const std::string& suffix = isMiss ? operation.missSuffix : operation.accessSuffix;
    const std::string& name = cache.names.front();
    const std::uint64_t config =
        std::uint64_t{cache.id} | (std::uint64_t{operation.id} << 8U) | (std::uint64_t{result} << 16U);
    table.add({PERF_TYPE_HW_CACHE, config}, name + suffix,
              (isMiss ? operation.missName : operation.accessName).arg(name), isMiss ? cache.misses : cache.accesses);
    table.inRatio(name + operation.accessSuffix);
    for (const std::string& other : std::span(cache.names).subspan(1))
        table.alias(other + suffix);
    if (operation.id == PERF_COUNT_HW_CACHE_OP_READ && !cache.set.empty())
        table.inSet(cache.set, cache.set == "tlb" ? Phrase::tr("Address translation") : Phrase::tr("Caches"));
}

void addGenericCacheEvents(GenericEventTable& table)
{
    const std::array<GenericCache, 7> caches{{
        {PERF_COUNT_HW_CACHE_L1D,
         {"L1-dcache", "l1-d", "l1d", "L1-data"},
         Phrase::tr("Accesses to the level 1 data cache."),
         Phrase::tr("Misses in the level 1 data cache."),
         "caches"},
        {PERF_COUNT_HW_CACHE_L1I,
         {"L1-icache", "l1-i", "l1i", "L1-instruction"},
         Phrase::tr("Accesses to the level 1 instruction cache."),
         Phrase::tr("Misses in the level 1 instruction cache."),
         "caches",
         false},
        {PERF_COUNT_HW_CACHE_LL,
         {"LLC"},
         Phrase::tr("Accesses to the last-level cache."),
         Phrase::tr("Misses in the last-level cache."),
         "caches"},
        {PERF_COUNT_HW_CACHE_DTLB,
         {"dTLB", "d-tlb", "Data-TLB"},
         Phrase::tr("Lookups in the data TLB."),
         Phrase::tr("Misses in the data TLB."),
         "tlb"},
        {PERF_COUNT_HW_CACHE_ITLB,
         {"iTLB", "i-tlb", "Instruction-TLB"},
         Phrase::tr("Lookups in the instruction TLB."),
         Phrase::tr("Misses in the instruction TLB."),
         "tlb",
         false,
         false},
        {PERF_COUNT_HW_CACHE_BPU,
         {"branch", "bpu", "btb", "bpc"},
         Phrase::tr("Lookups in the branch predictor."),
         Phrase::tr("Misses in the branch predictor."),
         "",
         false,
         false},
        {PERF_COUNT_HW_CACHE_NODE,
         {"node"},
         Phrase::tr("Accesses that went to memory."),
         Phrase::tr("Accesses that went to another NUMA node's memory."),
         ""},
    }};
    const std::array<GenericCacheOperation, 3> operations{{
        {PERF_COUNT_HW_CACHE_OP_READ, "-loads", "-load-misses", Phrase::tr("%1 loads"), Phrase::tr("%1 load misses")},
        {PERF_COUNT_HW_CACHE_OP_WRITE, "-stores", "-store-misses", Phrase::tr("%1 stores"),
         Phrase::tr("%1 store misses")},
        {PERF_COUNT_HW_CACHE_OP_PREFETCH, "-prefetches", "-prefetch-misses", Phrase::tr("%1 prefetches"),
         Phrase::tr("%1 prefetch misses")},
    }};
    for (const GenericCache& cache : caches) {
        for (const GenericCacheOperation& operation : operations) {
            if ((operation.id == PERF_COUNT_HW_CACHE_OP_WRITE && !cache.hasStores) ||
                (operation.id == PERF_COUNT_HW_CACHE_OP_PREFETCH && !cache.hasPrefetches))
                continue;
            addGenericCacheEvent(table, cache, operation, PERF_COUNT_HW_CACHE_RESULT_ACCESS);
            addGenericCacheEvent(table, cache, operation, PERF_COUNT_HW_CACHE_RESULT_MISS);
        }
    }
}

void addGenericSoftwareEvents(GenericEventTable& table)
{
    constexpr std::uint32_t type = PERF_TYPE_SOFTWARE;
    const Phrase scheduler = Phrase::tr("Scheduler");

    table.add({type, PERF_COUNT_SW_CONTEXT_SWITCHES}, "context-switches", Phrase::tr("Context switches"),
              Phrase::tr("Switches from one task to another."));
    table.alias("cs").inKernel().inSet("scheduler", scheduler);
    table.add({type, PERF_COUNT_SW_PAGE_FAULTS}, "page-faults", Phrase::tr("Page faults"),
              Phrase::tr("Accesses to memory that the kernel first had to map."));
    table.alias("faults");
    table.add({type, PERF_COUNT_SW_PAGE_FAULTS_MIN}, "minor-faults", Phrase::tr("Minor page faults"),
              Phrase::tr("Page faults that needed no disk."));
    table.add({type, PERF_COUNT_SW_PAGE_FAULTS_MAJ}, "major-faults", Phrase::tr("Major page faults"),
              Phrase::tr("Page faults that had to wait for a disk."));
    table.add({type, PERF_COUNT_SW_CPU_MIGRATIONS}, "cpu-migrations", Phrase::tr("CPU migrations"),
              Phrase::tr("Moves of a task to another CPU."));
    table.alias("migrations").inKernel().inSet("scheduler", scheduler);
    table.add({type, PERF_COUNT_SW_ALIGNMENT_FAULTS}, "alignment-faults", Phrase::tr("Alignment faults"),
              Phrase::tr("Unaligned accesses that the kernel had to fix; x86 has none."));
    table.add({type, PERF_COUNT_SW_EMULATION_FAULTS}, "emulation-faults", Phrase::tr("Emulation faults"),
              Phrase::tr("Instructions that the kernel had to emulate."));
    table.add({type, cgroupSwitchesConfig}, "cgroup-switches", Phrase::tr("Control group switches"),
              Phrase::tr("Switches to a task of another control group."));
    table.inKernel().inSet("scheduler", scheduler);
    table.add({type, PERF_COUNT_SW_TASK_CLOCK}, "task-clock", Phrase::tr("Task clock"),
              Phrase::tr("Time on a CPU. Unless a process is counted, idle time is a part of it."));
    table.asClock().inSet("scheduler", scheduler);
    table.add({type, PERF_COUNT_SW_CPU_CLOCK}, "cpu-clock", Phrase::tr("CPU clock time"),
              Phrase::tr("Time by each CPU's own clock. Unless a process is counted, idle time is a part of it."));
    table.asClock();
}

} // namespace

std::vector<GenericEvent> genericEvents()
{
    GenericEventTable table;
    addGenericHardwareEvents(table);
    addGenericCacheEvents(table);
    addGenericSoftwareEvents(table);
    return table.take();
}

} // namespace countertop
