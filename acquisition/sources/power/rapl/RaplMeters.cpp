#include "acquisition/sources/power/rapl/RaplMeters.h"

#include "acquisition/sources/cpu/perf/PerfGroup.h"
#include "acquisition/sources/cpu/perf/SysfsPmu.h"
#include "acquisition/sources/power/rapl/RaplZones.h"
#include "acquisition/text/KernelText.h"

#include <map>

namespace countertop {
namespace {

// A reset looks like a wrap, but for the watts that it implies.
constexpr double absurdWatts = 5000;

/// Powercap's name for the package of each CPU that the PMU is opened on.
std::map<int, std::string> packageNames(const SysRoot& root, const std::vector<int>& cpus)
{
    const auto topology = [&](int cpu, const char* file) {
        return root.text("sys/devices/system/cpu/cpu" + std::to_string(cpu) + "/topology/" + file);
    };
    std::map<int, std::string> names;
    for (const int cpu : cpus) {
        const std::string package = topology(cpu, "physical_package_id");
        const bool hasDies = std::ranges::count_if(cpus, [&](int other) {
                                 return topology(other, "physical_package_id") == package;
                             }) > 1;
        names[cpu] =
            "package-" + (package.empty() ? "0" : package) + (hasDies ? "-die-" + topology(cpu, "die_id") : "");
    }
    return names;
}

std::function<std::optional<std::uint64_t>()> perfTotalReader(PerfEventCode code, int cpu)
{
    return [code, cpu, file = std::make_shared<FileDescriptor>()]() -> std::optional<std::uint64_t> {
        if (!file->isOpen())
            *file = openPerfEvent(code, cpu);
        std::array<std::uint64_t, PerfGroupDecoder::headerWords + 1> words{};
        const bool isWhole = ::read(file->number(), words.data(), sizeof words) == sizeof words;
        return isWhole ? std::optional(words.back()) : std::nullopt;
    };
}

} // namespace

RaplMeters powercapMeters(const SysRoot& root)
{
    RaplMeters found;
    std::shared_ptr<KernelFile> lastFile;
    bool anyOpens = false;
    for (RaplZone& zone : findRaplZones(root)) {
        lastFile = std::make_shared<KernelFile>(root.file(zone.folder / "energy_uj"));
        anyOpens = anyOpens || lastFile->read();
        const TotalRules rules{.stepsPerUnit = 1e6,
                               .wrapsAt = parseCount(root.text(zone.folder / "max_energy_range_uj")),
                               .fastestRate = absurdWatts};
        found.meters.push_back(
            {std::move(zone.counter), [lastFile] { return lastFile->readCount(); }, rules, zone.folder});
    }
    // One zone that opens is enough: the others give gaps, and so do the totals that need them.
    if (anyOpens)
        return found;

    if (!lastFile) {
        return {{},
                Problem{Phrase::tr("This machine shows no RAPL energy counters."),
                        Phrase::tr("Virtual machines and Arm processors have none. On an Intel or AMD machine, run "
                                   "\"sudo modprobe intel_rapl_msr\".")}};
    }
    if (!lastFile->isForbidden())
        return {{}, lastFile->problem()};
    return {{},
            Problem{Phrase::tr("RAPL energy is readable by root only."),
                    Phrase::tr("Run \"sudo chmod a+r /sys/class/powercap/intel-rapl*/energy_uj\". It lasts until the "
                               "next boot, and lets every local user watch the processor's power."),
                    true}};
}

std::vector<RaplMeter> perfPowerMeters(const SysRoot& root)
{
    static const std::map<std::string, std::string> childZones{
        {"energy-cores", "core"}, {"energy-gpu", "uncore"}, {"energy-ram", "dram"}};
    const SysfsPmu pmu = SysfsPmu::find(root, "power");
    if (pmu.events.empty())
        return {};
    const bool isAmd = hasAmdCpu(root);

    std::vector<RaplMeter> meters;
    for (const auto& [cpu, place] : packageNames(root, pmu.cpus)) {
        // An AMD socket has one counter, however many dies it is listed for.
        const std::string package = isAmd ? place.substr(0, place.find("-die-")) : place;
        for (const SysfsPmu::Event& event : pmu.events) {
            Counter counter;
            if (const auto child = childZones.find(event.name); child != childZones.end())
                counter = describeRaplZone(package, child->second, isAmd);
            else if (event.name == "energy-pkg" || event.name == "energy-psys")
                counter = describeRaplZone({}, event.name == "energy-pkg" ? package : "psys", isAmd);
            const auto isSame = [&](const RaplMeter& meter) { return meter.counter.id == counter.id; };
            if (!counter.id.text().empty() && std::ranges::none_of(meters, isSame)) {
                meters.push_back({counter,
                                  perfTotalReader(event.code, cpu),
                                  {.stepsPerUnit = 1 / event.scale, .fastestRate = absurdWatts},
                                  "perf " + std::to_string(cpu)});
            }
        }
    }
    std::ranges::sort(meters, {}, [](const RaplMeter& meter) { return meter.counter.id; });
    return meters;
}

} // namespace countertop
