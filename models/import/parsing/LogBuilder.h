#pragma once

#include "models/base/LogUnit.h"
#include "models/import/parsing/LogColumn.h"
#include "models/import/parsing/LogTime.h"
#include "models/import/parsing/LogTotal.h"
#include "models/import/parsing/RowQueue.h"
#include "models/import/parsing/Spool.h"
#include "models/import/parsing/SummerTime.h"

#include <set>

namespace countertop {

/// Takes any log's columns and rows, and makes samples of them by the rules that all formats share. A parser declares
/// a column when it first meets it, begins a row, and sets the values that the row has; the rest are gaps.
class LogBuilder {
    Q_DECLARE_TR_FUNCTIONS(countertop::LogBuilder)

public:
    static constexpr std::size_t mostColumns = 20'000;
    static constexpr std::size_t longestHeading = 4096;

    LogBuilder(const QString& path, ImportOptions options);

    const ImportOptions& options() const { return m_options; }
    LogNotes& notes() { return m_notes; }
    Machine& machine() { return m_machine; }
    TablePreview& preview() { return m_preview; }

    /// The track of this name, such as "GPU 0", which is new at the first call.
    TrackId track(const std::string& name);

    /// For the track that has turned out to be one device among several.
    void rename(TrackId track, const std::string& name);

    /// Each call makes a further counter, so keep the id. The user's choices are applied. Throws Error past a limit.
    ColumnId addColumn(LogColumn column, TrackId track = wholeLog);
    /// To correct what only shows later: the role, the group or what contains it. Not the unit or the meaning.
    LogColumn& column(ColumnId id) { return m_columns[static_cast<std::size_t>(id)].described; }
    /// For a column of plain numbers whose heading comes only later. Its values so far are converted.
    void redefine(ColumnId id, LogColumn column);
    /// With what the user has said of it.
    LogColumn chosen(LogColumn column);

    static QString doubtAboutKind(const std::string& heading);

    /// A row that ends at `time`. It reaches back to the track's row before, unless the log states its `length`.
    void beginRow(LogTime time, TrackId track = wholeLog, std::optional<Duration> length = {});
    /// A row of a log that has no time. `usualInterval` is the tool's default. Without one, the user has to give it.
    void beginUntimedRow(TrackId track = wholeLog, std::optional<Duration> usualInterval = 1s);

    /// In the column's own unit, for the latest row of its track.
    void set(ColumnId id, double value)
    {
        const Column& column = m_columns[static_cast<std::size_t>(id)];
        if (std::vector<double>* row = m_tracks[column.track].row)
            (*row)[column.place] = value;
    }

    /// A header or a preamble has come again. That proves no pause, but makes one likelier.
    void noteHeader();
    /// For a log of elapsed times that also says what the clock showed at one of them. The first call counts.
    void setClock(Duration elapsed, LogTime shown);
    /// The first row reaches back to where the logger started, however long that is.
    void letFirstRowReachStart() { m_firstRowReachesStart = true; }

    /// See DateReader::correction().
    void correctClock(Duration later) { m_clockCorrection = later; }

private:
    friend class LogSession;

    struct Column {
        std::size_t track = 0;
        std::size_t place = 0; ///< In its track's rows.
        std::size_t series = 0;
        LogUnit unit;
        Meaning meaning = Meaning::Level;
        bool isScaled = false;
        bool hasValues = false;
        bool hasOnlyZeros = true;
        bool hasBeenNegative = false;
        LogTotal total;
        Trend trend;
        LogColumn described;

        Kind kind() const;
    };

    struct Track {
        std::string name;
        RowQueue queue;
        std::vector<std::size_t> columns;
        std::vector<double>* row = nullptr;

        Timestamp lastArrival;
        std::int64_t untimedRows = 0;
        bool followsHeader = false;
        std::vector<TimeRange> runs;
    };

    /// Rows that wait for later ones are placed by what there is.
    void endRun();
    void settle(Track& track, bool endsRun);
    Timestamp place(LogTime time);
    void beginRunAfterJump(const Track& track, RowQueue::Arrival& arrival);
    void take(Track& track, const RowQueue::Row& row);
    void define(Column& column, LogColumn described);
    void addValue(Column& column, const RowQueue::Row& row, double value);
    void addTotal(Column& column, const RowQueue::Row& row, double value);
    bool rejectsNegative(Column& column, double value);
    void checkLateTotals() const;

    ImportOptions m_options;
    LogNotes m_notes;
    Machine m_machine;
    TablePreview m_preview;
    Spool m_spool;
    std::vector<Column> m_columns;
    std::deque<Track> m_tracks;
    std::map<std::string, TrackId> m_trackOf;
    std::set<std::string> m_usedChoices;

    std::optional<LogTime> m_firstTime;
    SummerTime m_summerTime;
    Duration m_latestTime{};
    Duration m_shift{}; ///< From the log's times to ours.
    std::optional<std::pair<Duration, LogTime>> m_clock;
    Duration m_clockCorrection{};
    std::optional<Duration> m_untimedInterval;
    TimeRange m_range{Timestamp::max(), Timestamp::min()};
    std::int64_t m_rowCount = 0;
    std::int64_t m_jumpCount = 0;
    bool m_firstRowReachesStart = false;
};

/// Where a log's first stated time lies on its timeline. What it covers lies before that.
inline constexpr Timestamp logOrigin(std::chrono::days(400));

} // namespace countertop
