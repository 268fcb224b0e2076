#include "models/import/formats/TableFormats.h"
#include "models/import/formats/Vocabulary.h"
#include "models/import/table/TablePlan.h"

namespace countertop {
namespace {

class NvidiaQueryTable final : public TableFormat {
    Q_DECLARE_TR_FUNCTIONS(countertop::NvidiaQuery)

public:
    bool isHeader(Cells cells) const override
    {
        return std::ranges::any_of(
                   cells,
                   [](std::string_view cell) {
                       return cell.find('.') != std::string_view::npos && !isDigit(cell.front()) &&
                              keyMatches(keyOf(cell),
                                         "power-draw(-average|-instant)?|utilization-(gpu|memory)|temperature-gpu|"
                                         "memory-(used|free|total)|clocks-.*|fan-speed");
                   }) ||
               (hasKey(cells, {"timestamp"}) && hasKey(cells, {"power-draw", "utilization-gpu", "temperature-gpu"}));
    }

    void describe(LogColumn& column, const std::string& key) const override
    {
        if (key.starts_with("temperature-"))
            column.unit = "°C";
        if (key == "utilization-gpu") {
            column.role = Role::GpuLoad;
        } else if (keyMatches(key, "clocks-.*-reasons-counters-.*")) {
            column.meaning = Meaning::Total;
        } else if (keyMatches(key, "index|count|name|(gpu-)?(uuid|serial)|pci-.*|pstate|(driver|vbios)-version|"
                                   "compute-(cap|mode)|clocks-.*-reasons-(active|supported)")) {
            column.meaning = Meaning::Ignored;
        } else if (keyMatches(key, "clocks-.*-reasons-.*")) {
            column.meaning = Meaning::State;
            column.role = key.ends_with("gpu-idle") ? Role::State : Role::Throttle;
        } else if (key.starts_with("clocks-max-")) {
            column.meaning = Meaning::Limit;
        }
        markIfLimit(column, key);
    }

    void arrange(const TableHead& head, TableLayout& layout, LogBuilder& builder) override
    {
        layout.time = head.find({"timestamp"});
        if (const auto power = head.find({"power-draw", "power-draw-average", "power-draw-instant"})) {
            layout.columns[*power].role = Role::DiscreteGpuPower;
            if (const auto cap = head.find({"enforced-power-limit", "power-limit"}))
                layout.columns[*cap].limitOf = static_cast<ColumnId>(*power);
        }
        const std::optional<std::size_t> name = head.find({"name"});
        for (const TextRow& row : head.rows)
            addGpu(builder.machine(), name ? row[*name] : "");

        layout.deviceWord = "GPU ";
        if (const auto id = head.find({"index", "uuid", "gpu-uuid", "pci-bus-id", "pci-bus"})) {
            layout.device = {*id};
            layout.numbersDevices = head.keys[*id] != "index";
            return;
        }
        layout.devicesInTurn = name ? gpusByName(head, *name) : 1;
        // A spreadsheet may have left only the minutes, and then one GPU's polls look like one poll of several.
        const std::size_t time = layout.time.value_or(0);
        if (!layout.time || keyMatches(head.rows[0][time], R"([^:]* \d+:\d\d( .M)?)")) {
            builder.notes().add(
                tr("Without an index or exact times, rows of like GPUs cannot be told apart; add index to "
                   "--query-gpu if the machine has several."));
        } else if (const std::size_t gpus = gpusByTime(head, time); gpus > 1 && gpus >= layout.devicesInTurn) {
            layout.devicesInTurn = gpus;
            const double step = head.time(gpus, time).value_or(0) - head.time(gpus - 1, time).value_or(0);
            layout.stepToNextTurn = checkedSeconds(step / 2).value_or(layout.stepToNextTurn);
            builder.notes().add(
                tr("The log has no index, so its rows were taken for those of %1 GPUs in turn.").arg(gpus));
        }
    }

private:
    static constexpr std::size_t mostGpus = 32;

    /// One poll's rows are much closer to each other than to the next poll's, every time.
    static std::size_t gpusByTime(const TableHead& head, std::size_t time)
    {
        for (std::size_t gpus = 2; gpus < head.rows.size() && gpus <= mostGpus; ++gpus) {
            double longestWithin = 0;
            double shortestBetween = std::numeric_limits<double>::infinity();
            for (std::size_t row = 1; row < head.rows.size(); ++row) {
                const double step = head.time(row, time).value_or(0) - head.time(row - 1, time).value_or(0);
                if (row % gpus == 0)
                    shortestBetween = std::min(shortestBetween, step);
                else
                    longestWithin = std::max(longestWithin, step);
            }
            // A single long step may be a pause.
            if (shortestBetween > 2 * longestWithin && (head.rows.size() > 2 * gpus || longestWithin < 0.05))
                return gpus;
        }
        return 1;
    }

    static std::size_t gpusByName(const TableHead& head, std::size_t name)
    {
        for (std::size_t gpus = 1; gpus < head.rows.size() && gpus <= mostGpus; ++gpus) {
            const auto nameOf = [&](const TextRow& row) { return row[name]; };
            const std::span<const TextRow> rows = head.rows;
            if (std::ranges::equal(rows.subspan(gpus), rows.first(rows.size() - gpus), {}, nameOf, nameOf))
                return gpus;
        }
        return 1;
    }
};

} // namespace

std::unique_ptr<LogParser> recogniseNvidiaQuery(LogHead head, LogBuilder& builder)
{
    return recogniseTable(std::make_unique<NvidiaQueryTable>(), head, builder);
}

} // namespace countertop
