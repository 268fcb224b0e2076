#include "models/import/formats/TableFormats.h"
#include "models/import/formats/Vocabulary.h"
#include "models/import/table/TablePlan.h"

namespace countertop {
namespace {

class GpuZTable final : public TableFormat {
public:
    bool isHeader(Cells cells) const override
    {
        return hasKey(cells, {"date"}) && !hasKey(cells, {"time"}) &&
               hasKey(cells, {"gpu-clock", "gpu-core-clock", "memory-clock", "gpu-memory-clock", "board-power-draw",
                              "gpu-chip-power-draw", "memory-controller-load", "perfcap-reason"});
    }

    void describe(LogColumn& column, const std::string& key) const override
    {
        column.unit = withBinaryPrefix(column.unit);
        if (key == "gpu-load")
            column.role = Role::GpuLoad;
    }

    void arrange(const TableHead& head, TableLayout& layout, LogBuilder& /*builder*/) override
    {
        layout.time = head.find({"date"});
        // Each contains those after it. "Power Consumption (%)" is a share of the TDP.
        std::optional<std::size_t> outer;
        for (const char* key : {"board-power-draw", "power-consumption-w", "gpu-chip-power-draw", "gpu-only-power-draw",
                                "gpu-power-draw", "gpu-power"}) {
            const std::optional<std::size_t> column = head.find({key});
            if (column && outer) {
                layout.columns[*column].containedIn = static_cast<ColumnId>(*outer);
            } else if (column) {
                // This is what GPU-Z calls the graphics inside an Intel processor.
                const bool isIntegrated = head.keys[*column] == "gpu-power";
                layout.columns[*column].role = isIntegrated ? Role::IntegratedGpuPower : Role::DiscreteGpuPower;
                outer = column;
            }
        }
    }
};

} // namespace

std::unique_ptr<LogParser> recogniseGpuZ(LogHead head, LogBuilder& builder)
{
    return recogniseTable(std::make_unique<GpuZTable>(), head, builder);
}

} // namespace countertop
