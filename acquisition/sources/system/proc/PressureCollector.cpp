#include "acquisition/sources/system/proc/PressureCollector.h"

#include "acquisition/text/KernelText.h"

namespace countertop {

std::optional<std::uint64_t> PressureCollector::Stall::readMicroseconds()
{
    constexpr std::string_view key = "total=";
    const std::string_view fields = lineAfter(file.read().value_or(""), line).value_or("");
    const std::size_t at = fields.find(key);
    return at == std::string_view::npos ? std::nullopt : parseCount(fields.substr(at + key.size()));
}

PressureCollector::PressureCollector(SysRoot root)
    : m_root(std::move(root))
{
}

Discovery PressureCollector::discover()
{
    Discovery found{{"pressure", Phrase::tr("Pressure")}, {}};
    const auto offer = [&](const std::string& resource, const char* line, Phrase name, Phrase description) {
        Stall stall{m_root.file("proc/pressure/" + resource), line, {}};
        if (!stall.readMicroseconds())
            return;
        m_stalls.push_back(std::move(stall));
        found.counters.push_back({.id = CounterId("pressure/" + resource + "/" + line),
                                  .name = std::move(name),
                                  .description = std::move(description),
                                  .group = found.source.name,
                                  .unit = Unit::Percent});
    };

    // The CPU's "full" line is undefined for a whole machine and always reads 0.
    offer("cpu", "some", Phrase::tr("Waiting for a CPU"),
          Phrase::tr("The share of time that some task was ready to run but had no CPU."));
    offer("memory", "some", Phrase::tr("Waiting for memory"),
          Phrase::tr("The share of time that some task was stalled on memory."));
    offer("memory", "full", Phrase::tr("All waiting for memory"),
          Phrase::tr("The share of time that every active task was stalled on memory."));
    offer("io", "some", Phrase::tr("Waiting for I/O"),
          Phrase::tr("The share of time that some task was stalled on I/O."));
    offer("io", "full", Phrase::tr("All waiting for I/O"),
          Phrase::tr("The share of time that every active task was stalled on I/O."));

    if (found.counters.empty()) {
        found.source.problem = {Phrase::tr("This kernel does not report stalls in /proc/pressure."),
                                Phrase::tr("It needs Linux 4.20 or later with CONFIG_PSI, and on some systems psi=1 "
                                           "on the kernel's command line.")};
    }
    return found;
}

void PressureCollector::select(const Wanted& wanted)
{
    for (std::size_t counter = 0; counter < m_stalls.size(); ++counter) {
        if (!wanted[counter])
            m_stalls[counter].total.forget();
    }
}

void PressureCollector::sample(Timestamp now, SampleSink& out)
{
    for (std::size_t counter = 0; counter < m_stalls.size(); ++counter) {
        if (!out.wants(counter))
            continue;
        Stall& stall = m_stalls[counter];
        if (const auto stalled = stall.total.advance(now, stall.readMicroseconds())) {
            // The kernel stamps its total a moment after we stamp the tick, which can take a full stall past 100 %.
            const double share = static_cast<double>(stalled->steps) / 1e6 / toSeconds(stalled->span.length());
            out.add(counter, {stalled->span, asPercent(std::min(share, 1.0))});
        }
    }
}

} // namespace countertop
