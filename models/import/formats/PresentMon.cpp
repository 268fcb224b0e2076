#include "models/import/formats/TableFormats.h"
#include "models/import/formats/Vocabulary.h"
#include "models/import/table/TablePlan.h"

namespace countertop {
namespace {

class PresentMonTable final : public TableFormat {
public:
    bool isHeader(Cells cells) const override
    {
        if (std::ranges::any_of(cells, isNumberCell))
            return false;
        return hasKey(cells, {"msbetweenpresents", "swapchainaddress"}) ||
               (hasKey(cells, {"application"}) && hasKey(cells, {"cpubusy", "mscpubusy"}));
    }

    /// CapFrameX puts what it knows of the machine above the header.
    bool takeAside(Cells cells, std::span<const std::optional<ColumnId>> /*columns*/, LogBuilder& builder) override
    {
        const std::size_t sign = cells[0].find('=');
        if (!cells[0].starts_with("//") || sign == std::string_view::npos)
            return false;
        const std::string key(cells[0].substr(2, sign - 2));
        const std::string value(cells[0].substr(sign + 1));
        if (key == "Processor")
            builder.machine().cpu = value;
        else if (key == "Motherboard")
            builder.machine().model = value;
        else if (key == "OS")
            builder.machine().system = value;
        else if (key == "GPU")
            addGpu(builder.machine(), value);
        else if (key == "CreationDate" || key == "CreationTime")
            m_created += value + ' ';
        // The file is made when the recording ends.
        const std::optional<LogTime> created = parseLogTime(m_created);
        if (const auto length = checkedSeconds(parsePlainNumber(value).value_or(0));
            key == "RecordTime" && created && length)
            builder.setClock(*length, *created);
        return true;
    }

    void describe(LogColumn& column, const std::string& spacedKey) const override
    {
        std::string key = spacedKey;
        std::erase(key, '-');
        if (describeForFrameView(column, key))
            return;
        column.unit = unitOfKey(key, {{"ms.*|.*(time|busy|wait|latency|duration)|animationerror", "ms"},
                                      {".*power", "W"},
                                      {".*voltage", "V"},
                                      {".*frequency", "MHz"},
                                      {".*temperature", "°C"},
                                      {".*utilization", "%"},
                                      {"gpumemorysize(used)?", "B"},
                                      {".*bandwidth", "bit/s"},
                                      {"gpufanspeed.*", "RPM"}});
        column.isCpuLoad = key == "cpuutilization";
        if (keyMatches(key, "application|processid|swapchainaddress|(present)?(runtime|flags|mode)|syncinterval|"
                            "frame(type|id)|timein.*|cpustart.*|qpctime|animationtime|msdisplaytime|etw.*")) {
            column.meaning = Meaning::Ignored;
        } else if (keyMatches(key, "dropped|allowstearing|wasbatched|dwmnotified|hybridpresent|.*limited")) {
            column.meaning = Meaning::State;
            column.role = key.ends_with("limited") ? Role::Throttle : Role::State;
        } else if (key == "gpuutilization") {
            column.role = Role::GpuLoad;
        } else if (key == "gpupower" || key == "cpupower") {
            column.role = key == "gpupower" ? Role::DiscreteGpuPower : Role::CpuPower;
        } else if (key.ends_with("powerlimit")) {
            column.unit = "W";
            column.meaning = Meaning::Limit;
        }
    }

