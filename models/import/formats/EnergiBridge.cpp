#include "models/import/formats/TableFormats.h"
#include "models/import/formats/Vocabulary.h"
#include "models/import/table/TablePlan.h"

namespace countertop {
namespace {

class EnergiBridgeTable final : public TableFormat {
public:
    bool isHeader(Cells cells) const override
    {
        return hasKey(cells, {"delta"}) && hasKey(cells, {"time"}) &&
               hasKey(cells, {"cpu-usage-0", "total-memory", "used-memory"});
    }

    void describe(LogColumn& column, const std::string& key) const override
    {
        if (column.unit.empty())
            column.unit = unitOfKey(key, {{R"(cpu-frequency-\d+)", "MHz"},
                                          {R"(cpu-usage-\d+|gpu\d+-usage)", "%"},
                                          {"(total|used)-(memory|swap)", "B"},
                                          {R"(gpu\d+-memory-.*)", "MiB"},
                                          {R"(cpu-temp-\d+|gpu\d+-temperature)", "°C"}});
        if (key == "delta")
            column.meaning = Meaning::Ignored;
        else if (key.ends_with("-energy"))
            column.meaning = Meaning::Total;
        column.role = roleOfKey(key, {{"(package|cpu)-energy", Role::CpuPower},
                                      {"dram-energy", Role::DramPower},
                                      {"system-power", Role::PlatformPower},
                                      {R"(gpu\d+-power)", Role::DiscreteGpuPower},
                                      {R"(gpu\d+-usage)", Role::GpuLoad},
                                      {R"(cpu-usage-\d+)", Role::CoreLoad},
                                      {R"(cpu-frequency-\d+)", Role::CoreClock}});
    }

    void arrange(const TableHead& head, TableLayout& layout, LogBuilder& /*builder*/) override
    {
        layout.time = head.find({"time"});
        std::vector<std::size_t> cores;
        for (std::size_t i = 0; i < layout.columns.size(); ++i) {
            if (layout.columns[i].role == Role::CoreLoad)
                cores.push_back(i);
        }
        layout.computed = {{.heading = "Mean of the cores", .unit = "%", .isCpuLoad = true}};
        layout.complete = [cores](TableRow& row) {
            double sum = 0;
            for (const std::size_t core : cores)
                sum += row.values[core];
            row.computed.front() = sum / static_cast<double>(cores.size());
        };
    }
};

} // namespace

std::unique_ptr<LogParser> recogniseEnergiBridge(LogHead head, LogBuilder& builder)
{
    return recogniseTable(std::make_unique<EnergiBridgeTable>(), head, builder);
}

} // namespace countertop
