#include "models/base/Slug.h"
#include "models/import/formats/LineFormats.h"
#include "models/import/formats/LineLogParser.h"
#include "models/import/formats/Vocabulary.h"
#include "models/import/table/Cells.h"

namespace countertop {
namespace {

struct HistoryHeader {
    char separator = ',';
    std::array<std::size_t, 3> places{}; ///< Of the entity, its state and the time.
};

std::optional<HistoryHeader> historyHeaderIn(std::string_view line)
{
    if (!keyMatches(line.substr(0, 1000), "(?i).*last.?changed.*"))
        return std::nullopt;
    std::vector<std::string_view> cells;
    for (const char separator : lineLogSeparators) {
        splitCells(line, separator, cells);
        const auto placeOf = [&](const char* name) {
            return static_cast<std::size_t>(std::ranges::find(cells, name, slugOf) - cells.begin());
        };
        const HistoryHeader header{separator, {placeOf("entity-id"), placeOf("state"), placeOf("last-changed")}};
        if (std::ranges::max(header.places) < cells.size())
            return header;
    }
    return std::nullopt;
}

/// A state holds from its row until the entity's next one, however long that takes.
class HistoryParser : public LineLogParser {
public:
    HistoryParser(HistoryHeader header, LogBuilder& builder)
        : LineLogParser(builder)
        , m_header(header)
    {
    }

    void read(const LogLine& line) override
    {
        const auto [entity, state, changed] = m_header.places;
        splitCells(line.text, m_header.separator, m_cells);
        const bool isWhole = m_cells.size() > std::ranges::max(m_header.places);
        const std::optional<LogTime> time = isWhole ? m_dates.read(m_cells[changed]) : std::nullopt;
        if (!line.isEnded && (!time || m_cells[changed].size() < m_timeLength))
            notes().skipCutLine();
        else if (time)
            take(std::string(m_cells[entity]), m_cells[state], *time);
        else if (!historyHeaderIn(line.text))
            notes().skipLine(line.text);
        m_timeLength = time ? m_cells[changed].size() : 0;
    }

    void finish() override
    {
        if (builder().options().columns.empty())
            notes().add(LineLogParser::tr("Home Assistant exports no units, so these are plain numbers, and give no "
                                          "joules. Give theirs like --unit '%1=W'.")
                            .arg(m_held.empty() ? QString() : QString::fromStdString(m_held.begin()->first)));
    }

private:
    struct Held {
        LogTime since;
        std::optional<double> value;
    };

    void take(const std::string& entity, std::string_view state, LogTime time)
    {
        const TrackId track = builder().track(entity);
        const ColumnId column = columnFor(entity, [&] { return describe(entity); }, track);
        const std::optional<bool> isOn = parseYesOrNo(state);
        const Held now{time,
                       isOn ? std::optional(static_cast<double>(*isOn))
                            : numberIn(state, m_header.separator == ';' ? DecimalMark::Comma : DecimalMark::Point)};
        // A meter's reading tells of the time before it, and its first one of none.
        const bool isTotal = builder().column(column).meaning == Meaning::Total;
        const Held before = std::exchange(m_held.try_emplace(entity, Held{{time.value - 1ns}, {}}).first->second, now);
        if (time.value < before.since.value)
            notes().refuseLine(LineLogParser::tr("The time goes back; sort the rows with the oldest first."));
        if (time.value == before.since.value)
            return;
        builder().beginRow(time, track, time.value - before.since.value);
        set(column, isTotal ? now.value : before.value);
    }

    LogColumn describe(const std::string& entity) const
    {
        LogColumn column = builder().chosen({.heading = entity,
                                             .id = "home-assistant/" + slugOf(entity),
                                             .group = "Home Assistant",
                                             .countsOnInPauses = true});
        if (baseUnitOf(column) == Unit::Joule && column.meaning == Meaning::Level)
            column.meaning = Meaning::Total;
        builder().preview().columns.push_back(column);
        return column;
    }

    HistoryHeader m_header;
    DateReader m_dates{notes(), builder().options().dateOrder, std::nullopt};
    std::vector<std::string_view> m_cells;
    std::map<std::string, Held> m_held;
    std::size_t m_timeLength = 0;
};

} // namespace

std::unique_ptr<LogParser> recogniseHomeAssistant(LogHead head, LogBuilder& builder)
{
    for (const LogLine& line : head) {
        if (const std::optional<HistoryHeader> header = historyHeaderIn(line.text))
            return std::make_unique<HistoryParser>(*header, builder);
    }
    return nullptr;
}

} // namespace countertop
