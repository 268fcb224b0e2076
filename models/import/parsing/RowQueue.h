#pragma once

#include "acquisition/core/Time.h"

#include <deque>
#include <functional>
#include <vector>

namespace countertop {

/// Works out which time each row of one device covers. A row covers the time since the one before; the first, and the
/// first after a pause, cover the usual interval there. That takes a few rows from further on, so rows wait here.
class RowQueue {
public:
    struct Arrival {
        Timestamp time;
        std::optional<Duration> length; ///< If the log states it.
        std::optional<Timestamp> start; ///< When the logger started, if the log says.
        bool followsHeader = false;     ///< Then a shorter break is a pause.
        bool reachesStart = false;      ///< As a first row, however long ago that is.
    };

    struct Row {
        TimeRange span;
        std::vector<double> values; ///< NaN is no value.
        bool beginsRun = false;
        bool beginsAtStart = false; ///< Where running totals were zero.
    };

    /// `interval` is for rows whose times say nothing of it.
    explicit RowQueue(Duration interval)
        : m_interval(interval)
    {
    }

    /// Whether the row comes before those so far, and not just out of order among the last of them.
    bool goesBack(const Arrival& arrival) const;

    /// Where to put the row's values, until the next call.
    std::vector<double>& push(const Arrival& arrival, std::size_t width);

    /// Passes on the rows whose spans are certain. With `endsRun` that is all, and the next row is a first one.
    void settle(bool endsRun, const std::function<void(const Row&)>& take);

    std::size_t rowsAtLatestTime() const { return m_stamps.empty() ? 0 : m_stamps.back().rows; }
    Duration lastStep() const { return m_steps.empty() ? m_interval : m_steps.back(); }
    bool hasSpreadRows() const { return m_hasSpreadRows; }
    bool hasUsedInterval() const { return m_hasUsedInterval; }

private:
    /// Rows with the same time, as a clock of whole seconds gives them to a faster logger.
    struct Stamp {
        Arrival arrival;
        std::size_t rows = 1;
    };

    std::optional<Row> placeFirstStamp(bool endsRun);
    Row placeByLength(const Arrival& arrival, Duration length) const;
    Row placeAtRunStart(std::optional<Duration> usualStep);
    std::vector<Duration> stepsAhead() const;

    Duration m_interval;
    std::deque<Stamp> m_stamps;
    std::deque<std::vector<double>> m_values;
    std::vector<std::vector<double>> m_spareValues;
    std::optional<Timestamp> m_latest; ///< The time that the last settled row of this run stated.
    Timestamp m_end;                   ///< Where it ends.
    std::vector<Duration> m_steps;     ///< The latest of this run.
    std::size_t m_rowsPerStamp = 1;
    std::size_t m_previousRows = 1;
    bool m_hasSpreadRows = false;
    bool m_hasUsedInterval = false;
};

} // namespace countertop
