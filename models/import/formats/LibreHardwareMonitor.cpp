#include "models/import/formats/LibreHardwareMonitor.h"

#include "models/base/Slug.h"
#include "models/import/formats/TableFormats.h"
#include "models/import/formats/Vocabulary.h"
#include "models/import/table/TablePlan.h"

namespace countertop {
namespace {

/// A spreadsheet may have changed an id's capitals, and put blanks for its dashes or between its words.
std::string lettersOfLhmId(std::string_view id)
{
    std::string letters = slugOf(id);
    std::erase(letters, '-');
    return letters;
}

/// "/intelcpu/0/power/0" is sensor 0 of type "power" on the hardware "/intelcpu/0".
struct LhmSensor {
    std::string hardware;
    std::string type;
    std::string number;

    explicit LhmSensor(const std::string& id)
    {
        const QString text = QString::fromStdString(id).toLower().replace("0x ", "0x").replace(' ', '-');
        hardware = text.section('/', 0, -3).toStdString();
        type = text.section('/', -2, -2).toStdString();
        number = text.section('/', -1).toStdString();
    }

    /// Without the device paths and GUIDs that stand in some.
    std::string shortHardware() const
    {
        QStringList parts = QString::fromStdString(hardware).split('/', Qt::SkipEmptyParts);
        parts.removeIf([](const QString& part) { return part.size() > 24; });
        return parts.join('/').toStdString();
    }
};

LogColumn describeLhmSensor(const LhmSensor& sensor, const std::string& name)
{
    static const std::map<std::string, std::string> units{
        {"voltage", "V"},  {"current", "A"},     {"power", "W"},        {"clock", "MHz"},  {"temperature", "°C"},
        {"load", "%"},     {"frequency", "Hz"},  {"fan", "RPM"},        {"control", "%"},  {"level", "%"},
        {"data", "GiB"},   {"smalldata", "MiB"}, {"throughput", "B/s"}, {"timespan", "s"}, {"timing", "ns"},
        {"energy", "mWh"}, {"humidity", "%"}};
    static const std::map<std::string, Role> cpuPowers{
        {"cpu-package", Role::CpuPower}, {"package", Role::CpuPower},   {"cpu-platform", Role::PlatformPower},
        {"cpu-memory", Role::DramPower}, {"cpu-dram", Role::DramPower}, {"cpu-graphics", Role::IntegratedGpuPower}};
    const std::string key = slugOf(name);
    const auto unit = units.find(slugOf(sensor.type));
    LogColumn column{.heading = name,
                     .unit = unit != units.end() ? unit->second : "",
                     .id = "lhm/" + sensor.shortHardware() + '/' + sensor.type + '/' + sensor.number,
                     .group = sensor.shortHardware()};
    const bool isCpu = sensor.hardware.find("cpu/") != std::string::npos;
    const bool isLoad = sensor.type == "load";
    if (isCpu && sensor.type == "power" && cpuPowers.contains(key))
        column.role = cpuPowers.at(key);
    else if (isCpu && isLoad && keyMatches(key, R"(cpu-core-\d.*)"))
        column.role = Role::CoreLoad;
    else if (isLoad && key == "gpu-core")
        column.role = Role::GpuLoad;
    else if (keyMatches(key, "data-(uploaded|downloaded|read|written)|total-bytes-written|host-(reads|writes)"))
        column.meaning = Meaning::Total;
    column.isCpuLoad = isCpu && isLoad && key == "cpu-total";
    markIfLimit(column, key);
    return column;
}

Role lhmGpuPowerRole(const LhmSensor& sensor, const std::string& key, std::span<const std::string> ids)
{
    if (!keyMatches(key, "gpu-(package|power|total)"))
        return Role::None;
    if (sensor.hardware.find("integrated") != std::string::npos)
        return Role::IntegratedGpuPower;
    const auto hasId = [&](const std::string& part) {
        const std::string letters = lettersOfLhmId(part);
        return std::ranges::any_of(
            ids, [&](const std::string& id) { return lettersOfLhmId(id).find(letters) != std::string::npos; });
    };
    // Intel's integrated graphics may be listed a second time, by their PCI id. AMD's, beside another maker's
    // card, report the whole processor.
    const std::size_t pciId = sensor.hardware.find("/0x");
    const bool isListedTwice = pciId != std::string::npos && hasId("DEV_" + sensor.hardware.substr(pciId + 3));
    const bool isApu = sensor.hardware.starts_with("/gpu-amd") && hasId("/amdcpu/") && hasId("/gpu-nvidia/");
    return isListedTwice || isApu ? Role::None : Role::DiscreteGpuPower;
}

class LibreHardwareMonitorTable final : public TableFormat {
public:
    /// The row of ids is the header, since names repeat. Those follow in the next row.
    bool isHeader(Cells cells) const override
    {
        const auto isId = [](std::string_view cell) {
            return cell.starts_with('/') && keyMatches(cell, R"(/.+/(?i:[a-z]+)/\d+)");
        };
        return cells.size() > 1 && 2 * static_cast<std::size_t>(std::ranges::count_if(cells, isId)) >= cells.size();
    }

    bool takeAside(Cells cells, std::span<const std::optional<ColumnId>> /*columns*/, LogBuilder& /*builder*/) override
    {
        return hasKey(cells, {"time"});
    }

    void arrange(const TableHead& head, TableLayout& layout, LogBuilder& /*builder*/) override
    {
        layout.usualDateOrder = DateOrder::MonthFirst;
        TextRow names = head.asides.empty() ? TextRow() : head.asides.front();
        names.resize(head.headings.size());
        const std::vector<LogColumn> columns = describeLhmSensors(head.headings, names);
        for (std::size_t i = 0; i < head.headings.size(); ++i) {
            if (keyOf(names[i]) == "time" || (!layout.time && mostCellsAre(head, i, isTimeCell)))
                layout.time = i;
            if (head.headings[i].starts_with('/'))
                layout.columns[i] = columns[i];
        }
    }
};

} // namespace

std::vector<LogColumn> describeLhmSensors(std::span<const std::string> ids, std::span<const std::string> names)
{
    std::vector<LogColumn> columns(ids.size());
    std::map<std::string, std::size_t> boards;
    for (std::size_t i = 0; i < ids.size(); ++i) {
        if (!ids[i].starts_with('/'))
            continue;
        const LhmSensor sensor(ids[i]);
        const std::string key = slugOf(names[i]);
        columns[i] = describeLhmSensor(sensor, names[i].empty() ? ids[i] : names[i]);
        if (sensor.type != "power" || sensor.hardware.find("gpu") == std::string::npos)
            continue;
        columns[i].role = lhmGpuPowerRole(sensor, key, ids);
        if (columns[i].role != Role::DiscreteGpuPower)
            continue;
        // A card counts once. An Arc's total holds its package.
        if (const auto [board, isFirst] = boards.emplace(sensor.hardware, i); !isFirst)
            columns[key == "gpu-total" ? std::exchange(board->second, i) : i].role = Role::None;
    }
    return columns;
}

std::unique_ptr<LogParser> recogniseLibreHardwareMonitor(LogHead head, LogBuilder& builder)
{
    return recogniseTable(std::make_unique<LibreHardwareMonitorTable>(), head, builder);
}

} // namespace countertop
