#include "models/base/Slug.h"
#include "models/import/formats/TableFormats.h"
#include "models/import/formats/Vocabulary.h"
#include "models/import/table/TablePlan.h"

namespace countertop {
namespace {

constexpr auto hwinfoCpuPower =
    "cpu-package-power|cpu-gesamt-leistungsaufnahme|cpu-封装功率|полная-потребляемая-мощность-цп";
constexpr auto hwinfoCpuLoad = "total-cpu-usage|gesamte-cpu-auslastung|cpu-总使用率|общая-загрузка-цп";
constexpr auto hwinfoGpuLoad = "gpu-core-load|gpu-utilization|gpu-kernlast|gpu-auslastung|gpu-核心使用率|gpu-利用率";

/// The most complete first. One card may have several, each inside the one before.
constexpr std::array hwinfoGpuPowers{"total-board-power(-tbp)?", "gpu-power|gpu-leistung(saufnahme)?|gpu-功率",
                                     "total-graphics-power(-tgp)?", "gpu-chip-power",
                                     "gpu-asic-(power|leistung(saufnahme)?|功率)"};

class HwinfoTable final : public TableFormat {
public:
    bool isHeader(Cells cells) const override
    {
        if (!hasKey(cells, {"date", "datum", "日期"}) || !hasKey(cells, {"time", "zeit", "uhrzeit", "时间"}))
            return false;
        const auto withUnit = std::ranges::count_if(cells, [](std::string_view cell) { return cell.ends_with(']'); });
        return withUnit >= 20 || std::ranges::any_of(cells, [](std::string_view cell) {
                   const std::string key = keyOf(cell);
                   return cell.ends_with("[Yes/No]") || keyMatches(key, hwinfoCpuPower) ||
                          keyMatches(key, hwinfoCpuLoad) ||
                          keyMatches(key,
                                     "(virtual|physical)-memory-(used|load|commit+ed)|gpu-core-load|cpu-tctl-tdie");
               });
    }

    void describe(LogColumn& column, const std::string& key) const override
    {
        column.unit = withBinaryPrefix(column.unit);
        const LogUnit unit = parseLogUnit(column.unit).value_or(LogUnit());
        markIfLimit(column, key);
        if (column.meaning == Meaning::State) {
            if (keyMatches(key, "(ia|gt|ring)-.*|.*(throttl|limit|prochot|drossel|grenz|降频|受限).*"))
                column.role = Role::Throttle;
        } else if (unit.unit == Unit::Byte && !unit.perSecond) {
            if (keyMatches(
                    key, "(read|write)-total|total-(dl|up|(host|nand)-.*)|summe-.*|.*(gesamt|总计|总下载|总上传).*") &&
                !keyMatches(key, ".*(speicher|内存|显存).*"))
                column.meaning = Meaning::Total;
        } else if (keyMatches(key, hwinfoCpuPower)) {
            column.role = Role::CpuPower;
        } else if (keyMatches(key, "total-system-power|gesamte?-system-?leistung.*|系统总功率")) {
            column.role = Role::PlatformPower;
        } else if (keyMatches(key, "(total-)?dram-power")) {
            column.role = Role::DramPower;
        } else if (keyMatches(key, hwinfoGpuLoad)) {
            column.role = Role::GpuLoad;
        } else if (keyMatches(key, R"((([pe]|lp-e)-)?(core|kern)-\d+-t\d-(usage|auslastung|nutzung|使用率))")) {
            column.role = Role::CoreLoad;
        }
        column.isCpuLoad = keyMatches(key, hwinfoCpuLoad);
    }

    void arrange(const TableHead& head, TableLayout& layout, LogBuilder& /*builder*/) override
    {
        layout.date = head.find({"date", "datum", "日期"});
        layout.time = head.find({"time", "zeit", "uhrzeit", "时间"});
        const std::optional<std::size_t> package = head.find({"cpu-package-power"});
        m_firstSensor = std::max<std::size_t>(layout.time.value_or(1), 1) + 1;
        bool hasLoad = false;
        for (std::size_t i = 0; i < head.keys.size(); ++i) {
            m_sensorsEnd = head.headings[i].ends_with(']') ? i + 1 : m_sensorsEnd;
            // Some translations have one heading for the CPU's usage and, after it, its utility.
            if (layout.columns[i].isCpuLoad && std::exchange(hasLoad, true))
                layout.columns[i].isCpuLoad = false;
            const bool isIntegrated = head.keys[i] == "gt-cores-power";
            if (package && (isIntegrated || head.keys[i] == "ia-cores-power"))
                layout.columns[i].containedIn = static_cast<ColumnId>(*package);
            if (isIntegrated)
                layout.columns[i].role = Role::IntegratedGpuPower;
        }
        chooseGpuPower(head, layout);
    }

