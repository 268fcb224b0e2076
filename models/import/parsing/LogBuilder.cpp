#include "models/import/parsing/LogBuilder.h"

#include "acquisition/core/Roles.h"
#include "models/base/Heading.h"
#include "models/import/parsing/LogText.h"

namespace countertop {
namespace {

constexpr Duration longestLog = std::chrono::years(10);
constexpr std::size_t mostRowsAtOneTime = 100'000;
constexpr std::size_t mostValuesAtOneTime = 4'000'000;
constexpr std::size_t mostRunsOfTrack = 10'000;
/// Sums of anything larger would leave the range of a double.
constexpr double largestLogValue = 1e100;

} // namespace

ColumnChoice ImportOptions::choiceFor(const std::string& heading) const
{
    for (const std::string& name : {heading, splitHeading(heading).name}) {
        if (const auto choice = columns.find(name); choice != columns.end())
            return choice->second;
    }
    return {};
}

Kind LogBuilder::Column::kind() const
{
    const bool accrues = meaning == Meaning::Amount || meaning == Meaning::Total || unit.perSecond;
    return accrues ? Kind::Amount : Kind::Level;
}

LogBuilder::LogBuilder(const QString& path, ImportOptions options)
    : m_options(std::move(options))
    , m_notes(path)

{
    track({});
}

TrackId LogBuilder::track(const std::string& name)
{
    const auto [entry, isNew] = m_trackOf.try_emplace(name, static_cast<TrackId>(m_tracks.size()));
    if (isNew && m_tracks.size() == mostColumns)
        m_notes.refuseLine(tr("The log has more than %1 devices; split it.").arg(mostColumns));
    if (isNew)
        m_tracks.push_back({.name = name, .queue = RowQueue(m_options.interval.value_or(1s))});
    return entry->second;
}

void LogBuilder::rename(TrackId track, const std::string& name)
{
    m_tracks.at(static_cast<std::size_t>(track)).name = name;
}

LogColumn LogBuilder::chosen(LogColumn column)
{
    for (const auto& [heading, choice] : m_options.columns) {
        if (heading != column.heading && heading != splitHeading(column.heading).name)
            continue;
        m_usedChoices.insert(heading);
        column.unit = choice.unit.value_or(column.unit);
        column.meaning = choice.meaning.value_or(column.meaning);
    }
    return column;
}

ColumnId LogBuilder::addColumn(LogColumn column, TrackId track)
{
    if (m_columns.size() == mostColumns)
        m_notes.refuseLine(tr("The log has more than %1 counters; log fewer, or split it.").arg(mostColumns));
    if (column.heading.size() > longestHeading)
        m_notes.refuseLine(tr("A name is longer than %1 bytes; shorten it.").arg(longestHeading));

    Track& owner = m_tracks.at(static_cast<std::size_t>(track));
    Column added{.track = static_cast<std::size_t>(track), .place = owner.columns.size()};
    define(added, std::move(column));
    owner.columns.push_back(m_columns.size());
    if (owner.row != nullptr)
        owner.row->resize(owner.columns.size(), std::numeric_limits<double>::quiet_NaN());
    m_columns.push_back(std::move(added));
    return static_cast<ColumnId>(m_columns.size() - 1);
}

void LogBuilder::define(Column& column, LogColumn described)
{
    column.described = chosen(std::move(described));
    column.meaning = column.described.meaning;
    column.unit = column.meaning == Meaning::State ? LogUnit{Unit::Percent}
                                                   : parseLogUnit(column.described.unit).value_or(LogUnit());
    column.isScaled = !column.unit.isBase();
    column.series = m_spool.add(column.kind());
}

void LogBuilder::redefine(ColumnId id, LogColumn column)
{
    Column& redefined = m_columns.at(static_cast<std::size_t>(id));
    if (redefined.kind() != Kind::Level || redefined.isScaled)
        return;
    const Series before = m_spool.view({&redefined.series, 1})->load({}, Kind::Level);
    define(redefined, std::move(column));
    redefined.hasValues = false;
    Timestamp end;
    for (SampleReader reader(before, allTime); !reader.atEnd(); reader.advance()) {
        const Sample& sample = reader.current();
        if (std::exchange(end, sample.span.end) != sample.span.begin)
            redefined.total.forget();
        addValue(redefined, {.span = sample.span}, sample.value);
    }
}

void LogBuilder::beginRow(LogTime time, TrackId track, std::optional<Duration> length)
{
    Track& owner = m_tracks.at(static_cast<std::size_t>(track));
    owner.row = nullptr;

    if (length && (*length <= 0s || *length > logOrigin.time_since_epoch())) {
        m_notes.addForLine(tr("Skipped, as the row lasts for no time, or for more than a year."));
        return;
    }
    settle(owner, false);
    RowQueue::Arrival arrival{place(time), length, {}, std::exchange(owner.followsHeader, false)};
    if (time.clock == LogClock::SinceStart)
        arrival.start = arrival.time - time.value;
    arrival.reachesStart = m_firstRowReachesStart;
    ++m_rowCount;
    if (owner.queue.goesBack(arrival) || arrival.time <= Timestamp())
        beginRunAfterJump(owner, arrival);
    if (std::exchange(owner.lastArrival, arrival.time) - arrival.time > 10s)
        m_notes.addForLine(tr("The row before this one is over ten seconds later, and was sorted in; check its time."));
    if (arrival.time > logOrigin + longestLog)
        m_notes.refuseLine(tr("Its time lies more than ten years after the first; correct it, or name the right column "
                              "with --time-column."));

    owner.row = &owner.queue.push(arrival, owner.columns.size());
    const std::size_t rows = owner.queue.rowsAtLatestTime();
    if (rows > mostRowsAtOneTime || rows * owner.columns.size() > mostValuesAtOneTime)
        m_notes.refuseLine(tr("%1 rows have the same time; name the right column with --time-column.").arg(rows));
}

void LogBuilder::beginUntimedRow(TrackId track, std::optional<Duration> usualInterval)
{
    if (!m_options.interval && !usualInterval)
        m_notes.refuse(tr("It does not say how long a row lasts; give the time between rows with --interval."));
    const Duration interval = m_options.interval.value_or(usualInterval.value_or(1s));
    m_untimedInterval = interval;
    // A device that first shows midway joins the others where they are.
    std::int64_t& rows = m_tracks.at(static_cast<std::size_t>(track)).untimedRows;
    rows = std::max(rows + 1, m_latestTime / interval);
    beginRow({interval * rows}, track, interval);
}

void LogBuilder::noteHeader()
{
    for (Track& one : m_tracks)
        one.followsHeader = true;
}

void LogBuilder::setClock(Duration elapsed, LogTime shown)
{
    if (!m_clock)
        m_clock = {elapsed, shown};
}

Timestamp LogBuilder::place(LogTime time)
{
    if (!m_firstTime) {
        m_firstTime = time;
        m_latestTime = time.value;
        m_shift = logOrigin.time_since_epoch() - time.value;
    }
    if (time.clock == LogClock::TimeOfDay || time.clock == LogClock::TimeOfHour) {
        const Duration turn = time.clock == LogClock::TimeOfDay ? 24h : 1h;
        if (m_latestTime - time.value > turn / 2)
            m_shift += turn;
        // One device's row from just before midnight, after another's from just after it.
        else if (time.value - m_latestTime > turn - 5s && time.value < turn)
            m_shift -= turn;
    }
    if (time.clock == LogClock::Local)
        m_shift += m_summerTime.shiftAt(time.value);
    m_latestTime = time.value;
    return Timestamp(time.value + m_shift);
}

void LogBuilder::beginRunAfterJump(const Track& track, RowQueue::Arrival& arrival)
{
    ++m_jumpCount;
    if (m_jumpCount >= 2 && 2 * m_jumpCount > m_rowCount) {
        m_notes.refuseLine(tr("The time keeps going back; sort the rows with the oldest first, or name the right "
                              "column with --time-column."));
    }
    m_notes.addForLine(tr("The time goes back, so the rows from here on are put after the others, as a further run."));
    endRun();
    for (Column& column : m_columns)
        column.total.forget();
    const Duration step = std::min<Duration>(track.queue.lastStep(), 24h);
    const Timestamp begin = arrival.start.value_or(arrival.time - arrival.length.value_or(step));
    const Duration shift = std::max(m_range.end, logOrigin) + step - begin;
    m_shift += shift;
    arrival.time += shift;
    if (arrival.start)
        *arrival.start += shift;
}

void LogBuilder::endRun()
{
    for (Track& one : m_tracks)
        settle(one, true);
}

void LogBuilder::settle(Track& track, bool endsRun)
{
    track.row = nullptr;
    track.queue.settle(endsRun, [this, &track](const RowQueue::Row& row) { take(track, row); });
}

void LogBuilder::take(Track& track, const RowQueue::Row& row)
{
    if (track.runs.empty() || (row.beginsRun && track.runs.size() < mostRunsOfTrack))
        track.runs.push_back(row.span);
    track.runs.back().end = row.span.end;
    m_range = {std::min(m_range.begin, row.span.begin), std::max(m_range.end, row.span.end)};

    if (row.beginsRun) {
        for (const std::size_t index : track.columns) {
            if (Column& column = m_columns[index]; !column.described.countsOnInPauses)
                column.total.forget();
        }
    }
    for (std::size_t place = 0; place < row.values.size(); ++place)
        addValue(m_columns[track.columns[place]], row, row.values[place]);
}

inline void LogBuilder::addValue(Column& column, const RowQueue::Row& row, double value)
{
    if (!(std::abs(value) < largestLogValue) || column.meaning == Meaning::Ignored)
        return;
    if (column.meaning == Meaning::Total) {
        addTotal(column, row, value);
        return;
    }
    if (column.meaning == Meaning::State)
        value = value != 0 ? 100 : 0;
    else if (column.isScaled)
        value = column.unit.toBase(value);
    if (value < 0 && rejectsNegative(column, value))
        return;
    if (column.described.mayTurnOutATotal)
        column.trend.add(value);
    column.hasValues = true;
    column.hasOnlyZeros = column.hasOnlyZeros && value == 0;
    m_spool.append(column.series, {row.span, column.unit.perSecond ? value * toSeconds(row.span.length()) : value});
}

/// A logger that subtracts readings gives a huge negative one where the hardware's counter wraps. A shunt's offset
/// stays.
bool LogBuilder::rejectsNegative(Column& column, double value)
{
    const Role role = column.described.role;
    const bool isOfChip = column.described.isNeverNegative || (isPowerRole(role) && role >= Role::CpuPower);
    const Unit unit = column.unit.unit;
    if (!isOfChip || (unit == Unit::Watt ? value >= -1 : unit != Unit::Joule))
        return false;
    if (!std::exchange(column.hasBeenNegative, true))
        m_notes.add(tr("“%1” has negative values, as when a counter wraps; those are gaps.")
                        .arg(excerptOf(column.described.heading)));
    return true;
}

void LogBuilder::checkLateTotals() const
{
    for (const Column& column : m_columns) {
        if (column.meaning == Meaning::Amount && column.trend.rises > 0 && column.trend.mayBeOfTotal())
            m_notes.refuse(doubtAboutKind(column.described.heading));
    }
}

QString LogBuilder::doubtAboutKind(const std::string& heading)
{
    return tr("“%1” could be a running total, or each row's own amount; say which with --kind '%1=total' (or amount).")
        .arg(QString::fromStdString(heading));
}

void LogBuilder::addTotal(Column& column, const RowQueue::Row& row, double value)
{
    // Millionths are finer than any log, but would not leave room for plain counts and bytes.
    const bool isWhole = column.unit.unit != Unit::Joule && column.unit.unit != Unit::Second && !column.isScaled;
    const double stepsPerUnit = isWhole || column.unit.exponent < -3 ? 1e3 : 1e6;
    const double steps = std::round(value * stepsPerUnit);
    const bool fits = steps >= 0 && steps < 0x1p64;
    if (row.beginsAtStart)
        column.total.advance(row.span.begin, 0);
    const auto increase =
        column.total.advance(row.span.end, fits ? std::optional(static_cast<std::uint64_t>(steps)) : std::nullopt);
    if (!increase)
        return;
    column.hasValues = true;
    column.hasOnlyZeros = column.hasOnlyZeros && increase->steps == 0;
    m_spool.append(column.series,
                   {increase->span, column.unit.toBase(static_cast<double>(increase->steps) / stepsPerUnit)});
}

} // namespace countertop
