#include "models/import/formats/SysstatParser.h"

#include "models/base/Slug.h"
#include "models/import/formats/Vocabulary.h"

namespace countertop {
namespace {

std::string unitOfSysstatField(std::string_view field)
{
    return unitOfKey(field, {{"%.*", "%"},
                             {"(.?[rwdx]?kB.*|pgpg(in|out))/s", "KiB/s"},
                             {".*/s|.?tps", "/s"},
                             {"kb.*|VSZ|RSS|Stk(Size|Ref)|areq-sz", "KiB"},
                             {"MB.*", "MiB"},
                             {"(.*_)?await|svctm|.*-ms", "ms"},
                             {"w?g?h?MHz", "MHz"},
                             {"degC", "°C"},
                             {"rpm", "RPM"},
                             {"inV", "V"}});
}

/// Without a path, or the branch before a thread. A kernel thread's name may hold a slash.
std::string programOf(std::string_view command)
{
    command.remove_prefix(command.starts_with("|__") ? 3 : 0);
    return std::string(command.starts_with('/') ? command.substr(command.rfind('/') + 1) : command);
}

} // namespace

bool SysstatParser::isLabel(std::string_view heading)
{
    return keyMatches(heading,
                      "CPU|CORE|SOCK|NODE|DEV|DEVICE|IFACE|INTR|TTY|FAN|TEMP|IN|BUS|FCHOST|FILESYSTEM|MOUNTPOINT|"
                      "UID|USER|PID|TGID|TID|Command|policy");
}

std::string SysstatParser::deviceNamed(std::string_view name)
{
    if (name == "-1" || name == "-")
        return name == "-" ? "" : "all";
    return keyMatches(name, R"(cpu\d+)") ? "CPU " + std::string(name.substr(3)) : std::string(name);
}

void SysstatParser::takeRow(const Row& row, std::span<const std::string> headings,
                            std::span<const std::string_view> cells)
{
    const bool isOfProcess = std::ranges::count(headings, "Command") > 0;
    std::string device;
    for (std::size_t i = 0; i < headings.size(); ++i) {
        const std::string& heading = headings[i];
        const bool namesProcess = heading == "PID" || heading == "TGID" || heading == "TID";
        if (isOfProcess && heading == "Command")
            device.insert(0, programOf(cells[i]) + ' ');
        else if (isOfProcess && namesProcess && cells[i] != "-")
            device += (heading == "TID" ? "thread " : "") + std::string(cells[i]);
        else if (!isOfProcess && isLabel(heading) && device.empty())
            device = isAllDigits(cells[i]) || heading == "NODE" ? heading + ' ' + std::string(cells[i])
                                                                : deviceNamed(cells[i]);
    }
    for (std::size_t i = 0; i < headings.size(); ++i) {
        if (!isLabel(headings[i]))
            takeField(row, device, headings[i], cells[i]);
    }
}

void SysstatParser::takeField(const Row& row, const std::string& device, const std::string& field,
                              std::string_view cell)
{
    const DecimalMark mark = cell.find(',') != std::string_view::npos ? DecimalMark::Comma : DecimalMark::Point;
    const std::optional<double> value = numberIn(cell.substr(0, cell.find('%')), mark);
    // Older versions call TCP's retransmissions what they call NFS's.
    const bool isOfTcp = std::exchange(m_fieldBefore, field) == "estres/s" && field == "retrans/s";
    put(row, device, {isOfTcp ? "retrseg/s" : field}, value);
    if (field == "%iowait")
        m_waiting = value;
    if (field != "%idle" || !value)
        return;
    const double load = std::max(100 - *value - std::exchange(m_waiting, std::nullopt).value_or(0), 0.0);
    if (device == "all")
        put(row, device, {.heading = "Busy", .unit = "%", .isCpuLoad = true, .isZeroAReading = true}, load);
    else if (device.starts_with("CPU "))
        put(row, device, coreLoadColumn(device, device.substr(4)), load);
}

void SysstatParser::put(const Row& row, const std::string& device, LogColumn column, std::optional<double> value)
{
    const std::string key = device + '\n' + column.heading;
    const TrackId track = builder().track(key);
    const ColumnId id = columnFor(
        key,
        [&] {
            const bool isOfMachine = device.empty() || device == "all";
            if (column.unit.empty())
                column.unit = unitOfSysstatField(column.heading);
            if (column.id.empty()) {
                column.id = m_tool + '/' + (isOfMachine ? "" : slugOf(device) + '/') + slugOf(column.heading);
                column.group = isOfMachine ? "Machine" : device;
            }
            return column;
        },
        track);
    builder().beginRow(row.time, track, row.length);
    set(id, value);
}

} // namespace countertop
