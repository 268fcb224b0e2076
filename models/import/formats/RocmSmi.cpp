#include "models/import/formats/TableFormats.h"
#include "models/import/formats/Vocabulary.h"
#include "models/import/table/TablePlan.h"

namespace countertop {
namespace {

class RocmSmiTable final : public TableFormat {
public:
    bool isHeader(Cells cells) const override
    {
        return cells.size() > 1 && keyOf(cells[0]) == "device" && std::ranges::any_of(cells, [](std::string_view cell) {
                   return keyMatches(keyOf(cell), ".*graphics-package-power|gpu-use|temperature-sensor-.*|gpu-memory-("
                                                  "use|allocated.*)|vram-total-.*");
               });
    }

    bool isData(Cells cells) const override { return cells[0].starts_with("card"); }

    void describe(LogColumn& column, const std::string& key) const override
    {
        if (key.starts_with("max-"))
            column.meaning = Meaning::Limit;
        else if (key.starts_with("accumulated-energy"))
            column.meaning = Meaning::Total;
        else if (key == "energy-counter" || key.ends_with("-id"))
            column.meaning = Meaning::Ignored;
        column.role = roleOfKey(key, {{"(average|current-socket)-graphics-package-power", Role::DiscreteGpuPower},
                                      {"gpu-use", Role::GpuLoad}});
    }

    void arrange(const TableHead& head, TableLayout& layout, LogBuilder& /*builder*/) override
    {
        layout.device = {0};
        layout.usualInterval.reset();
        if (const auto now = head.find({"current-socket-graphics-package-power"}),
            mean = head.find({"average-graphics-package-power"});
            now && mean && mostCellsAre(head, *mean, isNumberCell) && mostCellsAre(head, *now, isNumberCell))
            layout.columns[*now].role = Role::None;
    }
};

} // namespace

std::unique_ptr<LogParser> recogniseRocmSmi(LogHead head, LogBuilder& builder)
{
    return recogniseTable(std::make_unique<RocmSmiTable>(), head, builder);
}

} // namespace countertop