    /// A clean stop leaves a row that names each column's device, after the header once more.
    bool takeAside(Cells cells, std::span<const std::optional<ColumnId>> columns, LogBuilder& builder) override
    {
        if (cells.size() <= m_firstSensor || !cells[m_firstSensor - 2].empty() || !cells[m_firstSensor - 1].empty())
            return false;
        const std::vector<std::string> devices = joinedAtCommas(cells);
        for (std::size_t i = 0; i < devices.size(); ++i) {
            const bool isAligned = devices.size() >= m_sensorsEnd && devices.size() <= columns.size();
            LogColumn unknown;
            const std::optional<ColumnId> column = isAligned ? columns[i] : std::nullopt;
            placeOnDevice(column ? builder.column(*column) : unknown, devices[i], builder.machine());
        }
        return true;
    }

private:
    /// Names of devices hold commas, unquoted: "[C:, D:]", "Realtek Co., Ltd.".
    static std::vector<std::string> joinedAtCommas(Cells cells)
    {
        const bool isSpaced = std::ranges::all_of(
            cells.subspan(3), [](std::string_view cell) { return cell.empty() || *(cell.data() - 1) == ' '; });
        std::vector<std::string> devices;
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const bool continues = i > 2 && std::string_view(cells[i - 1].end(), cells[i].begin()) == ", " &&
                                   (!isSpaced || (cells[i - 1].find(": ") != std::string_view::npos &&
                                                  keyMatches(slugOf(cells[i]), "(ltd|inc|llc|corp|co)(-.*)?")));
            const bool isInBrackets =
                i > 2 && std::ranges::count(devices.back(), '[') > std::ranges::count(devices.back(), ']');
            if (isInBrackets ||
                (continues && cells[i] != cells[i - 1] && cells[i].find(": ") == std::string_view::npos))
                devices.back().append(", ").append(cells[i]);
            else
                devices.emplace_back(cells[i]);
        }
        return devices;
    }

    void placeOnDevice(LogColumn& column, const std::string& device, Machine& machine) const
    {
        column.group = device;
        const std::size_t colon = device.find(": ");
        const std::string name =
            colon == std::string::npos ? "" : device.substr(colon + 2, device.find(": ", colon + 2) - colon - 2);
        if (device.starts_with("System: "))
            machine.model = name;
        if (device.starts_with("CPU ["))
            machine.cpu = name;
        if (!keyMatches(slugOf(device), R"([id]?gpu-\d+-.*)"))
            return;
        addGpu(machine, name);
        if (m_gpuPower != nullptr && keyMatches(keyOf(column.heading), m_gpuPower))
            column.role = isIntegratedGpu(device) ? Role::None : Role::DiscreteGpuPower;
    }

    void chooseGpuPower(const TableHead& head, TableLayout& layout)
    {
        for (const char* pattern : hwinfoGpuPowers) {
            std::vector<std::size_t> found;
            for (std::size_t i = 0; i < head.keys.size(); ++i) {
                if (baseUnitOf(layout.columns[i]) == Unit::Watt && keyMatches(head.keys[i], pattern))
                    found.push_back(i);
            }
            if (found.empty())
                continue;
            m_gpuPower = pattern;
            // An APU's "ASIC power" is the whole processor's. Only the footer tells it from a card's.
            if (pattern == hwinfoGpuPowers.back() && (found.size() > 1 || head.find({"apu-stapm"})))
                return;
            for (const std::size_t column : found)
                layout.columns[column].role = Role::DiscreteGpuPower;
            return;
        }
    }

    const char* m_gpuPower = nullptr;
    std::size_t m_firstSensor = 2;
    std::size_t m_sensorsEnd = 0; ///< A user may have added columns after them.
};

} // namespace

std::unique_ptr<LogParser> recogniseHwinfo(LogHead head, LogBuilder& builder)
{
    return recogniseTable(std::make_unique<HwinfoTable>(), head, builder);
}

} // namespace countertop
