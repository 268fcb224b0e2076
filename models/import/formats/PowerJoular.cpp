#include "models/import/formats/TableFormats.h"
#include "models/import/formats/Vocabulary.h"
#include "models/import/table/TablePlan.h"

namespace countertop {
namespace {

/// With milliseconds it pads no field, so "12: 8: 3. 5" ends in five of them.
std::optional<LogTime> powerJoularTime(std::string_view text)
{
    const QString stated = QString::fromUtf8(text);
    std::optional<LogTime> time =
        parseLogTime(stated.section('.', 0, 0).replace("- ", "-").replace(": ", ":").toStdString());
    if (time)
        time->value += stated.section('.', 1).toInt() * 1ms;
    return time;
}

class PowerJoularTable final : public TableFormat {
public:
    bool isHeader(Cells cells) const override
    {
        return cells.size() >= 3 && cells[0] == "Date" && cells[1] == "CPU Utilization" &&
               (cells[2] == "Total Power" || cells[2] == "CPU Power");
    }

    void describe(LogColumn& column, const std::string& key) const override
    {
        column.unit = unitOfKey(key, {{".*-power", "W"}, {"cpu-utilization", "%"}});
        column.isNeverNegative = true;
    }

    /// A file without a total is about one process.
    void arrange(const TableHead& head, TableLayout& layout, LogBuilder& /*builder*/) override
    {
        layout.time = 0;
        layout.readTime = &powerJoularTime;
        layout.complete = [](TableRow& row) { row.values[1] *= 100; };
        for (std::size_t i = 0; i < head.keys.size() && head.find({"total-power"}); ++i) {
            layout.columns[i].role =
                roleOfKey(head.keys[i], {{"cpu-power", Role::CpuPower}, {"gpu-power", Role::DiscreteGpuPower}});
            layout.columns[i].isCpuLoad = i == 1;
        }
    }
};

} // namespace

std::unique_ptr<LogParser> recognisePowerJoular(LogHead head, LogBuilder& builder)
{
    return recogniseTable(std::make_unique<PowerJoularTable>(), head, builder);
}

} // namespace countertop
