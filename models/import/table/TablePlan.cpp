#include "models/import/table/TablePlan.h"

#include "models/base/Heading.h"

namespace countertop {
namespace {

constexpr std::size_t mostPreviewRows = 20;
constexpr qsizetype mostDoubtsTold = 3;

struct TablePlanText {
    Q_DECLARE_TR_FUNCTIONS(countertop::TablePlan)
};

bool isYesOrNoCell(std::string_view cell)
{
    return parseYesOrNo(cell).has_value();
}

bool isTextCell(std::string_view cell)
{
    return !isNumberCell(cell) && !isYesOrNoCell(cell);
}

bool isDateOnlyCell(std::string_view cell)
{
    return cell.find(':') == std::string_view::npos && isTimeCell(cell);
}

bool isTimeOfDayCell(std::string_view cell)
{
    const LogClock clock = parseLogTime(cell).value_or(LogTime()).clock;
    return clock == LogClock::TimeOfDay || clock == LogClock::TimeOfHour;
}

std::string unitInCells(const TableHead& head, std::size_t column)
{
    for (const TextRow& row : head.rows) {
        if (const std::optional<LogNumber> number = parseNumber(row[column]); number && parseLogUnit(number->suffix))
            return std::string(number->suffix);
    }
    return {};
}

QString doubtAboutTimeUnit(const LogColumn& column)
{
    return TablePlanText::tr(
               "“%1” could be in seconds or any other unit of time; say which with --unit '%1=s' (or ms).")
        .arg(QString::fromStdString(column.heading));
}

bool hasChosenUnit(const LogColumn& column, const ImportOptions& options)
{
    return options.choiceFor(column.heading).unit.has_value();
}

void doubtCapitalUnits(const TableHead& head, TableLayout& layout, const ImportOptions& options)
{
    const bool isAllInCapitals = std::ranges::all_of(
        head.headings, [](const std::string& heading) { return QString::fromStdString(heading).isUpper(); });
    for (const LogColumn& column : layout.columns) {
        const bool isMega = column.unit == "MW" || column.unit == "MWH" || column.unit == "MJ";
        if (isAllInCapitals && isMega && column.meaning != Meaning::Ignored && !hasChosenUnit(column, options))
            layout.doubts
                << TablePlanText::tr(
                       "In “%1”, among capitals, M could be milli or mega; say which with --unit '%1=m%2' (or M%2).")
                       .arg(QString::fromStdString(column.heading), QString::fromStdString(column.unit.substr(1)));
    }
}

/// Watts or another rate, which time turns into a total; or joules, which it turns into watts.
bool dependsOnTime(const TableLayout& layout)
{
    return std::ranges::any_of(layout.columns, [](const LogColumn& column) {
        const LogUnit unit = parseLogUnit(column.unit).value_or(LogUnit());
        return column.meaning != Meaning::Ignored && column.meaning != Meaning::Limit &&
               (unit.unit == Unit::Watt || unit.unit == Unit::Joule || unit.perSecond);
    });
}

/// Times that are numbers: seconds or their parts since 1970, a spreadsheet's days, or what the unit says.
void planTicks(const TableHead& head, std::size_t time, TableLayout& layout, LogBuilder& builder)
{
    const LogColumn& column = layout.columns[time];
    const std::optional<LogUnit> unit = parseLogUnit(column.unit);
    const bool hasUnit = unit && unit->unit == Unit::Second;
    if (hasUnit && (!layout.secondsPerTick || hasChosenUnit(column, builder.options())))
        layout.secondsPerTick = unit->toBase(1);
    const std::optional<double> first = isTimeCell(head.rows[0][time]) ? std::nullopt : head.number(0, time);
    if (!first || layout.clock != LogClock::Elapsed)
        return;

    for (const double tick : {1.0, 1e-3, 1e-6, 1e-9}) {
        if (layout.secondsPerTick.value_or(tick) == tick && *first * tick > 9.4e8 && *first * tick < 4e9 &&
            !layout.rowsAreFrames && !layout.sampledFrameTime) {
            layout.secondsPerTick = tick;
            layout.clock = LogClock::Utc;
        }
    }
    if (layout.secondsPerTick)
        return;
    const double last = head.number(head.rows.size() - 1, time).value_or(*first);
    const bool isInDays = *first > 36'526 && *first < 73'051 &&
                          (head.keys[time].find("dat") != std::string::npos ||
                           (last - *first) * 100 < static_cast<double>(head.rows.size() - 1));
    layout.secondsPerTick = isInDays ? 86'400 : 1;
    layout.clock = isInDays ? LogClock::Local : LogClock::Elapsed;
    if (!isInDays && dependsOnTime(layout)) {
        layout.doubts << doubtAboutTimeUnit(column);
    } else if (!isInDays) {
        builder.notes().add(
            TablePlanText::tr("“%1” has no unit and was taken for seconds; --unit '%1=ms' changes that.")
                .arg(excerptOf(column.heading)));
    }
}

/// "1:30" without a date.
void checkTwoPartTimes(const TableHead& head, std::size_t time, TableLayout& layout, LogNotes& notes)
{
    const std::string& first = head.rows[0][time];
    if (layout.date || layout.secondsPerTick || std::ranges::count(first, ':') != 1 ||
        parseLogTime(first).value_or(LogTime()).clock != LogClock::TimeOfDay)
        return;
    const QString heading = QString::fromStdString(layout.columns[time].heading);
    if (first.ends_with('M') || first.ends_with('m'))
        return;
    if (head.keys[time].find("elapsed") != std::string::npos || dependsOnTime(layout)) {
        layout.doubts << TablePlanText::tr("“%1” could be in minutes and seconds, or in hours and minutes; say which "
                                           "with --unit '%1=s' (or min).")
                             .arg(heading);
        return;
    }
    notes.add(TablePlanText::tr("“%1” was read as hours and minutes; --unit '%1=s' makes it minutes and seconds.")
                  .arg(heading));
}

void useChosenTimeColumn(const TableHead& head, const std::string& name, TableLayout& layout, LogBuilder& builder,
                         bool isRequired)
{
    const auto exact = std::ranges::find(head.headings, name);
    const std::optional<std::size_t> column = exact != head.headings.end()
                                                  ? std::optional<std::size_t>(exact - head.headings.begin())
                                                  : head.find({keyOf(name)});
    if (column && column != layout.time && column != layout.date) {
        layout.secondsPerTick.reset();
        layout.clock = LogClock::Elapsed;
        useTimeColumn(head, *column, layout);
    } else if (!column && isRequired) {
        QStringList headings;
        for (const std::string& heading : head.headings)
            headings << excerptOf(heading);
        throw UsageError(TablePlanText::tr("%1 has no column “%2”; give --time-column one of: %3.")
                             .arg(builder.notes().path(), excerptOf(name), LogNotes::listOf(headings)));
    }
}

void useLengthColumn(TableLayout& layout)
{
    const auto column = std::ranges::find(layout.columns, Meaning::Length, &LogColumn::meaning);
    if (column == layout.columns.end())
        return;
    layout.length = column - layout.columns.begin();
    if (parseLogUnit(column->unit).value_or(LogUnit()).unit != Unit::Second)
        layout.doubts << doubtAboutTimeUnit(*column);
}

void leaveOutText(const TableHead& head, TableLayout& layout, LogNotes& notes)
{
    std::vector<std::size_t> used = layout.device;
    for (const std::optional<std::size_t> column : {layout.time, layout.date, layout.shownTime}) {
        if (column)
            used.push_back(*column);
    }
    QStringList texts;
    for (std::size_t i = 0; i < layout.columns.size(); ++i) {
        LogColumn& column = layout.columns[i];
        const bool isUsed = std::ranges::count(used, i) > 0;
        const bool isText = !isUsed && column.meaning != Meaning::Ignored && mostCellsAre(head, i, isTextCell);
        const bool isSpacer = head.headings[i].empty() &&
                              std::ranges::all_of(head.rows, [&](const TextRow& row) { return row[i].empty(); });
        if (isText)
            texts << excerptOf(column.heading);
        if (isUsed || isText || isSpacer)
            column.meaning = Meaning::Ignored;
    }
    if (!texts.isEmpty())
        notes.add(TablePlanText::tr("Left out for holding text: %1.").arg(LogNotes::listOf(texts)));
}

} // namespace

bool takeUnitsRow(Cells cells, std::vector<std::string>& headings)
{
    std::vector<std::string_view> units;
    std::size_t known = 0;
    for (std::string_view cell : cells) {
        if (cell.size() >= 2 && (cell.front() == '[' || cell.front() == '('))
            cell = trimmed(cell.substr(1, cell.size() - 2));
        known += !cell.empty() && parseLogUnit(cell) ? 1 : 0;
        units.push_back(cell == "-" ? "" : cell);
    }
    const auto filled = std::ranges::count_if(units, [](std::string_view unit) { return !unit.empty(); });
    if (known == 0 || 3 * known < static_cast<std::size_t>(filled) || cells.size() > headings.size() ||
        std::ranges::any_of(cells, isNumberCell))
        return false;
    for (std::size_t i = 0; i < units.size(); ++i) {
        if (!units[i].empty() && splitHeading(headings[i]).unit.empty())
            headings[i].append(" [").append(units[i]).append("]");
    }
    return true;
}

LogColumn describeHeading(const std::string& heading, const TableFormat& format)
{
    LogColumn column{.heading = heading, .unit = splitHeading(heading).unit};
    if (const std::size_t slash = column.unit.find('/');
        slash != std::string::npos && isYesOrNoCell(column.unit.substr(0, slash)))
        column.meaning = Meaning::State;
    format.describe(column, keyOf(heading));
    return column;
}

bool mostCellsAre(const TableHead& head, std::size_t column, bool (*test)(std::string_view))
{
    int lead = 0;
    for (const TextRow& row : head.rows) {
        if (!isNoValue(row[column]))
            lead += test(row[column]) ? 1 : -1;
        if (std::abs(lead) > 10)
            break;
    }
    return lead > 0;
}

void useTimeColumn(const TableHead& head, std::size_t column, TableLayout& layout)
{
    layout.time = column;
    layout.date.reset();
    const bool isDate = mostCellsAre(head, column, isDateOnlyCell);
    if (!isDate && !mostCellsAre(head, column, isTimeOfDayCell))
        return;
    for (std::size_t other = 0; other < head.headings.size() && !layout.date; ++other) {
        if (mostCellsAre(head, other, isDate ? isTimeOfDayCell : isDateOnlyCell) ||
            (!isDate && other != column && head.keys[other] == "date")) {
            layout.time = isDate ? other : column;
            layout.date = isDate ? column : other;
        }
    }
}

namespace {

TableLayout planWithDoubts(const TableHead& head, TableFormat& format, LogBuilder& builder)
{
    TableLayout layout;
    for (std::size_t i = 0; i < head.headings.size(); ++i) {
        const std::string heading = head.headings[i].empty() ? "Column " + std::to_string(i + 1) : head.headings[i];
        LogColumn& column = layout.columns.emplace_back(describeHeading(heading, format));
        if (column.unit.empty())
            column.unit = unitInCells(head, i);
        if (column.meaning != Meaning::Ignored && mostCellsAre(head, i, isYesOrNoCell))
            column.meaning = Meaning::State;
    }
    format.arrange(head, layout, builder);
    for (LogColumn& column : layout.columns)
        column = builder.chosen(column);
    useLengthColumn(layout);

    TablePreview& preview = builder.preview();
    const bool isFirstHeader = preview.columns.empty();
    if (isFirstHeader) {
        preview = {layout.columns, head.rows, layout.time};
        preview.rows.resize(std::min(preview.rows.size(), mostPreviewRows));
    }
    if (const std::optional<std::string>& name = builder.options().timeColumn)
        useChosenTimeColumn(head, *name, layout, builder, !format.isToolWritten());
    if (layout.time) {
        planTicks(head, *layout.time, layout, builder);
        checkTwoPartTimes(head, *layout.time, layout, builder.notes());
        if (parseLogTime(head.rows[0][*layout.time]).value_or(LogTime()).clock == LogClock::TimeOfHour)
            builder.notes().add(TablePlanText::tr("The times have lost their hours, as in a spreadsheet, so the log's "
                                                  "place on the wall clock is a guess."));
    }
    leaveOutText(head, layout, builder.notes());
    doubtCapitalUnits(head, layout, builder.options());
    if (isFirstHeader) {
        preview.columns = layout.columns;
        preview.timeColumn = layout.time;
    }
    if (isFirstHeader &&
        std::ranges::count(layout.columns, Meaning::Ignored, &LogColumn::meaning) == std::ssize(layout.columns) &&
        !layout.rowsAreFrames)
        builder.notes().refuseLine(TablePlanText::tr("No column holds numbers; check that this is the right file."));
    if (!layout.time && !builder.options().interval && !format.isToolWritten()) {
        builder.notes().refuseLine(TablePlanText::tr("The table has no column that is clearly its time; name one with "
                                                     "--time-column, or give the time between rows with --interval."));
    }
    return layout;
}

} // namespace

TableLayout planTable(const TableHead& head, TableFormat& format, LogBuilder& builder)
{
    TableLayout layout = planWithDoubts(head, format, builder);
    if (!layout.doubts.isEmpty())
        builder.notes().refuseLine(layout.doubts.mid(0, mostDoubtsTold).join(' '));
    for (LogColumn& column : layout.columns)
        column.meaning = column.meaning == Meaning::Length ? Meaning::Ignored : column.meaning;
    return layout;
}

bool runsBackwards(const TableHead& head, TableFormat& format, LogBuilder& builder)
{
    // What a plan concludes from rows in the wrong order must not reach the user's notes.
    LogBuilder trial(builder.notes().path(), builder.options());
    TableLayout layout;
    try {
        layout = planWithDoubts(head, format, trial);
    } catch (const Error&) {
        return false;
    }
    if (!layout.time)
        return false;
    std::optional<std::pair<double, double>> previous;
    int falls = 0;
    int rises = 0;
    for (std::size_t row = 0; row < head.rows.size(); ++row) {
        const std::optional<double> time = head.time(row, *layout.time);
        if (!time)
            continue;
        const std::pair moment(layout.date ? head.time(row, *layout.date).value_or(0) : 0, *time);
        falls += moment < previous.value_or(moment) ? 1 : 0;
        rises += moment > previous.value_or(moment) ? 1 : 0;
        previous = moment;
    }
    // One step against the rest may be midnight.
    const bool isBackwards = falls >= 2 && (rises <= 1 || falls >= 4 * rises);
    if (isBackwards)
        builder.preview() = trial.preview();
    return isBackwards;
}

} // namespace countertop
