#include "models/import/formats/LineFormats.h"
#include "models/import/formats/LineLogParser.h"
#include "models/import/formats/Vocabulary.h"
#include "models/import/table/Cells.h"

namespace countertop {
namespace {

bool isPowerstatHeader(std::string_view line)
{
    return line.find("Ctxt/s") != std::string_view::npos &&
           keyMatches(line, R"(\s*Time\s+User\s+Nice\s+Sys\s+Idle\s.*Watts.*)");
}

LogColumn powerstatColumn(const std::string& name)
{
    // What is left are the thermal zones.
    return {.heading = name,
            .unit = unitOfKey(name, {{"User|Nice|Sys|Idle|IO", "%"},
                                     {".*/s", "/s"},
                                     {"Run|Fork|Exec|Exit", ""},
                                     {R"(Watts|pkg-\d+|dram|(un)?core|psys)", "W"},
                                     {".*", "°C"}}),
            .role = roleOfKey(
                name, {{R"(pkg-\d+)", Role::CpuPower}, {"dram", Role::DramPower}, {"psys", Role::PlatformPower}})};
}

class PowerstatParser : public LineLogParser {
public:
    using LineLogParser::LineLogParser;

    void read(const LogLine& line) override
    {
        splitWords(line.text, m_words);
        const std::optional<LogTime> time = m_names.empty() ? std::nullopt : parseLogTime(m_words.front());
        if (isPowerstatHeader(line.text)) {
            // The clocks that may follow have headings and cells of two words.
            m_names.assign(m_words.begin(), std::ranges::find_if(m_words, [](std::string_view word) {
                               return word == "CPU" || word == "GPU" || word == "Freq";
                           }));
            builder().noteHeader();
        } else if (time && !line.isEnded && line.text.size() + 1 < m_length) {
            notes().skipCutLine();
        } else if (time && m_words.size() >= m_names.size() && wholeNumberIn(m_words[1])) {
            m_length = line.text.size();
            readRow(*time);
        } else if (time) {
            notes().skipLine(line.text);
        } else if (m_words.front() == "System:" || m_words.front() == "CPU:") {
            // From RAPL, it may be the sum of domains that lie inside each other.
            if (const std::optional<ColumnId> watts = findColumn("Watts"); watts && !std::exchange(m_knowsSource, true))
                builder().column(*watts).role = m_words.front() == "System:" ? Role::BatteryDraw : Role::None;
        }
    }

    void finish() override
    {
        LineLogParser::finish();
        if (!m_knowsSource)
            notes().add(LineLogParser::tr(
                "Only the summary at the end of powerstat says what “Watts” are of, so they feed no headline."));
    }

private:
    void readRow(LogTime time)
    {
        builder().beginRow(time);
        forgetRepeats();
        std::map<std::string_view, std::optional<double>> values;
        for (std::size_t i = 1; i < m_names.size(); ++i) {
            const std::string& name = m_names[i];
            // An E marks an estimate from the battery's charge.
            values[name] = numberIn(m_words[i].substr(0, m_words[i].find('E')));
            set(columnFor(numberRepeats(name), [&] { return powerstatColumn(name); }), values[name]);
        }
        setLoadFromIdle(values["Idle"], values["IO"]);
    }

    std::vector<std::string> m_names;
    std::vector<std::string_view> m_words;
    std::size_t m_length = 0;
    bool m_knowsSource = false;
};

} // namespace

std::unique_ptr<LogParser> recognisePowerstat(LogHead head, LogBuilder& builder)
{
    if (std::ranges::none_of(head, [](const LogLine& line) { return isPowerstatHeader(line.text); }))
        return nullptr;
    return std::make_unique<PowerstatParser>(builder);
}

} // namespace countertop
