#include "models/import/formats/LineFormats.h"
#include "models/import/formats/LineLogParser.h"
#include "models/import/formats/PerfStatLine.h"

namespace countertop {
namespace {

constexpr auto perfPackageEnergy = "power/energy-pkg/";

LogColumn perfStatColumn(const PerfStatLine& line, bool isFirstOfItsName)
{
    static const std::map<std::string, Role> roles{{perfPackageEnergy, Role::CpuPower},
                                                   {"power/energy-ram/", Role::DramPower},
                                                   {"power/energy-gpu/", Role::IntegratedGpuPower},
                                                   {"power/energy-psys/", Role::PlatformPower}};
    LogColumn column{.heading = line.event,
                     .unit = line.unit == "'C" ? "C" : line.unit,
                     .meaning = Meaning::Amount,
                     .id = "perf/" + line.event};
    const LogUnit unit = parseLogUnit(column.unit).value_or(LogUnit());
    if (unit.perSecond ||
        (unit.unit != Unit::Count && unit.unit != Unit::Joule && unit.unit != Unit::Byte && unit.unit != Unit::Second))
        column.meaning = Meaning::Level;
    if (const auto role = roles.find(line.event); role != roles.end()) {
        column.role = isFirstOfItsName ? role->second : Role::None;
    } else if (unit.unit == Unit::Count) {
        column.role = Role::CpuEvent;
        column.group = "CPU events";
    }
    return column;
}

LogColumn perfStatPartColumn(const PerfStatLine& line)
{
    LogColumn column = perfStatColumn(line, false);
    column.heading += " (" + line.place + ')';
    column.id += line.place.starts_with("CPU") ? ":cpu=" + line.place.substr(3) : ':' + line.place;
    column.role = Role::None;
    column.group = line.place;
    return column;
}

class PerfStatParser : public LineLogParser {
    Q_DECLARE_TR_FUNCTIONS(countertop::PerfStatParser)

public:
    PerfStatParser(char layout, LogBuilder& builder)
        : LineLogParser(builder)
        , m_syntax(layout)
    {
    }

    void read(const LogLine& text) override
    {
        const std::optional<PerfStatLine> line = m_syntax.parse(text.text);
        // A name that is cut short would pass for another event.
        if (!text.isEnded && m_time > 0s && (!line || (m_intervals > 1 && !findColumn(line->event))))
            notes().skipCutLine();
        else if (!line)
            readOtherLine(text.text);
        else if (line->event.empty())
            notes().add(tr("The ratios that perf works out itself were left out; --derive computes them."));
        else
            readCount(*line);
    }

    void finish() override
    {
        setSums();
        putInside("power/energy-cores/", perfPackageEnergy);
        putInside("power/energy-gpu/", perfPackageEnergy);
        LineLogParser::finish();
    }

private:
    /// An event over all CPUs, sockets or threads.
    struct Sum {
        double value = 0;
        int parts = 0;
        int mostParts = 0;
        bool hasFixedParts = true; ///< Threads that counted nothing are not listed.
    };

    void readOtherLine(std::string_view text)
    {
        constexpr std::string_view startLabel = "# started on ";
        if (const std::size_t at = text.find(startLabel); at <= 1) {
            text.remove_prefix(at + startLabel.size());
            m_nextStart = parseLogTime(text.substr(0, text.find_last_of("0123456789") + 1));
        } else if (const bool isHeader =
                       text.find("time") != std::string_view::npos && text.find("counts") != std::string_view::npos;
                   !isHeader && text.find_first_not_of(" \t,;\"") != std::string_view::npos) {
            notes().skipLine(text);
        }
    }

    void beginInterval(Duration time)
    {
        setSums();
        forgetRepeats();
        ++m_intervals;
        const bool beginsRun = m_time == 0s || time < m_time || m_nextStart;
        const std::optional<LogTime> start = std::exchange(m_nextStart, std::nullopt);
        if (start && m_time == 0s) {
            m_firstStart = start;
            builder().setClock(0s, *start);
        } else if (start) {
            m_runStart = std::max(m_runStart + m_time, start->value - m_firstStart.value_or(*start).value);
        }
        if (beginsRun)
            builder().noteHeader();
        // However late perf was, it counted all the while. Only a log's first line may have lost those before it.
        const Duration length = time - (beginsRun ? 0s : m_time);
        builder().beginRow({m_runStart + time, LogClock::SinceStart}, wholeLog,
                           m_time == 0s ? std::nullopt : std::optional(length));
        m_time = time;
    }

    void readCount(const PerfStatLine& line)
    {
        if (line.time != m_time || m_nextStart)
            beginInterval(line.time);
        std::optional<double> count = numberIn(line.count, line.mark);
        if (count && line.unit == "M")
            *count *= 1e6;
        const std::string key = numberRepeats(line.place + line.event);
        const std::string wholeKey = key.substr(line.place.size());
        const ColumnId whole = columnFor(wholeKey, [&] {
            if (!isPerfUnit(line.unit))
                notes().add(tr("The unit “%1” is unknown, and was taken for a count; name another with --unit.")
                                .arg(excerptOf(line.unit)));
            return perfStatColumn(line, wholeKey == line.event);
        });
        const ColumnId own =
            line.place.empty() ? whole : columnFor('\n' + key, [&] { return perfStatPartColumn(line); });
        set(own, count);
        if (count && line.percentRunning < 100)
            builder().column(own).isEstimate = builder().column(whole).isEstimate = true;
        if (own == whole || builder().column(whole).meaning != Meaning::Amount || line.count == "<not supported>")
            return;

        Sum& sum = m_sums[whole];
        sum.hasFixedParts = line.place.find_first_not_of("0123456789-CPUSNDLI") == std::string::npos;
        sum.value += count.value_or(sum.hasFixedParts ? std::nan("") : 0);
        sum.parts += count || sum.hasFixedParts ? 1 : 0;
    }

    /// A sum that lacks a part is a gap.
    void setSums()
    {
        for (auto& [column, sum] : m_sums) {
            if (sum.parts > 0 && !std::isnan(sum.value) && (!sum.hasFixedParts || sum.parts >= sum.mostParts))
                set(column, sum.value);
            sum = {.mostParts = sum.parts};
        }
    }

    PerfStatSyntax m_syntax;
    Duration m_time{};     ///< Of the latest interval, in its run.
    Duration m_runStart{}; ///< Since the first run's.
    std::int64_t m_intervals = 0;
    std::optional<LogTime> m_firstStart;
    std::optional<LogTime> m_nextStart;
    std::map<ColumnId, Sum> m_sums;
};

} // namespace

std::unique_ptr<LogParser> recognisePerfStat(LogHead head, LogBuilder& builder)
{
    for (const char layout : {PerfStatSyntax::json, ',', ';', '\t', '|', PerfStatSyntax::plainText}) {
        PerfStatSyntax syntax(layout);
        int sure = 0;
        int doubtful = 0;
        for (const LogLine& text : head) {
            if (const std::optional<PerfStatLine> line = syntax.parse(text.text); line && !line->event.empty())
                ++(line->isUnmistakable ? sure : doubtful);
        }
        if (sure > doubtful)
            return std::make_unique<PerfStatParser>(layout, builder);
    }
    return nullptr;
}

} // namespace countertop
