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
        // Other tools have these headings too, but with units.
        const auto has = [&](const char* pattern) {
            return std::ranges::any_of(cells, [&](std::string_view cell) { return keyMatches(cell, pattern); });
        };
        return hasKey(cells, {"date"}) && has("(?i)CPU[ _]Utilization") && has("(?i)CPU[ _]Power");
    }

    void describe(LogColumn& column, const std::string& key) const override
    {
        column.unit = unitOfKey(key, {{".*-power", "W"}, {"cpu-utilization", "%"}});
        column.isNeverNegative = true;
    }

    /// A file without a total is about one process.
    void arrange(const TableHead& head, TableLayout& layout, LogBuilder& /*builder*/) override
    {
        const std::size_t load = head.find({"cpu-utilization"}).value_or(0);
        layout.time = head.find({"date"});
        layout.readTime = &powerJoularTime;
        layout.complete = [load](TableRow& row) { row.values[load] *= 100; };
        for (std::size_t i = 0; i < head.keys.size() && head.find({"total-power"}); ++i) {
            layout.columns[i].role =
                roleOfKey(head.keys[i], {{"cpu-power", Role::CpuPower}, {"gpu-power", Role::DiscreteGpuPower}});
            layout.columns[i].isCpuLoad = i == load;
        }
    }
};

} // namespace

std::unique_ptr<LogParser> recognisePowerJoular(LogHead head, LogBuilder& builder)
{
    return recogniseTable(std::make_unique<PowerJoularTable>(), head, builder);
}

} // namespace countertop
