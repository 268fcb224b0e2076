#include "models/import/formats/TableFormats.h"
#include "models/import/formats/Vocabulary.h"
#include "models/import/table/TablePlan.h"

namespace countertop {
namespace {

class JoulescopeTable final : public TableFormat {
public:
    bool isHeader(Cells cells) const override
    {
        return std::ranges::any_of(cells, [](std::string_view cell) { return keyMatches(cell, "(?i)#time"); }) &&
               hasKey(cells, {"charge"}) && hasKey(cells, {"energy"});
    }

    void describe(LogColumn& column, const std::string& key) const override
    {
        column.unit =
            unitOfKey(key, {{"time", "s"}, {"current", "A"}, {"voltage", "V"}, {"power", "W"}, {"energy", "J"}});
        if (key == "energy" || key == "charge")
            column.meaning = Meaning::Total;
    }

    void arrange(const TableHead& head, TableLayout& layout, LogBuilder& /*builder*/) override
    {
        layout.time = head.find({"time"});
    }
};

} // namespace

std::unique_ptr<LogParser> recogniseJoulescope(LogHead head, LogBuilder& builder)
{
    return recogniseTable(std::make_unique<JoulescopeTable>(), head, builder);
}

} // namespace countertop
