#include "models/import/table/TableRows.h"

#include "acquisition/core/Roles.h"
#include "models/import/table/TablePlan.h"

#include <QDate>

namespace countertop {
namespace {

/// Spreadsheets count days from the end of 1899.
constexpr int spreadsheetDayOf1970 = 25'569;

std::string_view cellOrNothing(Cells cells, std::size_t column)
{
    return column < cells.size() ? cells[column] : std::string_view();
}

std::string identityOfColumn(const LogColumn& column)
{
    return column.id + '\n' + keyOf(column.heading) + '\n' + column.unit;
}

} // namespace

TableRows::TableRows(LogBuilder& builder)
    : m_builder(&builder)
    , m_numbers(builder.options().decimalMark)
{
}

void TableRows::setLayout(TableLayout layout, const TableHead& head)
{
    m_layout = std::move(layout);
    m_firstUnnamed.reset();
    m_units.clear();
    for (const LogColumn& column : m_layout.columns)
        m_units.push_back(parseLogUnit(column.unit).value_or(LogUnit()));
    for (auto& [key, device] : m_devices)
        device.columns.clear();
    DateReader& dates =
        m_dates ? *m_dates
                : m_dates.emplace(m_builder->notes(), m_builder->options().dateOrder, m_layout.usualDateOrder);
    if (const std::optional<std::size_t> column = m_layout.date ? m_layout.date : m_layout.time) {
        for (const TextRow& row : head.rows)
            dates.lookAhead(row[*column]);
    }
}

bool TableRows::add(Cells cells)
{
    Device* device = beginRow(cells);
    if (device == nullptr)
        return false;
    ++m_rowCount;
    ++device->rows;
    if (m_layout.complete) {
        for (std::size_t i = 0; i < device->columns.size(); ++i) {
            if (const std::optional<ColumnId> column = device->columns[i])
                m_builder->set(*column, m_completed.values[i]);
        }
        for (std::size_t i = 0; i < device->computed.size(); ++i)
            m_builder->set(device->computed[i], m_completed.computed[i]);
    } else {
        setValues(cells, *device);
    }
    return true;
}

void TableRows::setValues(Cells cells, const Device& device)
{
    const std::size_t count = std::min(cells.size(), device.columns.size());
    for (std::size_t i = 0; i < count; ++i) {
        const std::optional<ColumnId> column = device.columns[i];
        if (!column)
            continue;
        const std::optional<double> plain = m_numbers.plain(cells[i]);
        const std::optional<double> value = plain ? plain : valueOf(cells[i], i);
        if (value && std::ranges::count(m_layout.gapValues, std::pair(i, *value)) == 0)
            m_builder->set(*column, *value);
    }
    if (const std::optional<ColumnId> frames = device.frames) {
        const std::optional<std::size_t> sampled = m_layout.sampledFrameTime;
        m_builder->set(*frames, sampled ? 1 / std::max(secondsIn(cells, *sampled).value_or(0), 0.0) : 1);
    }
}

void TableRows::completeRow(Cells cells, std::optional<Duration> length)
{
    constexpr double gap = std::numeric_limits<double>::quiet_NaN();
    m_completed = {cells, std::vector(width(), gap), std::vector(m_layout.computed.size(), gap), length};
    for (std::size_t i = 0; i < std::min(cells.size(), width()); ++i) {
        if (m_layout.columns[i].meaning != Meaning::Ignored) {
            const std::optional<double> plain = m_numbers.plain(cells[i]);
            m_completed.values[i] = plain ? *plain : valueOf(cells[i], i).value_or(gap);
        }
    }
    m_layout.complete(m_completed);
}

/// A table that is sorted by name shows its second one only after all rows of the first.
void TableRows::watchPossibleDevice(Cells cells, Duration step)
{
    const std::size_t column = m_layout.possibleDevice.value_or(0);
    const std::string_view name = cellOrNothing(cells, column);
    if (m_device != nullptr && name != m_possibleName && step <= 0s && m_devices.size() == 1) {
        auto first = m_devices.extract(m_devices.begin());
        first.key() = m_possibleName + '\n';
        m_devices.insert(std::move(first));
        m_builder->rename(m_device->track, m_deviceNames.numbered(m_layout.deviceWord + m_possibleName));
        m_layout.device = {column};
        m_layout.possibleDevice.reset();
        m_layout.columns[column].meaning = Meaning::Ignored;
        m_hasNamedDevices = true;
    }
    m_possibleName = name;
}

TableRows::Device* TableRows::beginRow(Cells cells)
{
    if (!m_layout.time) {
        // A row of totals has a word where the others have a number.
        const bool hasLabel = m_layout.columns[0].meaning != Meaning::Ignored && !isNoValue(cells[0]) &&
                              !isNumberCell(cells[0]) && !parseYesOrNo(cells[0]);
        if (hasLabel || 2 * cells.size() < width() || std::ranges::none_of(cells, isNumberCell))
            return nullptr;
        if (m_layout.complete)
            completeRow(cells, {});
        Device* device = &deviceOf(cells);
        m_builder->beginUntimedRow(device->track, m_layout.usualInterval);
        return device;
    }
    std::optional<LogTime> time = timeOf(cells);
    if (!time)
        return nullptr;
    if (m_layout.shownTime && m_rowCount == 0) {
        if (const std::optional<LogTime> shown = parseLogTime(cellOrNothing(cells, *m_layout.shownTime)))
            m_builder->setClock(time->value, *shown);
    }
    const Duration step = time->value - std::exchange(m_lastTime, time->value);
    if (step > m_layout.stepToNextTurn)
        m_turn = 0;
    if (m_layout.possibleDevice)
        watchPossibleDevice(cells, step);
    std::optional<Duration> length;
    if (m_layout.length) {
        length = checkedSeconds(secondsIn(cells, *m_layout.length).value_or(0)).value_or(0s);
        time->value += m_layout.timeIsBegin ? *length : 0s;
    }
    if (m_layout.complete) {
        completeRow(cells, length);
        length = m_completed.length;
    }
    Device* device = &deviceOf(cells);
    m_builder->beginRow(*time, device->track, length);
    return device;
}

std::optional<LogTime> TableRows::timeOf(Cells cells)
{
    std::string_view text = cellOrNothing(cells, m_layout.time.value_or(0));
    if (m_layout.readTime != nullptr)
        return m_layout.readTime(text);
    if (m_layout.secondsPerTick && !m_layout.date) {
        if (const std::optional<LogTime> time = timeOfNumber(text))
            return time;
    }
    if (text.empty() || !m_dates)
        return std::nullopt;
    auto& dates = *m_dates;
    if (m_layout.date)
        text = dateAndTime(cellOrNothing(cells, *m_layout.date), text);
    const std::optional<LogTime> time = dates.read(text);
    // A row that has lost its date, or a date in a title among elapsed times, is on another clock.
    const bool isDated = time && (time->clock == LogClock::Local || time->clock == LogClock::Utc);
    if (!time || (m_rowCount > 0 && isDated != m_hasDates))
        return std::nullopt;
    m_hasDates = isDated;
    // In a column of seconds, "1:30" is ninety of them.
    if (m_layout.secondsPerTick == 1 && time->clock == LogClock::TimeOfDay && std::ranges::count(text, ':') == 1)
        return LogTime{time->value / 60};
    return m_layout.isInUtc && isDated ? LogTime{time->value, LogClock::Utc} : time;
}

std::string_view TableRows::dateAndTime(std::string_view date, std::string_view time)
{
    const std::optional<double> days = date.size() == 5 ? parsePlainNumber(date) : std::nullopt;
    if (days)
        m_joined =
            QDate(1970, 1, 1).addDays(std::llround(*days) - spreadsheetDayOf1970).toString(Qt::ISODate).toStdString();
    else
        m_joined = date;
    return m_joined.append(" ").append(time);
}

std::optional<LogTime> TableRows::timeOfNumber(std::string_view cell)
{
    std::optional<double> ticks = m_numbers.plain(cell);
    if (!ticks && isNumberCell(cell))
        ticks = m_numbers.read(cell).value_or(LogNumber()).value;
    if (!ticks)
        return std::nullopt;
    const bool isInDays = m_layout.clock == LogClock::Local;
    const std::optional<Duration> time =
        checkedSeconds((*ticks - (isInDays ? spreadsheetDayOf1970 : 0)) * m_layout.secondsPerTick.value_or(1));
    if (!time)
        return std::nullopt;
    m_lastTicks = *ticks;
    return LogTime{isInDays ? std::chrono::round<std::chrono::milliseconds>(*time) : *time, m_layout.clock};
}

bool TableRows::endsInCutTime(Cells cells) const
{
    if (m_layout.time != cells.size() - 1)
        return false;
    const std::optional<LogNumber> ticks = m_numbers.read(cells.back());
    return m_layout.secondsPerTick && ticks && ticks->value <= m_lastTicks;
}

std::optional<double> TableRows::secondsIn(Cells cells, std::size_t column)
{
    const std::string_view cell = cellOrNothing(cells, column);
    std::optional<double> value = m_numbers.plain(cell);
    if (!value)
        value = valueOf(cell, column);
    return value ? std::optional(m_units[column].toBase(*value)) : std::nullopt;
}

std::optional<double> TableRows::valueOf(std::string_view cell, std::size_t column)
{
    if (cell == "No" || cell == "Yes")
        return static_cast<double>(cell == "Yes");
    if (cell.empty() || (!isDigit(cell.back()) && isNoValue(cell)))
        return std::nullopt;
    if (const std::optional<LogNumber> number = m_numbers.read(cell)) {
        if (m_numbers.isInDoubt(*number)) {
            m_builder->notes().refuseLine(tr("In “%1” the comma could mark decimals or thousands; give --decimal comma "
                                             "or --decimal point.")
                                              .arg(excerptOf(cell)));
        }
        const bool isInOwnUnit = number->suffix.empty() || number->suffix == m_layout.columns[column].unit ||
                                 withBinaryPrefix(std::string(number->suffix)) == m_layout.columns[column].unit;
        const std::optional<LogUnit> unit = isInOwnUnit ? m_units[column] : parseLogUnit(number->suffix);
        const LogUnit& own = m_units[column];
        if (unit == own && std::abs(number->value) < m_layout.largestValue)
            return number->value;
        if (unit && unit != own && unit->unit == own.unit && unit->perSecond == own.perSecond && own.zero == 0)
            return unit->toBase(number->value) / own.toBase(1);
    } else if (const std::optional<bool> yes = parseYesOrNo(cell);
               yes &&
               (m_layout.columns[column].meaning == Meaning::State || column >= m_firstUnnamed.value_or(width()))) {
        return *yes ? 1 : 0;
    }
    m_builder->notes().addForLine(tr("A cell holds no value that fits its column, and is a gap."), cell);
    return std::nullopt;
}

TableRows::Device& TableRows::deviceOf(Cells cells)
{
    m_joined = m_layout.devicesInTurn > 0 ? std::to_string(m_turn++ % m_layout.devicesInTurn) : "";
    for (const std::size_t column : m_layout.device)
        m_joined.append(cellOrNothing(cells, column)).append("\n");
    auto known = m_devices.find(m_joined);
    if (known == m_devices.end()) {
        std::string name = m_joined.substr(0, m_joined.find('\n'));
        if (m_layout.numbersDevices)
            name = std::to_string(m_devices.size());
        if (!m_layout.possibleDevice)
            name.insert(0, m_layout.deviceWord);
        const TrackId track = m_builder->track(name.empty() ? name : m_deviceNames.numbered(name));
        known = m_devices.emplace(m_joined, Device{.track = track}).first;
    }
    m_device = &known->second;
    if (m_device->columns.size() < width())
        addColumns(*m_device);
    return *m_device;
}

void TableRows::addColumns(Device& device)
{
    if (!device.frames && (m_layout.rowsAreFrames || m_layout.sampledFrameTime)) {
        const bool isSampled = m_layout.sampledFrameTime.has_value();
        device.frames = m_builder->addColumn({.heading = "Frames",
                                              .unit = isSampled ? "FPS" : "",
                                              .meaning = isSampled ? Meaning::Level : Meaning::Amount,
                                              .role = Role::Frames,
                                              .isEstimate = isSampled},
                                             device.track);
        if (isSampled) {
            m_builder->column(device.frames.value_or(ColumnId())).caveat =
                Phrase::tr("The log has only some of the frames, so their number is an estimate (≈) from their times.");
        }
    }
    while (device.computed.size() < m_layout.computed.size())
        device.computed.push_back(m_builder->addColumn(m_layout.computed[device.computed.size()], device.track));
    device.computed.resize(m_layout.computed.size());

    UniqueNames uniqueNames("\n");
    device.columns.assign(width(), std::nullopt);
    for (std::size_t i = 0; i < width(); ++i) {
        LogColumn column = m_layout.columns[i];
        if (column.meaning == Meaning::Ignored)
            continue;
        const auto [known, isNew] =
            m_knownColumns.try_emplace({device.track, uniqueNames.numbered(identityOfColumn(column))});
        column.containedIn = column.limitOf = std::nullopt;
        if (isNew)
            known->second = m_builder->addColumn(std::move(column), device.track);
        device.columns[i] = known->second;
    }
    const auto added = [&](std::optional<ColumnId> heading) {
        return heading ? device.columns.at(static_cast<std::size_t>(*heading)) : std::nullopt;
    };
    for (std::size_t i = 0; i < width(); ++i) {
        if (const std::optional<ColumnId> column = device.columns[i]) {
            m_builder->column(*column).containedIn = added(m_layout.columns[i].containedIn);
            m_builder->column(*column).limitOf = added(m_layout.columns[i].limitOf);
        }
    }
}

void TableRows::widen(std::size_t width)
{
    m_firstUnnamed = m_firstUnnamed.value_or(m_layout.columns.size());
    while (m_layout.columns.size() < width)
        m_layout.columns.push_back({.heading = "Column " + std::to_string(m_layout.columns.size() + 1)});
    m_units.resize(width);
}

void TableRows::nameAddedColumns(std::span<const std::string> headings, const TableFormat& format)
{
    if (!m_firstUnnamed || headings.size() < width())
        return;
    UniqueNames uniqueNames("\n");
    for (std::size_t i = 0; i < width(); ++i) {
        const bool isUnnamed = i >= m_firstUnnamed.value_or(0);
        if (isUnnamed) {
            m_layout.columns[i] = m_builder->chosen(describeHeading(headings[i], format));
            m_units[i] = parseLogUnit(m_layout.columns[i].unit).value_or(LogUnit());
        }
        const std::string identity = uniqueNames.numbered(identityOfColumn(m_layout.columns[i]));
        for (const auto& [key, device] : m_devices) {
            const std::optional<ColumnId> column = i < device.columns.size() ? device.columns[i] : std::nullopt;
            if (isUnnamed && column) {
                m_builder->redefine(*column, m_layout.columns[i]);
                std::erase_if(m_knownColumns, [&](const auto& entry) { return entry.second == column; });
                m_knownColumns[{device.track, identity}] = *column;
            }
        }
    }
    m_firstUnnamed.reset();
}

std::span<const std::optional<ColumnId>> TableRows::columns() const
{
    return m_device != nullptr ? std::span(m_device->columns) : std::span<const std::optional<ColumnId>>();
}

void TableRows::conclude(bool isFinished)
{
    if (m_dates) {
        m_builder->correctClock(m_dates->correction());
        if (isFinished)
            m_dates->finish();
    }
    if (isFinished && m_firstUnnamed) {
        m_builder->notes().add(tr("Rows gain cells that no header names. They are plain numbers from “Column %1” on; "
                                  "--unit gives them units.")
                                   .arg(*m_firstUnnamed + 1));
    }
    if (m_hasNamedDevices && m_layout.deviceWord.empty()) {
        // They may be whole machines, or the runs of one.
        for (const auto& [key, column] : m_knownColumns)
            m_builder->column(column).role =
                isPowerRole(m_builder->column(column).role) ? Role::None : m_builder->column(column).role;
    }
    if (m_layout.devicesShareSensors && !m_devices.empty())
        giveRolesToBusiest();
}

void TableRows::giveRolesToBusiest()
{
    const auto busiest = std::ranges::max_element(m_devices, {}, [](const auto& entry) { return entry.second.rows; });
    for (const auto& [key, device] : m_devices) {
        for (std::size_t i = 0; i < device.columns.size(); ++i) {
            const LogColumn& planned = m_layout.columns[i];
            if (const std::optional<ColumnId> column = device.columns[i]; column && planned.meaning != Meaning::State) {
                m_builder->column(*column).role = key == busiest->first ? planned.role : Role::None;
                m_builder->column(*column).isCpuLoad = key == busiest->first && planned.isCpuLoad;
            }
        }
    }
}

} // namespace countertop
