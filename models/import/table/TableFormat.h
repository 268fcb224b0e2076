#pragma once

#include "models/import/parsing/LogBuilder.h"
#include "models/import/parsing/LogFormat.h"
#include "models/import/table/Cells.h"

namespace countertop {

using TextRow = std::vector<std::string>;

/// A table's header and its first rows.
struct TableHead {
    std::vector<std::string> headings;
    std::vector<std::string> keys; ///< See keyOf().
    std::vector<TextRow> rows;     ///< Up to 100, as wide as the header at least.
    std::vector<TextRow> asides;   ///< The other lines among them.
    const CellNumbers* numbers = nullptr;

    /// The column with the first of these keys that any has.
    std::optional<std::size_t> find(std::initializer_list<std::string_view> wanted) const;
    std::optional<double> number(std::size_t row, std::size_t column) const;
    /// In seconds if it is a date or a time, and otherwise the number as it stands.
    std::optional<double> time(std::size_t row, std::size_t column) const;
};

/// A heading however it is typed, without a unit in brackets: "GPU Load [%]" gives "gpu-load".
std::string keyOf(std::string_view heading);
/// Whether one of the cells has one of these keys.
bool hasKey(Cells cells, std::initializer_list<std::string_view> wanted);

/// A row on its way to the builder, for a format whose cells do not say it all. Values are in their columns' own units,
/// and NaN is a gap.
struct TableRow {
    Cells cells;
    std::vector<double> values;   ///< By heading.
    std::vector<double> computed; ///< See TableLayout.
    std::optional<Duration> length;
};

/// What a table's columns are. Every index is a heading's, and so are the ColumnIds in `columns`.
struct TableLayout { // NOLINT(clang-analyzer-optin.performance.Padding): one for a table, and grouped by topic
    std::vector<LogColumn> columns;

    std::optional<std::size_t> time;      ///< Without one, rows are an interval apart.
    std::optional<std::size_t> date;      ///< If it has a cell of its own.
    std::optional<double> secondsPerTick; ///< If times are numbers. By default, as their unit or size says.
    LogClock clock = LogClock::Elapsed;   ///< Likewise.
    std::optional<std::size_t> shownTime; ///< The wall clock, beside an elapsed time.
    std::optional<DateOrder> usualDateOrder;
    std::optional<Duration> usualInterval = 1s;                     ///< Without one, the user has to give it.
    std::optional<LogTime> (*readTime)(std::string_view) = nullptr; ///< For a spelling that is the tool's own.
    bool isInUtc = false;                                           ///< Its dates, though they name no zone.
    std::optional<std::size_t> length;                              ///< How long a row lasts, in that column's unit.
    bool timeIsBegin = false;                                       ///< Of a row that has a length.

    std::vector<std::size_t> device;           ///< Rows that differ in these cells are of different devices.
    std::string deviceWord;                    ///< Put before the first of those cells to name the device: "GPU ".
    bool numbersDevices = false;               ///< By their order, for cells that make poor names.
    std::size_t devicesInTurn = 0;             ///< If nothing but the order of the rows tells them apart.
    Duration stepToNextTurn = Duration::max(); ///< After a longer one the first device comes, though a row was lost.
    std::optional<std::size_t>
        possibleDevice;               ///< One name so far. If another comes for the same time, they are devices.
    bool devicesShareSensors = false; ///< Then only the one with the most rows feeds headlines.

    bool rowsAreFrames = false;
    std::optional<std::size_t> sampledFrameTime; ///< If each row tells of one frame among those since the row before.
    std::vector<std::pair<std::size_t, double>> gapValues;         ///< What a column has in place of no value.
    double largestValue = std::numeric_limits<double>::infinity(); ///< Beyond it lies the writer's garbage.

    std::vector<LogColumn> computed; ///< Further ones, which `complete` fills.
    std::function<void(TableRow&)> complete;

    /// What would change a total if it were guessed, each with the option that settles it. The table is refused.
    QStringList doubts;
};

/// What sets one tool's tables apart. The table reader does all the rest.
class TableFormat {
public:
    TableFormat() = default;
    TableFormat(const TableFormat&) = delete;
    TableFormat& operator=(const TableFormat&) = delete;
    virtual ~TableFormat() = default;

    virtual bool isHeader(Cells cells) const = 0;
    /// For a format whose other lines have times and numbers too.
    virtual bool isData(Cells /*cells*/) const { return true; }

    /// Corrects what the heading and the cells suggest of one column.
    virtual void describe(LogColumn& /*column*/, const std::string& /*key*/) const {}
    /// Says where the time is, and whatever takes more than one column to see. `head` has at least one row.
    virtual void arrange(const TableHead& head, TableLayout& layout, LogBuilder& builder) = 0;

    /// Gets each line that is neither header nor data, and says whether it is part of the format. `columns` are the
    /// latest row's, by heading.
    virtual bool takeAside(Cells /*cells*/, std::span<const std::optional<ColumnId>> /*columns*/,
                           LogBuilder& /*builder*/)
    {
        return false;
    }

    /// Whether the same header may stand for other columns when it comes again.
    virtual bool restatesColumns() const { return false; }
    /// Whether a program wrote it, whose numbers in one column all have the same form.
    virtual bool isToolWritten() const { return true; }
};

struct TableStart {
    char delimiter = ',';
    std::int64_t line = 0; ///< Of the header; or of the first row, if `hasHeader` is false.
    bool hasHeader = true;
    std::vector<std::string> headings; ///< For a tool that writes none.
};

std::unique_ptr<LogParser> makeTableReader(std::unique_ptr<TableFormat> format, TableStart start, LogBuilder& builder);
/// Null if no line of `head` is the format's header.
std::unique_ptr<LogParser> recogniseTable(std::unique_ptr<TableFormat> format, LogHead head, LogBuilder& builder);

} // namespace countertop
