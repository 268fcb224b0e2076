#include "acquisition/sources/power/hwmon/BoardMeters.h"
#include "models/base/Slug.h"
#include "models/import/formats/LineFormats.h"
#include "models/import/formats/LineLogParser.h"

namespace countertop {
namespace {

/// Where "RAM 2274/6834MB" begins. Only a time stands before it.
std::optional<std::size_t> startOfTegraFields(std::string_view line)
{
    const std::size_t start = line.find("RAM ");
    const std::optional<LogNumber> used =
        start == std::string_view::npos ? std::nullopt : parseNumber(line.substr(start + 4));
    return used && used->suffix.starts_with('/') && used->suffix.find("(lfb ") != std::string_view::npos
               ? std::optional(start)
               : std::nullopt;
}

/// What stands before the first `mark`, and what after it.
std::pair<std::string_view, std::string_view> cutTegraWord(std::string_view word, char mark)
{
    const std::size_t at = std::min(word.find(mark), word.size());
    return {word.substr(0, at), word.substr(std::min(at + 1, word.size()))};
}

class TegrastatsParser : public LineLogParser {
public:
    TegrastatsParser(LogHead head, LogBuilder& builder)
        : LineLogParser(builder)
    {
        for (const LogLine& line : head) {
            const std::string_view time = timeOf(line.text, startOfTegraFields(line.text).value_or(0));
            m_dates.lookAhead(time);
            m_hasTimes = m_hasTimes || parseLogTime(time) || parseLogTime(time, DateOrder::MonthFirst);
        }
    }

    void read(const LogLine& line) override
    {
        const std::optional<std::size_t> start = startOfTegraFields(line.text);
        if (!start) {
            readOtherLine(line);
            return;
        }
        m_text = line.text.substr(*start);
        std::ranges::replace_if(m_text, [](char c) { return c == '(' || c == ')' || c == '"'; }, ' ');
        const std::size_t wordsBefore = m_words.size();
        splitWords(m_text, m_words);
        // A line ends with a rail's two figures, or with a temperature.
        const bool endsWell = m_words.back().find('/') != std::string_view::npos || m_words.back().ends_with('C');
        if (!line.isEnded && (m_words.size() < wordsBefore || !endsWell))
            notes().skipCutLine();
        else if (beginRow(timeOf(line.text, *start)))
            readFields();
        else
            notes().skipLine(line.text);
    }

    void finish() override { builder().correctClock(m_dates.correction()); }

private:
    static std::string_view timeOf(std::string_view line, std::size_t start)
    {
        line = line.substr(0, start);
        line.remove_prefix(std::min(line.find_first_not_of(" \"["), line.size()));
        return line.substr(0, line.find_last_not_of(" \t\"],;:") + 1);
    }

    /// Before it printed times, people ran `date` first.
    void readOtherLine(const LogLine& line)
    {
        if (const std::optional<LogTime> started = parseLogTime(trimmed(line.text));
            started && !m_hasTimes && m_words.empty())
            builder().setClock(0s, *started);
        else if (line.isEnded)
            notes().skipLine(line.text);
        else
            notes().skipCutLine();
    }

    bool beginRow(std::string_view stated)
    {
        if (!m_hasTimes) {
            builder().beginUntimedRow();
            return true;
        }
        const std::optional<LogTime> time = m_dates.read(stated);
        if (time)
            builder().beginRow(*time);
        return time.has_value();
    }

    void readFields()
    {
        forgetRepeats();
        std::string name;
        for (const std::string_view word : m_words) {
            const auto [zone, temperatures] = cutTegraWord(word, '@');
            // From JetPack 7 on, the highest so far follows.
            const std::string_view temperature = cutTegraWord(temperatures, '/').first;
            if (!zone.empty() && temperature.ends_with('C')) {
                readTemperature(std::string(zone), temperature.substr(0, temperature.size() - 1));
            } else if (isDigit(word.front()) || word.front() == '[' || word.front() == '@' || word == "off") {
                readField(std::exchange(name, {}), word);
            } else {
                name.append(name.empty() ? "" : " ").append(word);
            }
        }
    }

    void readField(const std::string& name, std::string_view value)
    {
        if (name.empty())
            notes().addForLine(LineLogParser::tr("A value without a name was left out."), value);
        else if (name == "lfb" || name == "cached")
            readMemoryDetail(name, value);
        else if (value.starts_with('['))
            readCores(value);
        else if (value.find('/') != std::string_view::npos && value.ends_with('B'))
            readMemory(name, value);
        else if (value.find('/') != std::string_view::npos)
            readRail(name, cutTegraWord(value, '/').first);
        else if (value != "off")
            readEngine(name, value);
    }

