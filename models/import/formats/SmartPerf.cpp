#include "models/import/formats/SmartPerf.h"

#include "acquisition/sources/gpu/smartperf/Printout.h"
#include "acquisition/sources/gpu/smartperf/RoundDecoder.h"
#include "models/base/Slug.h"
#include "models/base/Wording.h"
#include "models/import/parsing/LogBuilder.h"
#include "models/import/table/Cells.h"

namespace countertop {
namespace {

constexpr std::string_view daemonWindowsKey = "gpuCounterData";

LogColumn daemonColumnFor(const Counter& counter)
{
    const std::string key = counter.id.text().substr(counter.id.text().find('/') + 1);
    return {.heading = key,
            .unit = std::string(symbol(counter.unit)),
            .meaning = counter.kind == Kind::Amount ? Meaning::Amount : Meaning::Level,
            .role = counter.role,
            .isCpuLoad = key == "TotalcpuUsage",
            .id = counter.id.text(),
            .group = counter.group.english(),
            .caveat = counter.caveat};
}

void beginDaemonRow(LogBuilder& builder, TimeRange span, TrackId track)
{
    builder.beginRow({span.end.time_since_epoch(), LogClock::Utc}, track, span.length());
}

/// Gives rounds to a builder as the live reader would give them to a timeline.
class RoundImporter {
public:
    explicit RoundImporter(LogBuilder& builder)
        : m_builder(&builder)
    {
    }

    void add(const smartperf::Round& round)
    {
        m_builder->notes().setLine(round.line);
        m_decoder.add(round);
        for (const StreamWarning& warning : m_decoder.takeWarnings())
            m_builder->notes().addForLine(translated(warning.text));
        for (std::size_t number = m_places.size(); number < m_decoder.fields().size(); ++number)
            m_places.push_back(placeFor(m_decoder.fields()[number].counter));
        for (const SampleSink::Entry& entry : m_decoder.takeSamples()) {
            const auto& [track, column] = m_places[entry.counter];
            if (!column)
                continue;
            if (std::exchange(m_latestRows[track], entry.sample.span) != entry.sample.span)
                beginDaemonRow(*m_builder, entry.sample.span, track);
            m_builder->set(*column, entry.sample.value);
        }
    }

private:
    using Place = std::pair<TrackId, std::optional<ColumnId>>;

    Place placeFor(const Counter& counter)
    {
        // The builder makes its own headlines.
        if (counter.role == Role::Headline)
            return {};
        const LogColumn column = daemonColumnFor(counter);
        const bool isWindowed = std::ranges::count(smartperf::gpuColumns, column.heading) > 0;
        const TrackId track = isWindowed ? m_builder->track("GPU") : wholeLog;
        return {track, m_builder->addColumn(column, track)};
    }

    LogBuilder* m_builder;
    smartperf::RoundDecoder m_decoder{true};
    std::vector<Place> m_places;
    std::map<TrackId, TimeRange> m_latestRows;
};

class DaemonPrintoutParser final : public LogParser {
public:
    explicit DaemonPrintoutParser(LogBuilder& builder)
        : m_builder(&builder)
        , m_rounds(builder)
    {
    }

    void read(const LogLine& line) override
    {
        if (!line.isEnded && line.text.starts_with("order:"))
            m_builder->notes().skipCutLine();
        else
            m_printout.readLine(line.text, line.number);
        passOn();
    }

    void finish() override
    {
        m_printout.close();
        passOn();
        if (!m_printout.refusal().empty())
            m_builder->notes().add(translated(Phrase::tr("SP_daemon says: %1").arg(m_printout.refusal())));
    }

private:
    void passOn()
    {
        for (const smartperf::Round& round : m_printout.takeRounds())
            m_rounds.add(round);
    }

    LogBuilder* m_builder;
    smartperf::Printout m_printout;
    RoundImporter m_rounds;
};

bool isGpuCounterHeader(Cells cells)
{
    return std::ranges::count(cells, "startTime") == 1 && std::ranges::count(cells, "duration") == 1 &&
           std::ranges::find_first_of(cells, smartperf::gpuColumns) != cells.end();
}

bool isDaemonDataHeader(Cells cells)
{
    constexpr std::array<std::string_view, 10> telling{"cpu0Frequency",  "currentNow",   "ddrFrequency", "fpsJitters",
                                                       daemonWindowsKey, "gpuFrequency", "memAvailable", "networkDown",
                                                       "soc-thermal",    "soc_thermal"};
    return std::ranges::count(cells, "timestamp") == 1 && std::ranges::is_sorted(cells) &&
           std::ranges::find_first_of(cells, telling) != cells.end();
}

bool holdsDaemonWindows(std::string_view cell)
{
    return !cell.empty() && isDigit(cell.front()) && cell.find('_') != std::string_view::npos;
}

class DaemonTableParser final : public LogParser {
    Q_DECLARE_TR_FUNCTIONS(countertop::DaemonTableParser)

public:
    DaemonTableParser(LogBuilder& builder, char delimiter)
        : m_builder(&builder)
        , m_delimiter(delimiter)
        , m_rounds(builder)
    {
    }

