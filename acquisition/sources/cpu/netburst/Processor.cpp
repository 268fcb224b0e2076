#include "acquisition/sources/cpu/netburst/Processor.h"

#include "acquisition/platform/linux/LinuxMachine.h"
#include "acquisition/text/KernelText.h"

#include <algorithm>
#include <map>

namespace countertop::netburst {
namespace {

/// The numeric fields of one CPU in /proc/cpuinfo.
using CpuInfoEntry = std::map<std::string_view, int>;

std::vector<CpuInfoEntry> cpuInfoEntries(std::string_view text)
{
    std::vector<CpuInfoEntry> entries;
    while (!text.empty()) {
        const std::string_view line = takeLine(text);
        const std::size_t colon = line.find(':');
        const std::string_view key = trimmed(line.substr(0, colon));
        const auto value = parseCount(line.substr(colon + 1));
        if (value && key == "processor")
            entries.emplace_back();
        if (value && !entries.empty())
            entries.back()[key] = static_cast<int>(*value);
    }
    return entries;
}

} // namespace

const LogicalCpu* Core::find(int cpu) const
{
    const auto found = std::ranges::find(cpus, cpu, &LogicalCpu::number);
    return found == cpus.end() ? nullptr : &*found;
}

bool Processor::isHyperThreaded() const
{
    return std::ranges::any_of(cores, [](const Core& core) { return core.cpus.size() > 1; });
}

const Core* Processor::coreOf(int cpu) const
{
    const auto found = std::ranges::find_if(cores, [cpu](const Core& core) { return core.find(cpu) != nullptr; });
    return found == cores.end() ? nullptr : &*found;
}

std::string Processor::layout() const
{
    std::string text;
    for (const Core& core : cores) {
        for (const LogicalCpu& cpu : core.cpus)
            text.append(std::to_string(cpu.number)).append(",");
        text += ';';
    }
    return text;
}

bool hasNetburstCpu(const SysRoot& root)
{
    // AMD's K8 is family 15 too.
    return cpuInfoField(root, "cpu family") == "15" && cpuInfoField(root, "vendor_id") == "GenuineIntel";
}

Processor readProcessor(const SysRoot& root)
{
    Processor processor;
    const std::string text = root.text("proc/cpuinfo");
    for (CpuInfoEntry& entry : cpuInfoEntries(text)) {
        processor.model = entry["model"];
        const int number = entry["processor"];
        const std::pair place(entry.try_emplace("physical id", number).first->second, entry["core id"]);
        auto core = std::ranges::find(processor.cores, place, &Core::place);
        if (core == processor.cores.end())
            core = processor.cores.insert(core, {place});

        // Bit 0 of the APIC id is the thread only under Hyper-Threading. On a Pentium D it is the core, and then the
        // package and the core make up the whole id. This holds even if the other sibling is offline.
        const int apicId = entry["initial apicid"];
        const bool isSecond =
            entry.contains("physical id") && apicId % 2 == 1 && apicId > 2 * place.first + place.second;
        const bool isFirstTaken = !core->cpus.empty() && core->cpus.front().thread == 0;
        core->cpus.push_back({number, isSecond || isFirstTaken ? 1 : 0});
    }
    return processor;
}

} // namespace countertop::netburst
