#include "models/import/formats/TableFormats.h"
#include "models/import/formats/Vocabulary.h"
#include "models/import/table/TablePlan.h"

namespace countertop {
namespace {

class CodeCarbonTable final : public TableFormat {
public:
    bool isHeader(Cells cells) const override
    {
        return hasKey(cells, {"duration"}) && hasKey(cells, {"emissions"}) && hasKey(cells, {"energy-consumed"});
    }

    void describe(LogColumn& column, const std::string& key) const override
    {
        column.unit = unitOfKey(key, {{"duration", "s"},
                                      {".*-power", "W"},
                                      {".*-energy|energy-consumed", "kWh"},
                                      {".*-percent", "%"},
                                      {"ram-used-gb", "GiB"}});
        if (column.unit == "kWh" || key == "emissions")
            column.meaning = Meaning::Amount;
        else if (column.unit.empty() || key == "duration")
            column.meaning = key == "duration" ? Meaning::Length : Meaning::Ignored;
        if (key == "cpu-energy" || key == "gpu-energy")
            column.role = key == "cpu-energy" ? Role::CpuPower : Role::DiscreteGpuPower;
    }

    void arrange(const TableHead& head, TableLayout& layout, LogBuilder& builder) override
    {
        builder.notes().add(QCoreApplication::translate(
            "countertop::CodeCarbon",
            "CodeCarbon estimates what it cannot measure, and its file does not say which is which."));
        layout.time = head.find({"timestamp"});
        m_run = head.find({"run-id"});
        m_amounts.clear();
        for (std::size_t i = 0; i < head.keys.size(); ++i) {
            const std::string& key = head.keys[i];
            if (layout.columns[i].meaning == Meaning::Amount)
                m_amounts.emplace_back(
                    i, key.ends_with("-energy") ? head.find({key.substr(0, key.find('-')) + "-power"}) : std::nullopt);
        }
        m_checkpoints.clear();
        layout.complete = [this](TableRow& row) { subtractCheckpoint(row); };
    }

private:
    /// The rows of one run all count from its start. Their watts are the latest reading or the mean so far, by version.
    void subtractCheckpoint(TableRow& row)
    {
        constexpr double joulesPerKilowattHour = 3.6e6;
        if (!m_run || *m_run >= row.cells.size() || row.cells[*m_run].empty() || !row.length)
            return;
        const auto [length, values] =
            std::exchange(m_checkpoints[std::string(row.cells[*m_run])], {*row.length, row.values});
        if (values.size() != row.values.size() || length > *row.length)
            return;
        *row.length -= length;
        for (const auto& [amount, power] : m_amounts) {
            row.values[amount] -= values[amount];
            if (power)
                row.values[*power] = row.values[amount] * joulesPerKilowattHour / toSeconds(*row.length);
        }
    }

    std::optional<std::size_t> m_run;
    std::vector<std::pair<std::size_t, std::optional<std::size_t>>> m_amounts;     ///< With the column of their watts.
    std::map<std::string, std::pair<Duration, std::vector<double>>> m_checkpoints; ///< The latest of each run.
};

} // namespace

std::unique_ptr<LogParser> recogniseCodeCarbon(LogHead head, LogBuilder& builder)
{
    return recogniseTable(std::make_unique<CodeCarbonTable>(), head, builder);
}

} // namespace countertop
