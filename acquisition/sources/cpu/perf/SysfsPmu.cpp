#include "acquisition/sources/cpu/perf/SysfsPmu.h"

#include "acquisition/sources/cpu/perf/PerfGroup.h"
#include "acquisition/text/Integers.h"
#include "acquisition/text/KernelText.h"

#include <charconv>

namespace countertop {
namespace {

/// Of "event=0x02" or "config=0x1000".
std::optional<std::uint64_t> parseEventNumber(std::string_view text)
{
    const std::size_t digits = text.find("=0x");
    if (digits == std::string_view::npos || (!text.starts_with("event=") && !text.starts_with("config=")))
        return std::nullopt;
    return parseWhole<std::uint64_t>(text.substr(digits + 3), 16);
}

} // namespace

SysfsPmu SysfsPmu::find(const SysRoot& root, const std::string& name)
{
    const std::filesystem::path folder = "sys/bus/event_source/devices/" + name;
    const auto type = root.isThisMachine() ? parseCount(root.text(folder / "type")) : std::nullopt;
    if (!type)
        return {};

    SysfsPmu pmu{parseCpuList(root.text(folder / "cpumask")), {}};
    if (pmu.cpus.empty())
        pmu.cpus = {0};
    for (const std::string& event : root.list(folder / "events")) {
        const auto number = parseEventNumber(root.text(folder / "events" / event));
        if (!number)
            continue;
        Event found{event, {static_cast<std::uint32_t>(*type), *number}};
        const std::string scale = root.text(folder / "events" / (event + ".scale"));
        std::from_chars(scale.data(), scale.data() + scale.size(), found.scale);
        if (openPerfEvent(found.code, pmu.cpus.front()).isOpen())
            pmu.events.push_back(std::move(found));
    }
    return pmu;
}

} // namespace countertop
