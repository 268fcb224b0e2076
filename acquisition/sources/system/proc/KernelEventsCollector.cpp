#include "acquisition/sources/system/proc/KernelEventsCollector.h"

#include "acquisition/core/KernelEvents.h"
#include "acquisition/text/KernelText.h"

namespace countertop {

KernelEventsCollector::KernelEventsCollector(const SysRoot& root)
    : m_stat{root.file("proc/stat"), {}}
    , m_vmstat{root.file("proc/vmstat", KernelFile::Delivery::PageByPage), {}}
{
}

Discovery KernelEventsCollector::discover()
{
    Discovery found{kernelEventsSource(), {}};
    const auto offer = [&](Table& table, std::string_view key, const char* id, Phrase name, Phrase description) {
        if (!countAfter(table.file.read().value_or(""), key))
            return;
        table.events.push_back({found.counters.size(), key});
        found.counters.push_back(kernelEventCounter(id, std::move(name), std::move(description)));
    };

    offer(m_stat, "ctxt ", "kernel/context-switches", Phrase::tr("Context switches (/proc)"),
          Phrase::tr("Switches from one task to another on all CPUs, from /proc/stat."));
    offer(m_vmstat, "pgfault ", "kernel/page-faults", Phrase::tr("Page faults (/proc)"),
          Phrase::tr("Minor and major page faults, from /proc/vmstat. It includes those that the kernel takes on a "
                     "program's behalf, which perf events leave out."));
    offer(m_vmstat, "pgmajfault ", "kernel/major-faults", Phrase::tr("Major faults (/proc)"),
          Phrase::tr("Page faults that had to wait for a disk, from /proc/vmstat."));
    offer(m_stat, "intr ", "kernel/interrupts", Phrase::tr("Interrupts"),
          Phrase::tr("Hardware interrupts on all CPUs, from /proc/stat."));
    offer(m_stat, "softirq ", "kernel/soft-interrupts", Phrase::tr("Soft interrupts"),
          Phrase::tr("Deferred work such as timers and network packets, from /proc/stat."));
    offer(m_stat, "processes ", "kernel/forks", Phrase::tr("Forks"),
          Phrase::tr("Processes and threads started, from /proc/stat."));

    if (found.counters.empty())
        found.source.problem = m_stat.file.problem();
    return found;
}

void KernelEventsCollector::sample(Timestamp now, SampleSink& out)
{
    for (Table* table : {&m_stat, &m_vmstat}) {
        if (std::ranges::none_of(table->events, [&](const Event& event) { return out.wants(event.counter); }))
            continue;
        const std::string_view text = table->file.read().value_or("");
        for (const Event& event : table->events) {
            if (out.wants(event.counter))
                out.total(event.counter, now, countAfter(text, event.key));
        }
    }
}

} // namespace countertop
