#include "acquisition/sources/system/nt/WindowsMemoryCollector.h"

#include "acquisition/platform/windows/Win32.h"

namespace countertop {

Discovery WindowsMemoryCollector::discover()
{
    const Phrase group = Phrase::tr("Memory");
    return {{"memory", group},
            {{CounterId("memory/used"), Phrase::tr("Memory used"),
              Phrase::tr("All memory less what is available; caches that can be dropped do not count."), group,
              Kind::Level, Unit::Byte},
             {CounterId("memory/available"), Phrase::tr("Memory available"),
              Phrase::tr("Free memory, and caches that can be dropped at once."), group, Kind::Level, Unit::Byte}}};
}

void WindowsMemoryCollector::sample(Timestamp now, SampleSink& out)
{
    MEMORYSTATUSEX memory{.dwLength = sizeof memory};
    const bool isKnown = GlobalMemoryStatusEx(&memory) != FALSE && memory.ullAvailPhys <= memory.ullTotalPhys;
    const auto ifKnown = [&](DWORDLONG bytes) {
        return isKnown ? std::optional(static_cast<double>(bytes)) : std::nullopt;
    };
    out.level(0, now, ifKnown(memory.ullTotalPhys - memory.ullAvailPhys));
    out.level(1, now, ifKnown(memory.ullAvailPhys));
}

} // namespace countertop
