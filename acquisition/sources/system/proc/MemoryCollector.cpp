#include "acquisition/sources/system/proc/MemoryCollector.h"

#include "acquisition/text/KernelText.h"

namespace countertop {

std::optional<double> MemoryCollector::Formula::bytesIn(std::string_view meminfo) const
{
    const auto whole = countAfter(meminfo, key);
    const auto part = minusKey.empty() ? std::optional<std::uint64_t>(0) : countAfter(meminfo, minusKey);
    if (!whole || !part || *part > *whole)
        return std::nullopt;
    // The file says "kB" and means KiB.
    return static_cast<double>(*whole - *part) * 1024;
}

MemoryCollector::MemoryCollector(const SysRoot& root)
    : m_meminfo(root.file("proc/meminfo"))
{
}

Discovery MemoryCollector::discover()
{
    Discovery found{{"memory", Phrase::tr("Memory")}, {}};
    const std::string_view meminfo = m_meminfo.read().value_or("");
    const auto offer = [&](Formula formula, const char* id, Phrase name, Phrase description) {
        if (!formula.bytesIn(meminfo))
            return;
        m_formulas.push_back(formula);
        found.counters.push_back({.id = CounterId(id),
                                  .name = std::move(name),
                                  .description = std::move(description),
                                  .group = found.source.name,
                                  .unit = Unit::Byte});
    };

    offer({"MemTotal:", "MemAvailable:"}, "memory/used", Phrase::tr("Memory used"),
          Phrase::tr("All memory less what is available; caches that can be dropped do not count."));
    offer({"MemAvailable:"}, "memory/available", Phrase::tr("Memory available"),
          Phrase::tr("The kernel's estimate of what programs could still take without swapping."));
    offer({"Cached:"}, "memory/cached", Phrase::tr("Page cache"),
          Phrase::tr("Files held in memory, tmpfs and shared memory included."));
    offer({"Dirty:"}, "memory/dirty", Phrase::tr("Dirty pages"), Phrase::tr("Data that waits to be written to disk."));
    offer({"SwapTotal:", "SwapFree:"}, "memory/swap-used", Phrase::tr("Swap used"), Phrase::tr("Swap space in use."));

    if (found.counters.empty())
        found.source.problem = m_meminfo.problem();
    return found;
}

void MemoryCollector::sample(Timestamp now, SampleSink& out)
{
    const std::string_view meminfo = m_meminfo.read().value_or("");
    for (std::size_t counter = 0; counter < m_formulas.size(); ++counter) {
        if (out.wants(counter))
            out.level(counter, now, m_formulas[counter].bytesIn(meminfo));
    }
}

} // namespace countertop
