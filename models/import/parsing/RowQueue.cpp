#include "models/import/parsing/RowQueue.h"

#include "acquisition/core/Pause.h"

#include <limits>
#include <utility>

namespace countertop {
namespace {

constexpr std::size_t stepsForUsual = 3;
constexpr std::size_t stepsRemembered = 5;

template <typename Value>
Value lowerMedianOf(std::vector<Value> values)
{
    std::ranges::sort(values);
    return values[(values.size() - 1) / 2];
}

bool isPauseInLog(Duration step, Duration usual, bool followsHeader)
{
    return followsHeader ? step / 2 > usual : isPause(step, usual);
}

} // namespace

bool RowQueue::goesBack(const Arrival& arrival) const
{
    const std::optional<Timestamp> latest = m_stamps.empty() ? m_latest : m_stamps.back().arrival.time;
    if (!latest || arrival.time >= *latest)
        return false;
    if (arrival.length)
        return arrival.followsHeader || *latest - arrival.time > 1s;
    const auto hasItsTime = [&](const Stamp& stamp) { return stamp.arrival.time == arrival.time; };
    return arrival.followsHeader || m_stamps.empty() ||
           arrival.time <= m_latest.value_or(m_stamps.front().arrival.time) ||
           std::ranges::any_of(m_stamps, hasItsTime);
}

std::vector<double>& RowQueue::push(const Arrival& arrival, std::size_t width)
{
    std::vector<double> values;
    if (!m_spareValues.empty()) {
        values = std::move(m_spareValues.back());
        m_spareValues.pop_back();
    }
    values.assign(width, std::numeric_limits<double>::quiet_NaN());

    auto stamp = m_stamps.end();
    auto row = m_values.end();
    while (!arrival.length && stamp != m_stamps.begin() && std::prev(stamp)->arrival.time > arrival.time)
        row -= static_cast<std::ptrdiff_t>((--stamp)->rows);
    if (!arrival.length && stamp != m_stamps.begin() && std::prev(stamp)->arrival.time == arrival.time)
        ++std::prev(stamp)->rows;
    else
        m_stamps.insert(stamp, {arrival});
    return *m_values.insert(row, std::move(values));
}

void RowQueue::settle(bool endsRun, const std::function<void(const Row&)>& take)
{
    while (m_stamps.size() > (endsRun ? 0U : 1U)) {
        std::optional<Row> row = placeFirstStamp(endsRun);
        if (!row)
            return;
        const auto rows = static_cast<std::int64_t>(m_stamps.front().rows);
        const Timestamp begin = row->span.begin;
        const Duration share = std::max(row->span.length() / rows, 1ns);
        m_end = std::max(row->span.end, begin + share * rows);
        for (std::int64_t i = 1; i <= rows; ++i) {
            row->span = {begin + share * (i - 1), i == rows ? m_end : begin + share * i};
            row->values = std::move(m_values.front());
            m_values.pop_front();
            take(*row);
            m_spareValues.push_back(std::move(row->values));
            row->beginsRun = row->beginsAtStart = false;
        }
        m_hasSpreadRows = m_hasSpreadRows || rows > 1;
        m_latest = m_stamps.front().arrival.time;
        m_stamps.pop_front();
    }
    if (endsRun)
        m_latest.reset();
}

std::optional<RowQueue::Row> RowQueue::placeFirstStamp(bool endsRun)
{
    const auto& [arrival, rows] = m_stamps.front();
    if (arrival.length)
        return placeByLength(arrival, *arrival.length);

    const Duration step = arrival.time - m_latest.value_or(arrival.time);
    if (!m_latest || m_steps.empty() ||
        (step > m_steps.back() * 3 / 2 && isPauseInLog(step, lowerMedianOf(m_steps), arrival.followsHeader))) {
        if (!endsRun && m_stamps.size() <= stepsForUsual + 1)
            return std::nullopt;
        // One long step after another may be a second pause; it takes two to show that the interval has changed.
        const std::vector<Duration> ahead = stepsAhead();
        std::optional<Duration> usual = ahead.empty() ? std::nullopt : std::optional(lowerMedianOf(ahead));
        if (!m_steps.empty() && ahead.size() < 2)
            usual = std::min(usual.value_or(Duration::max()), lowerMedianOf(m_steps));
        if (!m_latest || (usual && isPauseInLog(step, *usual, arrival.followsHeader)))
            return placeAtRunStart(usual);
    }

    if (m_steps.size() == stepsRemembered)
        m_steps.erase(m_steps.begin());
    m_steps.push_back(step);
    Row row{.span = {m_end, arrival.time}};
    // The rows at a run's last time fill only a part of it.
    const bool isLast = m_stamps.size() == 1 || isPauseInLog(m_stamps[1].arrival.time - arrival.time, step, false);
    if (isLast && rows < m_rowsPerStamp)
        row.span.end = m_end + step / static_cast<std::int64_t>(m_rowsPerStamp) * static_cast<std::int64_t>(rows);
    m_rowsPerStamp = std::min(rows, std::exchange(m_previousRows, rows));
    return row;
}

RowQueue::Row RowQueue::placeByLength(const Arrival& arrival, Duration length) const
{
    // Stated times are rounded, and often more than lengths are. Rows that all but touch keep their lengths.
    Timestamp begin = std::max(arrival.time - length, Timestamp());
    if (begin < m_end + (m_latest ? std::min<Duration>(length / 2, 2ms) : 0s))
        begin = m_end;
    return {.span = {begin, begin + length}, .beginsRun = !m_latest || isPauseInLog(begin - m_end, length, false)};
}

RowQueue::Row RowQueue::placeAtRunStart(std::optional<Duration> usualStep)
{
    const auto& [arrival, rows] = m_stamps.front();
    std::vector<std::size_t> counts;
    for (std::size_t i = 1; i + 1 < m_stamps.size() && i <= stepsForUsual; ++i)
        counts.push_back(m_stamps[i].rows);
    m_rowsPerStamp = m_previousRows = std::max(rows, counts.empty() ? m_stamps.back().rows : lowerMedianOf(counts));

    const Duration perRow = usualStep ? *usualStep / static_cast<std::int64_t>(m_rowsPerStamp) : m_interval;
    Row row{.span = {arrival.time - perRow * static_cast<std::int64_t>(rows), arrival.time}, .beginsRun = true};
    row.beginsAtStart =
        !m_latest && arrival.start && *arrival.start < arrival.time &&
        (arrival.reachesStart || !usualStep || !isPauseInLog(arrival.time - *arrival.start, *usualStep, false));
    m_hasUsedInterval = m_hasUsedInterval || (!usualStep && !row.beginsAtStart);
    row.span.begin = std::max(row.beginsAtStart ? arrival.start.value_or(m_end) : row.span.begin, m_end);
    m_steps.assign(1, usualStep.value_or(row.span.length()));
    return row;
}

std::vector<Duration> RowQueue::stepsAhead() const
{
    std::vector<Duration> steps;
    for (std::size_t i = 1; i < m_stamps.size() && i <= stepsForUsual; ++i)
        steps.push_back(m_stamps[i].arrival.time - m_stamps[i - 1].arrival.time);
    return steps;
}

} // namespace countertop
