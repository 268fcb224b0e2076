#include "models/import/formats/TableFormats.h"
#include "models/import/formats/Vocabulary.h"
#include "models/import/table/TablePlan.h"

namespace countertop {
namespace {

/// What `export --format csv` writes: plotted values, under "ID [UNIT]".
class OwnCsvTable final : public TableFormat {
public:
    bool isHeader(Cells cells) const override { return hasKey(cells, {"time-s"}) && hasKey(cells, {"duration-s"}); }

    void describe(LogColumn& column, const std::string& key) const override
    {
        const std::size_t bracket = column.heading.rfind(" [");
        if (bracket == std::string::npos)
            return;
        std::string& id = column.id = column.heading.substr(0, bracket);
        // The export puts this before what a spreadsheet would take for a formula.
        if (id.size() > 1 && id[0] == '\'' && std::string_view("=+-@").find(id[1]) != std::string_view::npos)
            id.erase(0, 1);
        const std::string bare = id.substr(id.find('@') + 1);
        if (!parseLogUnit(column.unit)) {
            column.caveat =
                Phrase::tr("Its unit is %1. Its means are weighted by time, as the table has no totals to divide.")
                    .arg(column.unit);
            column.unit = "ratio";
        }
        markIfLimit(column, key);
        if (keyMatches(bare, "power/(system|cpu|gpu|dram)|[cg]pu/load"))
            column.role = Role::Headline;
        else if (keyMatches(bare, R"(cpu/\d+/load)"))
            column.role = Role::CoreLoad;
        else if (bare.starts_with("perf/"))
            column.role = Role::CpuEvent;
        if (column.role == Role::Headline && column.unit == "W")
            column.unit = "J/s";
    }

    void arrange(const TableHead& head, TableLayout& layout, LogBuilder& builder) override
    {
        layout.time = head.find({"time-s"});
        layout.length = head.find({"duration-s"});
        layout.columns[layout.length.value_or(0)].meaning = Meaning::Ignored;
        layout.timeIsBegin = true;
        if (const std::optional<std::size_t> flag = head.find({"simulated"})) {
            builder.machine().simulated = true;
            layout.columns[*flag].meaning = Meaning::Ignored;
        }
        for (LogColumn& column : layout.columns) {
            if (!keyMatches(column.id, ".*/((boost-)?cap|size|critical|passive)"))
                continue;
            const auto limited =
                std::ranges::find(layout.columns, column.id.substr(0, column.id.rfind('/')), &LogColumn::id);
            if (limited != layout.columns.end()) {
                column.meaning = Meaning::Limit;
                column.limitOf = static_cast<ColumnId>(limited - layout.columns.begin());
            }
        }
    }
};

} // namespace

std::unique_ptr<LogParser> recogniseOwnCsv(LogHead head, LogBuilder& builder)
{
    return recogniseTable(std::make_unique<OwnCsvTable>(), head, builder);
}

} // namespace countertop
