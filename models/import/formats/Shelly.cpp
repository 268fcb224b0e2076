#include "models/import/formats/TableFormats.h"
#include "models/import/formats/Vocabulary.h"
#include "models/import/table/TablePlan.h"

namespace countertop {
namespace {

class ShellyTable final : public TableFormat {
public:
    bool isHeader(Cells cells) const override
    {
        return hasKey(cells, {"date-time-utc"}) && std::ranges::any_of(cells, [](std::string_view cell) {
                   return keyOf(cell).starts_with("active-energy");
               });
    }

    void describe(LogColumn& column, const std::string& /*key*/) const override
    {
        if (baseUnitOf(column) == Unit::Joule)
            column.meaning = Meaning::Amount;
    }

    void arrange(const TableHead& head, TableLayout& layout, LogBuilder& /*builder*/) override
    {
        layout.time = head.find({"date-time-utc"});
        layout.isInUtc = true;
    }
};

} // namespace

std::unique_ptr<LogParser> recogniseShelly(LogHead head, LogBuilder& builder)
{
    return recogniseTable(std::make_unique<ShellyTable>(), head, builder);
}

} // namespace countertop
