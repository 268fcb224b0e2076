#include "models/import/formats/TableFormats.h"
#include "models/import/formats/Vocabulary.h"
#include "models/import/table/TablePlan.h"

namespace countertop {
namespace {

class MangoHudTable final : public TableFormat {
public:
    bool isHeader(Cells cells) const override
    {
        return hasKey(cells, {"fps"}) && hasKey(cells, {"elapsed"}) &&
               (hasKey(cells, {"frametime"}) || hasKey(cells, {"gpu-vram-used"}));
    }

    bool takeAside(Cells cells, std::span<const std::optional<ColumnId>> /*columns*/, LogBuilder& builder) override
    {
        if (std::exchange(m_expectsMachine, false) && cells.size() >= 3) {
            builder.machine().system = cells[0];
            builder.machine().cpu = cells[1];
            m_gpu = cells[2];
            addGpu(builder.machine(), m_gpu);
            return true;
        }
        m_expectsMachine = hasKey(cells, {"os"}) && hasKey(cells, {"gpu"});
        // log_versioning adds the format's version, the program's, and two rules.
        return m_expectsMachine || (cells.size() == 1 && keyMatches(cells[0], R"(v?\d[\w.+~-]*|---.*---)"));
    }

    void describe(LogColumn& column, const std::string& key) const override
    {
        const std::string unit = unitOfKey(key, {{"frametime", "ms"},
                                                 {"elapsed", "ns"},
                                                 {".*-load", "%"},
                                                 {".*-temp", "°C"},
                                                 {".*-(clock|mhz)", "MHz"},
                                                 {".*-power", "W"},
                                                 {".*-(used|rss)", "GiB"}});
        if (!unit.empty())
            column.unit = unit;
        column.isCpuLoad = key == "cpu-load";
        if (key == "cpu-power")
            column.role = Role::CpuPower;
        else if (key == "gpu-power")
            column.role = powerRoleOfGpu(m_gpu);
        else if (key == "gpu-load")
            column.role = Role::GpuLoad;
    }

    void arrange(const TableHead& head, TableLayout& layout, LogBuilder& builder) override
    {
        const std::size_t elapsed = head.find({"elapsed"}).value_or(0);
        layout.time = elapsed;
        // Up to 0.5 there are no frame times.
        layout.secondsPerTick = head.find({"frametime"}) ? 1e-9 : 1e-6;
        if (!head.find({"frametime"}))
            return;
        const std::size_t frameTime = head.find({"frametime"}).value_or(0);

        // Early versions wrote microseconds, and named the file when the log ended rather than when it began.
        const std::size_t last = head.rows.size() - 1;
        const bool isEarly =
            head.number(last, frameTime).value_or(0) * head.number(last, head.find({"fps"}).value_or(0)).value_or(0) >
            3e4;
        if (isEarly)
            layout.columns[frameTime].unit = "us";
        else if (const std::optional<LogTime> started = timeInFileName(builder.notes().path()))
            builder.setClock(0s, *started);

        // With a log interval, most frames are missing between the rows.
        std::size_t adjoining = 0;
        for (std::size_t row = 1; row <= last; ++row) {
            const double step = head.number(row, elapsed).value_or(0) - head.number(row - 1, elapsed).value_or(0);
            adjoining += step < 1.5 * head.number(row, frameTime).value_or(0) * (isEarly ? 1e3 : 1e6) ? 1 : 0;
        }
        layout.rowsAreFrames = 4 * adjoining >= 3 * last;
        (layout.rowsAreFrames ? layout.length : layout.sampledFrameTime) = frameTime;
    }

private:
    std::string m_gpu;
    bool m_expectsMachine = false;
};

} // namespace

std::unique_ptr<LogParser> recogniseMangoHud(LogHead head, LogBuilder& builder)
{
    // 0.4 has no headings below the two lines on the machine.
    if (head.size() > 2 && head[0].text.starts_with("os,cpu,gpu,ram") && isDigit(head[2].text.front()) &&
        std::ranges::count(head[2].text, ',') == 3)
        return makeTableReader(std::make_unique<MangoHudTable>(),
                               {',', head[2].number, false, {"fps", "cpu_load", "gpu_load", "elapsed"}}, builder);
    return recogniseTable(std::make_unique<MangoHudTable>(), head, builder);
}

} // namespace countertop
