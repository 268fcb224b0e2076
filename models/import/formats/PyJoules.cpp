#include "models/import/formats/TableFormats.h"
#include "models/import/formats/Vocabulary.h"
#include "models/import/table/TablePlan.h"

namespace countertop {
namespace {

class PyJoulesTable final : public TableFormat {
public:
    bool isHeader(Cells cells) const override
    {
        return cells.size() > 3 && hasKey(cells, {"timestamp"}) && hasKey(cells, {"tag"}) &&
               hasKey(cells, {"duration"}) && std::ranges::any_of(cells, [](std::string_view cell) {
                   return keyMatches(keyOf(cell), R"((package|dram|(un)?core|nvidia-gpu)-\d+)");
               });
    }

    void describe(LogColumn& column, const std::string& key) const override
    {
        column.unit = unitOfKey(key, {{"timestamp|duration", "s"}, {R"((package|dram|(un)?core)-\d+)", "uJ"}});
        if (column.unit != "s")
            column.meaning = key == "tag" ? Meaning::Ignored : Meaning::Amount;
        column.meaning = key == "duration" ? Meaning::Length : column.meaning;
        column.isNeverNegative = true;
        column.role = roleOfKey(key, {{R"(package-\d+)", Role::CpuPower},
                                      {R"(dram-\d+)", Role::DramPower},
                                      {R"(nvidia-gpu-\d+)", Role::DiscreteGpuPower}});
    }

    void arrange(const TableHead& head, TableLayout& layout, LogBuilder& builder) override
    {
        layout.time = head.find({"timestamp"});
        layout.timeIsBegin = true;
        for (const LogColumn& column : layout.columns) {
            if (column.role == Role::DiscreteGpuPower && builder.chosen(column).unit.empty())
                layout.doubts
                    << QCoreApplication::translate(
                           "countertop::PyJoules",
                           "“%1” is in mJ or in µJ, by the version of pyJoules; say which with --unit '%1=mJ' (or uJ).")
                           .arg(QString::fromStdString(column.heading));
        }
    }
};

} // namespace

std::unique_ptr<LogParser> recognisePyJoules(LogHead head, LogBuilder& builder)
{
    return recogniseTable(std::make_unique<PyJoulesTable>(), head, builder);
}

} // namespace countertop
