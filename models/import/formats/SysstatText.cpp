#include "models/import/formats/LineFormats.h"
#include "models/import/formats/SysstatParser.h"
#include "models/import/formats/Vocabulary.h"

#include <QRegularExpression>

namespace countertop {
namespace {

/// "Linux 6.8.0 (bench)  04/17/26  _x86_64_  (2 CPU)"
QRegularExpressionMatch sysstatBannerIn(std::string_view line)
{
    static const QRegularExpression banner(R"(^(Linux \S+) \((\S+)\)\s+(\S+)(?:\s+_\S+_\s+\((\d+) CPU\))?\s*$)");
    return banner.match(line.starts_with("Linux ") ? QString::fromUtf8(line) : QString());
}

/// What sar, mpstat and pidstat print. A row covers the time since the one before, and a header has the time of that.
class SysstatTextParser : public SysstatParser {
public:
    SysstatTextParser(const std::string& tool, LogBuilder& builder)
        : SysstatParser(builder)
    {
        m_tool = tool;
    }

    void read(const LogLine& line) override
    {
        if (const QRegularExpressionMatch banner = sysstatBannerIn(line.text); banner.hasMatch()) {
            readBanner(banner);
            return;
        }
        splitWords(line.text, m_words);
        std::span<const std::string_view> words = m_words;
        if (words.size() > 2 && words[0] == "#" && words[1] == "Time") {
            m_headings.assign(words.begin() + 2, words.end());
        } else if (const std::optional<Duration> time = takeTime(words); !time || words.empty()) {
            // "Average:", in any language.
            m_hasSummedUp = true;
            if (!words.empty() && !keyMatches(words.front(), R"(\D+[:：]|\p{L}+)"))
                notes().skipLine(line.text);
        } else if (std::ranges::count(words, "RESTART") > 0) {
            m_start.reset();
        } else if (std::ranges::none_of(
                       words, [](std::string_view word) { return isDigit(word.front()) && !word.ends_with("/s"); })) {
            readHeader(*time, words);
        } else {
            readRow(line, *time, words);
        }
    }

    void finish() override { releaseFirstRound({}); }

private:
    /// With pidstat -h no header has a time, so the first rows last as long as the second.
    struct HeldRow {
        Duration stamp;
        std::vector<std::string> headings;
        std::vector<std::string> cells;
    };

    void readBanner(const QRegularExpressionMatch& banner)
    {
        Machine& machine = builder().machine();
        machine.system = banner.captured(1).toStdString();
        machine.hostName = banner.captured(2).toStdString();
        machine.cpuCount = banner.hasCaptured(4) ? std::optional(banner.captured(4).toInt()) : std::nullopt;
        m_day = m_dates.read(banner.captured(3).toStdString());
        m_start = m_since = m_stamp = std::nullopt;
    }

    /// Of the day, or since 1970.
    std::optional<Duration> takeTime(std::span<const std::string_view>& words)
    {
        if (words.empty())
            return std::nullopt;
        const std::size_t count = words.size() > 1 && (words[1] == "AM" || words[1] == "PM") ? 2 : 1;
        m_isSince1970 = words[0].size() == 10 && isAllDigits(words[0]);
        const std::optional<LogTime> time = parseLogTime({words[0].begin(), words[count - 1].end()});
        if (!m_isSince1970 && (!time || time->clock != LogClock::TimeOfDay))
            return std::nullopt;
        const Duration value = time ? time->value : checkedSeconds(wholeNumberIn(words[0]).value_or(0)).value_or(0s);
        words = words.subspan(count);
        return value;
    }

    /// The first such time from the latest on.
    Duration next(Duration time) const
    {
        if (m_isSince1970)
            return time;
        const Duration from = m_stamp.value_or(m_day.value_or(LogTime()).value);
        const Duration onItsDay = std::chrono::floor<std::chrono::days>(from) + time;
        return onItsDay < from ? onItsDay + 24h : onItsDay;
    }

