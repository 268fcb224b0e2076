#include "models/import/formats/LineFormats.h"
#include "models/import/formats/LineLogParser.h"
#include "models/import/formats/Vocabulary.h"
#include "models/import/table/Cells.h"

namespace countertop {
namespace {

/// The names from "r" on. A zone's name may follow them, and a script's time stand before them.
std::vector<std::string> vmstatNamesIn(std::string_view line)
{
    if (line.find("swpd") == std::string_view::npos)
        return {};
    std::vector<std::string_view> words;
    splitWords(line, words);
    const auto first = std::ranges::find(words, "r");
    const auto end =
        std::find_if(first, words.end(), [](std::string_view word) { return !keyMatches(word, "[a-z]{1,6}"); });
    return std::find(first, end, "id") != end ? std::vector<std::string>(first, end) : std::vector<std::string>();
}

class VmstatParser : public LineLogParser {
public:
    using LineLogParser::LineLogParser;

    void read(const LogLine& line) override
    {
        if (std::vector<std::string> names = vmstatNamesIn(line.text); !names.empty()) {
            m_names = std::move(names);
        } else if (line.text.find("-memory-") != std::string_view::npos) {
            builder().noteHeader();
        } else if (!line.isEnded && line.text.size() < m_length) {
            notes().skipCutLine();
        } else if (!readRow(line.text)) {
            // A script that starts vmstat again and again tends to print something in between.
            m_isFirstRow = true;
            notes().skipLine(line.text);
        }
        m_length = line.text.size();
    }

    void finish() override { builder().correctClock(m_dates.correction()); }

private:
    bool readRow(std::string_view line)
    {
        splitWords(line, m_words);
        if (m_names.empty() || m_words.size() < m_names.size())
            return false;
        const std::size_t extra = m_words.size() - m_names.size();
        const bool isTimeFirst = extra > 0 && !isAllDigits(m_words.front());
        const auto cells = std::span(m_words).subspan(isTimeFirst ? extra : 0, m_names.size());
        if (!std::ranges::all_of(cells, isAllDigits))
            return false;
        if (extra > 0) {
            const auto stamp = std::span(m_words).subspan(isTimeFirst ? 0 : m_names.size(), extra);
            const std::optional<LogTime> time = m_dates.read({stamp.front().begin(), stamp.back().end()});
            if (!time)
                return false;
            builder().beginRow(*time);
        } else {
            builder().beginUntimedRow(wholeLog, std::nullopt);
        }

        std::map<std::string_view, std::optional<double>> values;
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const std::string& name = m_names[i];
            const std::string unit = unitOfKey(name, {{"swpd|free|buff|cache|inact|active", "KiB"},
                                                      {"si|so|bi|bo", "KiB/s"},
                                                      {"in|cs", "/s"},
                                                      {"us|sy|id|wa|st|gu", "%"}});
            const bool isSinceBoot = m_isFirstRow && (unit == "%" || unit.ends_with("/s"));
            values[name] = isSinceBoot ? std::nullopt : numberIn(cells[i]);
            set(columnFor(name, [&] { return LogColumn{name, unit}; }), values[name]);
        }
        setLoadFromIdle(values["id"], values["wa"]);
        m_isFirstRow = false;
        return true;
    }

    DateReader m_dates{notes(), builder().options().dateOrder, std::nullopt};
    std::vector<std::string> m_names;
    std::vector<std::string_view> m_words;
    std::size_t m_length = 0;
    bool m_isFirstRow = true;
};

} // namespace

std::unique_ptr<LogParser> recogniseVmstat(LogHead head, LogBuilder& builder)
{
    if (std::ranges::all_of(head, [](const LogLine& line) { return vmstatNamesIn(line.text).empty(); }))
        return nullptr;
    return std::make_unique<VmstatParser>(builder);
}

} // namespace countertop
