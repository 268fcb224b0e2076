#include "models/import/formats/TableFormats.h"
#include "models/import/formats/Vocabulary.h"
#include "models/import/table/TablePlan.h"

namespace countertop {
namespace {

class PowerGadgetTable final : public TableFormat {
public:
    bool isHeader(Cells cells) const override
    {
        return hasKey(cells, {"elapsed-time"}) && hasKey(cells, {"rdtsc", "processor-power-0", "package-power-0"});
    }

    /// The footer repeats the totals.
    bool takeAside(Cells cells, std::span<const std::optional<ColumnId>> /*columns*/, LogBuilder& /*builder*/) override
    {
        return cells[0].find(" = ") != std::string_view::npos;
    }

    void describe(LogColumn& column, const std::string& key) const override
    {
        markIfLimit(column, key);
        column.isCpuLoad = key == "cpu-utilization";
        if (key == "rdtsc") {
            column.meaning = Meaning::Ignored;
        } else if (key == "gt-utilization") {
            column.role = Role::GpuLoad;
        } else if (key.starts_with("package-hot")) {
            column.meaning = Meaning::State;
            column.role = Role::Throttle;
        } else if (key.starts_with("cumulative-")) {
            column.meaning = Meaning::Total;
        }
    }

    /// Each domain's energy is there three times. Its joules are the most exact, so they feed the headlines.
    void arrange(const TableHead& head, TableLayout& layout, LogBuilder& builder) override
    {
        builder.letFirstRowReachStart();
        layout.time = head.find({"elapsed-time"});
        layout.shownTime = head.find({"system-time"});
        layout.secondsPerTick = 1;
        layout.clock = LogClock::SinceStart;
        const bool hasJoules = std::ranges::any_of(layout.columns, [](const LogColumn& column) {
            return column.meaning == Meaning::Total && parseLogUnit(column.unit) == LogUnit{Unit::Joule};
        });
        std::optional<ColumnId> package;
        for (std::size_t i = 0; i < head.keys.size(); ++i) {
            LogColumn& column = layout.columns[i];
            const std::string& key = head.keys[i];
            const bool feeds = hasJoules ? parseLogUnit(column.unit) == LogUnit{Unit::Joule}
                                         : baseUnitOf(column) == Unit::Watt && column.meaning == Meaning::Level;
            if (hasJoules && column.meaning == Meaning::Total && !feeds)
                column.meaning = Meaning::Ignored;
            if (key.find("frequency") != std::string::npos)
                layout.gapValues.emplace_back(i, 99'999'999);
            if (column.meaning == Meaning::Limit && key.starts_with("package"))
                column.limitOf = package;
            if (!feeds)
                continue;
            if (keyMatches(key, "(cumulative-)?(processor|package)-.*")) {
                column.role = Role::CpuPower;
                package = static_cast<ColumnId>(i);
            } else if (keyMatches(key, "(cumulative-)?dram-.*")) {
                column.role = Role::DramPower;
            } else if (keyMatches(key, "(cumulative-)?(ia|gt)-.*")) {
                column.role = keyMatches(key, "(cumulative-)?gt-.*") ? Role::IntegratedGpuPower : Role::None;
                column.containedIn = package;
            }
        }
    }
};

} // namespace

std::unique_ptr<LogParser> recognisePowerGadget(LogHead head, LogBuilder& builder)
{
    return recogniseTable(std::make_unique<PowerGadgetTable>(), head, builder);
}

} // namespace countertop
