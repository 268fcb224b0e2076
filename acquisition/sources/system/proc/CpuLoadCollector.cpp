#include "acquisition/sources/system/proc/CpuLoadCollector.h"

#include "acquisition/text/KernelText.h"

namespace countertop {

std::optional<CpuTicks> parseCpuTicks(std::string_view columns)
{
    // user nice system idle iowait irq softirq steal. Guest time follows, but is already in user and nice.
    constexpr int idleColumn = 3;
    constexpr int iowaitColumn = 4;
    constexpr int columnCount = 8;

    CpuTicks ticks;
    for (int column = 0; column < columnCount; ++column) {
        const std::string_view word = takeWord(columns);
        if (word.empty() && column > idleColumn)
            break;
        const auto count = parseCount(word);
        if (!count)
            return std::nullopt;
        (column == idleColumn || column == iowaitColumn ? ticks.idle : ticks.busy) += *count;
    }
    return ticks;
}

CpuLoadCollector::CpuLoadCollector(const SysRoot& root)
    : TickLoadCollector({.tick = 10ms, .step = 10ms})
    , m_stat(root.file("proc/stat"))
{
}

void CpuLoadCollector::readTicks(std::vector<std::optional<CpuTicks>>& readings)
{
    for (std::string_view text = m_stat.read().value_or(""); text.starts_with("cpu");) {
        std::string_view line = takeLine(text);
        const auto number = numberAfter(takeWord(line), "cpu");
        if (!number)
            continue;
        if (*number >= std::ssize(readings))
            readings.resize(*number + 1);
        readings[*number] = parseCpuTicks(line);
    }
}

} // namespace countertop