    void readHeader(Duration time, std::span<const std::string_view> words)
    {
        m_headings.assign(words.begin(), words.end());
        const auto isAt = [&](std::optional<Duration> known) {
            return known && (m_isSince1970 ? *known : *known % 24h) == time;
        };
        if (std::exchange(m_hasSummedUp, false) && isAt(m_start))
            m_stamp = m_start;
        else if (isAt(m_since) && !isAt(m_stamp))
            m_stamp = m_since;
        else
            m_stamp = next(time);
        m_start = m_start ? m_start : m_stamp;
        m_since = m_stamp;
    }

    void readRow(const LogLine& line, Duration time, std::span<const std::string_view> words)
    {
        const bool fits = !m_headings.empty() && (words.size() == m_headings.size() ||
                                                  (words.size() > m_headings.size() && isLabel(m_headings.back())));
        if (!line.isEnded && (!fits || (!isLabel(m_headings.back()) && line.text.size() < m_length))) {
            notes().skipCutLine();
            return;
        }
        m_length = line.text.size();
        if (!fits) {
            notes().skipLine(line.text);
            return;
        }
        const Duration stamp = next(time);
        if (stamp != m_stamp)
            m_since = std::exchange(m_stamp, stamp);
        if (m_since == stamp) {
            notes().addForLine(LineLogParser::tr(
                "Skipped, as it has the means since the machine started; give the tool an interval."));
            return;
        }
        const LogClock clock = m_day ? LogClock::Local : LogClock::TimeOfDay;
        builder().setClock(stamp, {stamp, m_isSince1970 ? LogClock::Utc : clock});
        if (m_since) {
            const Duration length = stamp - *m_since;
            releaseFirstRound(length);
            takeRow({{stamp}, length}, m_headings, words);
        } else if (m_firstRound.size() < LogBuilder::mostColumns) {
            m_firstRound.push_back({stamp, m_headings, {words.begin(), words.end()}});
        }
    }

    void releaseFirstRound(std::optional<Duration> length)
    {
        for (const auto& [stamp, headings, cells] : std::exchange(m_firstRound, {}))
            takeRow({{stamp}, length}, headings, std::vector<std::string_view>(cells.begin(), cells.end()));
    }

    DateReader m_dates{notes(), builder().options().dateOrder, DateOrder::MonthFirst};
    std::optional<LogTime> m_day;
    std::optional<Duration> m_start; ///< Where each section of sar begins.
    std::optional<Duration> m_since;
    std::optional<Duration> m_stamp;
    std::vector<std::string> m_headings;
    std::vector<std::string_view> m_words;
    std::vector<HeldRow> m_firstRound;
    std::size_t m_length = 0;
    bool m_isSince1970 = false;
    bool m_hasSummedUp = false;
};

bool hasLineLike(LogHead head, const char* pattern)
{
    return std::ranges::any_of(
        head, [&](const LogLine& line) { return line.text.size() < 1000 && keyMatches(line.text, pattern); });
}

} // namespace

std::unique_ptr<LogParser> recogniseMpstat(LogHead head, LogBuilder& builder)
{
    // sar -u ALL has %steal before %irq.
    return hasLineLike(head, R"([\d:]+( [AP]M)?\s+(CPU|NODE)\s.*%iowait\s+%irq\s.*)")
               ? std::make_unique<SysstatTextParser>("mpstat", builder)
               : nullptr;
}

std::unique_ptr<LogParser> recognisePidstat(LogHead head, LogBuilder& builder)
{
    return hasLineLike(head, R"(([\d:]+( [AP]M)?|#\s+Time)\s+((UID|USER)\s+)?(PID|TGID)\s.*\sCommand\s*)")
               ? std::make_unique<SysstatTextParser>("pidstat", builder)
               : nullptr;
}

std::unique_ptr<LogParser> recogniseSar(LogHead head, LogBuilder& builder)
{
    const bool hasBanner =
        std::ranges::any_of(head, [](const LogLine& line) { return sysstatBannerIn(line.text).hasMatch(); });
    const char* header = hasBanner ? R"(\d\d:\d\d:\d\d( [AP]M)?(\s+[^\d\s]\S*)+\s*)"
                                   : R"(\d\d:\d\d:\d\d( [AP]M)?\s+(CPU\s+%use?r|kbmemfree|IFACE\s+rxpck/s)\s.*)";
    return hasLineLike(head, header) ? std::make_unique<SysstatTextParser>("sar", builder) : nullptr;
}

} // namespace countertop