    ColumnId put(const char* kind, LogColumn column, std::string_view number)
    {
        const ColumnId id = columnFor(numberRepeats(kind + column.heading), [&] {
            if (column.id.empty())
                column.id = std::string("tegrastats/") + kind + '/' + slugOf(column.heading);
            return column;
        });
        set(id, numberIn(number));
        return id;
    }

    void readTemperature(const std::string& zone, std::string_view degrees)
    {
        // That of a zone that is powered down.
        put("temperature", {zone, "C"}, degrees == "-256" ? "" : degrees);
    }

    void readRail(const std::string& name, std::string_view now)
    {
        now.remove_suffix(now.ends_with("mW") ? 2 : 0);
        put("power", {.heading = name, .unit = "mW", .role = name == "VIN" ? Role::InputPower : roleOfRail(name)}, now);
    }

    static std::string sizeUnitOf(std::string_view value) { return value.ends_with("kB") ? "KiB" : "MiB"; }

    void readMemory(const std::string& name, std::string_view value)
    {
        m_memory = name;
        const auto [used, size] = cutTegraWord(value, '/');
        const ColumnId id =
            put("memory", {.heading = name, .unit = sizeUnitOf(value), .id = name == "RAM" ? "memory/used" : ""}, used);
        put("memory", {.heading = name + " size", .unit = sizeUnitOf(value), .meaning = Meaning::Limit, .limitOf = id},
            size.substr(0, size.find_first_of("kM")));
    }

    /// "lfb 26x4MB" is 26 of the largest free block, which has 4 MB.
    void readMemoryDetail(const std::string& name, std::string_view value)
    {
        const std::string heading = m_memory + ' ' + name;
        if (const auto [blocks, size] = cutTegraWord(value, 'x'); !size.empty()) {
            put("memory", {heading + " blocks"}, blocks);
            value = size;
        }
        put("memory", {heading, sizeUnitOf(value)}, value.substr(0, value.find_first_of("kM")));
    }

    /// "[4%@2035,off]", or in early releases "[4%,off]@2035".
    void readCores(std::string_view value)
    {
        const auto [list, sharedClock] = cutTegraWord(value.substr(1), ']');
        splitCells(list, ',', m_items);
        std::vector<double> loads;
        for (std::size_t core = 0; core < m_items.size(); ++core) {
            if (m_items[core] == "off")
                continue;
            const std::string number = std::to_string(core);
            const std::string_view load = cutTegraWord(m_items[core], '%').first;
            put("load", coreLoadColumn("CPU " + number, number), load);
            if (const std::optional<double> percent = wholeNumberIn(load))
                loads.push_back(*percent);
            const std::string_view clock = cutTegraWord(sharedClock.empty() ? m_items[core] : sharedClock, '@').second;
            put("clock",
                {.heading = "CPU " + number + " clock",
                 .unit = "MHz",
                 .role = Role::CoreClock,
                 .id = "cpu/" + number + "/clock"},
                clock);
        }
        setMeanLoad(loads);
    }

    /// "22%", "22%@510", "22%@[510,0]", "@[510]", or a clock alone.
    void readEngine(const std::string& name, std::string_view value)
    {
        auto [load, clocks] = cutTegraWord(value, '@');
        if (load.ends_with('%')) {
            put("load", {.heading = name, .unit = "%", .role = name.starts_with("GR3D") ? Role::GpuLoad : Role::None},
                load.substr(0, load.size() - 1));
        } else if (clocks.empty()) {
            clocks = load;
        }
        splitCells(clocks.starts_with('[') ? cutTegraWord(clocks.substr(1), ']').first : clocks, ',', m_items);
        for (std::size_t part = 0; part < m_items.size(); ++part)
            put("clock", {name + " clock" + (part == 0 ? "" : ' ' + std::to_string(part + 1)), "MHz"}, m_items[part]);
    }

    DateReader m_dates{notes(), builder().options().dateOrder, DateOrder::MonthFirst};
    bool m_hasTimes = false;
    std::string m_text;
    std::vector<std::string_view> m_words;
    std::vector<std::string_view> m_items;
    std::string m_memory; ///< What "lfb" and "cached" are about.
};

} // namespace

std::unique_ptr<LogParser> recogniseTegrastats(LogHead head, LogBuilder& builder)
{
    if (std::ranges::none_of(head, [](const LogLine& line) { return startOfTegraFields(line.text).has_value(); }))
        return nullptr;
    return std::make_unique<TegrastatsParser>(head, builder);
}

} // namespace countertop