    void read(const LogLine& line) override
    {
        splitCells(line.text, m_delimiter, m_cells);
        if (isGpuCounterHeader(m_cells) || isDaemonDataHeader(m_cells)) {
            m_headings.assign(m_cells.begin(), m_cells.end());
            m_hasRecords = isGpuCounterHeader(m_cells);
            m_beginsRun = true;
        } else if (m_headings.empty()) {
            m_builder->notes().skipLine(line.text);
        } else if (!m_cells.empty()) {
            readRow(line);
        }
    }

private:
    void readRow(const LogLine& line)
    {
        const bool isClosed = line.text.ends_with(m_delimiter);
        const bool isShorter = m_cells.back().size() < std::exchange(m_lastCellSize, m_cells.back().size());
        m_closesRows = m_closesRows || (isClosed && m_cells.size() == m_headings.size());
        std::optional<smartperf::Round> row = aligned(isClosed);
        if (!line.isEnded && !isClosed && (m_closesRows || isShorter || !row)) {
            m_builder->notes().skipCutLine();
            return;
        }
        if (!row) {
            m_builder->notes().addForLine(tr("Left as a gap, since its cells do not fit the header."));
        } else if (m_hasRecords) {
            readRecord(*row);
        } else {
            row->line = line.number;
            row->beginsRun = m_beginsRun;
            m_rounds.add(*row);
        }
        m_beginsRun = !row;
    }

    /// Release 5 names the keys of the first row, and writes those that each row has.
    std::optional<smartperf::Round> aligned(bool mayEndEmpty)
    {
        std::vector<std::string_view> keys(m_headings.begin(), m_headings.end());
        const auto place = std::ranges::find_if(keys, [](std::string_view key) { return key >= daemonWindowsKey; });
        const auto index = static_cast<std::size_t>(place - keys.begin());
        const std::string_view cell = index < m_cells.size() && !m_hasRecords ? m_cells[index] : "";
        const bool isNamed = place != keys.end() && *place == daemonWindowsKey;
        if (!isNamed && holdsDaemonWindows(cell))
            keys.insert(place, daemonWindowsKey);
        else if (isNamed && !cell.empty() && cell != "NA" && !holdsDaemonWindows(cell))
            keys.erase(place);
        if (m_cells.size() > keys.size() || (m_cells.size() < keys.size() && !mayEndEmpty))
            return std::nullopt;

        smartperf::Round row;
        for (std::size_t i = 0; i < m_cells.size(); ++i)
            std::ranges::replace(row.values.emplace_back(keys[i], m_cells[i]).second, ',', '.');
        // A spreadsheet pads a row that lacks a key, and something else then stands in the time's place.
        const std::size_t timeSize = row["timestamp"].size();
        if (m_cells.size() < keys.size() && timeSize < m_timeSize)
            return std::nullopt;
        m_timeSize = timeSize;
        return row;
    }

    void readRecord(const smartperf::Round& row)
    {
        const std::optional<Timestamp> start = smartperf::deviceTimeOf(row["startTime"]);
        const std::optional<Timestamp> duration = smartperf::deviceTimeOf(row["duration"]);
        if (!start || !duration) {
            m_builder->notes().addForLine(tr("Left as a gap, since its startTime or duration is not in milliseconds."));
            return;
        }
        beginDaemonRow(*m_builder, {*start, *start + duration->time_since_epoch()}, wholeLog);
        for (const auto& [key, text] : row.values) {
            if (key == "startTime" || key == "duration" || key.empty() || isNoValue(text))
                continue;
            const auto& [field, column] = recordColumn(key);
            if (const std::optional<double> value = field.valueOf(text))
                m_builder->set(column, *value);
            else
                m_builder->notes().addForLine(tr("A cell is no number in its range, and is a gap."), text);
        }
    }

    const std::pair<smartperf::Field, ColumnId>& recordColumn(const std::string& key)
    {
        auto known = m_recordColumns.find(key);
        if (known == m_recordColumns.end()) {
            const smartperf::Field field = smartperf::knownField(key).value_or(smartperf::plainField(slugOf(key)));
            LogColumn column = daemonColumnFor(field.counter);
            column.heading = key;
            known = m_recordColumns.try_emplace(key, field, m_builder->addColumn(column)).first;
        }
        return known->second;
    }

    LogBuilder* m_builder;
    char m_delimiter;
    RoundImporter m_rounds;
    std::vector<std::string> m_headings;
    std::vector<std::string_view> m_cells;
    std::map<std::string, std::pair<smartperf::Field, ColumnId>> m_recordColumns;
    bool m_hasRecords = false;
    bool m_beginsRun = true;
    bool m_closesRows = false; ///< With a delimiter after the last cell, as the daemon mostly does.

    // Of the row before.
    std::size_t m_lastCellSize = 0;
    std::size_t m_timeSize = 0;
};

} // namespace

std::unique_ptr<LogParser> recogniseSmartPerf(LogHead head, LogBuilder& builder)
{
    std::vector<std::string_view> cells;
    smartperf::Printout printout;
    for (const LogLine& line : head) {
        printout.readLine(line.text, line.number);
        if (printout.hasBegun())
            return std::make_unique<DaemonPrintoutParser>(builder);
        if (line.text.find("startTime") == std::string_view::npos &&
            line.text.find("timestamp") == std::string_view::npos)
            continue;
        for (const char delimiter : {',', ';', '\t'}) {
            splitCells(line.text, delimiter, cells);
            if (isGpuCounterHeader(cells) || isDaemonDataHeader(cells))
                return std::make_unique<DaemonTableParser>(builder, delimiter);
        }
    }
    return nullptr;
}

} // namespace countertop
