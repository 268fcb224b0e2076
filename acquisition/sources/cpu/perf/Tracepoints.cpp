#include "acquisition/sources/cpu/perf/Tracepoints.h"

#include "acquisition/text/KernelText.h"

#include <linux/perf_event.h>

#include <algorithm>

namespace countertop {

Tracepoints::Tracepoints(SysRoot root)
    : m_root(std::move(root))
    , m_folder("sys/kernel/tracing")
{
    // Looking under debugfs mounts tracefs there, which is where older systems have it.
    if (!m_root.exists(m_folder / "events") && m_root.exists("sys/kernel/debug/tracing/events"))
        m_folder = "sys/kernel/debug/tracing";
}

std::optional<Problem> Tracepoints::problem() const
{
    if (m_root.refusalOf(m_folder / "available_events")) {
        return Problem{Phrase::tr("The kernel's list of tracepoints is closed to this user."),
                       Phrase::tr("Count them as root."), true};
    }
    if (!m_root.exists(m_folder / "events")) {
        return Problem{Phrase::tr("Tracepoints need tracefs, which is not mounted."),
                       Phrase::tr("Run \"sudo mount -t tracefs nodev /sys/kernel/tracing\".")};
    }
    return std::nullopt;
}

std::vector<std::string> Tracepoints::names() const
{
    std::vector<std::string> all = splitSpelling(m_root.text(m_folder / "available_events"), '\n');
    std::erase(all, "");
    std::ranges::sort(all);
    return all;
}

std::optional<PerfEvent> Tracepoints::find(const std::string& subsystem, const std::string& name) const
{
    const auto id = parseCount(m_root.text(m_folder / ("events/" + subsystem + '/' + name + "/id")));
    if (!id)
        return std::nullopt;
    return PerfEvent{.counter = counterOf(subsystem + ':' + name),
                     .origin = PerfEvent::Origin::Tracepoint,
                     .modes = PerfEvent::Modes::KernelOnly,
                     .encodings = {PerfEncoding{{PmuShare{{PERF_TYPE_TRACEPOINT, *id}}}}}};
}

Counter Tracepoints::counterOf(const std::string& name)
{
    // A few, such as sched_stat_runtime, add a quantity of their own each time.
    return eventCounter(name, Phrase::tr("What the kernel's tracepoint %1 counts: as a rule, its hits.").arg(name),
                        Phrase::tr("Tracepoints of %1").arg(name.substr(0, name.find(':'))));
}

} // namespace countertop