    void arrange(const TableHead& head, TableLayout& layout, LogBuilder& builder) override
    {
        layout.rowsAreFrames = true;
        layout.devicesShareSensors = true;
        // A difference of ticks that should have been negative comes out as 2^64 of them.
        layout.largestValue = 1e14;
        for (const char* key : {"application", "processid", "swapchainaddress"}) {
            if (const std::optional<std::size_t> column = head.find({key}))
                layout.device.push_back(*column);
        }
        // A frame that was never shown has zeros here.
        for (const char* key : {"msbetweendisplaychange", "msuntildisplayed"}) {
            if (const std::optional<std::size_t> column = head.find({key}))
                layout.gapValues.emplace_back(*column, 0);
        }

        const std::optional<std::size_t> board = head.find({"nv-pwr-w-api", "nv-pwr"});
        if (const std::optional<std::size_t> chip = head.find({"gpuonlypwr-w-api", "gpuonlypwr"}); chip && board)
            layout.columns[*chip].containedIn = static_cast<ColumnId>(*board);

        layout.time = head.find({"timeinseconds", "timeinms", "timeindatetime", "timeinqpc"});
        layout.length = head.find({"msbetweenpresents", "frametime", "msbetweenappstart"});
        if (!layout.time) {
            layout.time = head.find({"cpustarttime", "cpustarttimeinms", "cpustarttimeinseconds", "cpustartdatetime",
                                     "cpustartqpc", "cpustartqpctime", "cpustartqpctimeinms"});
            layout.length = head.find({"frametime", "msbetweenappstart", "msbetweenpresents"});
            layout.timeIsBegin = layout.length && layout.length != head.find({"msbetweenpresents"});
        }
        if (!layout.time) {
            builder.notes().refuseLine(QCoreApplication::translate(
                "countertop::PresentMon", "The frames have no time; log them with TimeInSeconds or CPUStartTime."));
        }
        const std::size_t time = layout.time.value_or(0);
        if (mostCellsAre(head, time, isTimeCell))
            return;
        layout.secondsPerTick = secondsPerTick(head, layout, time);
        if (const auto started = timeInFileName(builder.notes().path()); started && !countsSinceBoot(head.keys[time]))
            builder.setClock(0s, *started);
    }

private:
    /// NVIDIA's FrameView adds sensors that have their units in brackets.
    static bool describeForFrameView(LogColumn& column, const std::string& key)
    {
        if (column.unit.empty() ||
            !keyMatches(key, R"(.*pwr.*|pcat.*|gpu\d.*|cpu(clk|util|package.*|tdp|coreutil.*)|battery.*)"))
            return false;
        column.isCpuLoad = key == "cpuutil";
        column.meaning = key == "cputdp" ? Meaning::Limit : column.meaning;
        if (keyMatches(key, "(nv|amd)pwr(wapi)?"))
            column.role = Role::DiscreteGpuPower;
        else if (key == "cpupackagepower")
            column.role = Role::CpuPower;
        else if (keyMatches(key, R"(gpu\dutil)"))
            column.role = Role::GpuLoad;
        return true;
    }

    static bool countsSinceBoot(const std::string& key) { return key.find("qpc") != std::string::npos; }

    /// Ticks have no stated length, and versions disagree on the unit of one heading; the frame times tell.
    static double secondsPerTick(const TableHead& head, const TableLayout& layout, std::size_t time)
    {
        std::vector<double> ratios;
        std::map<TextRow, std::size_t> latestOf;
        for (std::size_t row = 0; layout.length && row < head.rows.size(); ++row) {
            TextRow device;
            for (const std::size_t column : layout.device)
                device.push_back(head.rows[row][column]);
            const std::size_t before = std::exchange(latestOf.try_emplace(device, row).first->second, row);
            const double ticks = head.number(row, time).value_or(0) - head.number(before, time).value_or(0);
            const double length = head.number(layout.timeIsBegin ? before : row, *layout.length).value_or(0) / 1000;
            if (ticks > 0 && length > 0)
                ratios.push_back(length / ticks);
        }
        const std::string& key = head.keys[time];
        const bool isInTicks = key.ends_with("qpc");
        if (ratios.empty() && isInTicks)
            return 1e-7;
        if (ratios.empty())
            return key.ends_with("seconds") ? 1 : 1e-3;
        std::ranges::sort(ratios);
        const double median = ratios[ratios.size() / 2];
        if (isInTicks)
            return std::abs(median / 1e-7 - 1) < 0.01 ? 1e-7 : median;
        return median > 0.03 ? 1 : 1e-3;
    }

    std::string m_created;
};

} // namespace

std::unique_ptr<LogParser> recognisePresentMon(LogHead head, LogBuilder& builder)
{
    return recogniseTable(std::make_unique<PresentMonTable>(), head, builder);
}

} // namespace countertop
