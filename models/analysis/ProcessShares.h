#pragma once

#include "models/session/Session.h"

#include <QCoreApplication>

namespace countertop {

class SharedMeter;
struct ProcessSlice;

/// Who did it: the processes that used the most CPU and GPU in a range, with an estimate of their energy.
class ProcessShares {
    Q_DECLARE_TR_FUNCTIONS(countertop::ProcessShares)

public:
    /// The processes of one name and command line. Times are seconds.
    struct Row {
        QString name;
        QString commandLine;
        ProcessId id{}; ///< 0 if they are several.
        std::optional<double> cpu;
        double children = 0; ///< The part of `cpu` that was their ended children's.
        std::optional<double> gpu;
        std::optional<double> cpuJoules;
        std::optional<double> gpuJoules;

        std::optional<double> joules() const;
    };

    ProcessShares(const Session& session, TimeRange range, std::size_t mostRows = 15);

    /// Whether no process was read in the range.
    bool isEmpty() const { return m_covered == 0s; }

    /// The largest first.
    const std::vector<Row>& rows() const { return m_rows; }
    const Row& unexplained() const { return m_unexplained; }
    const Row& idle() const { return m_idle; }
    std::optional<double> measuredJoules() const;
    /// From 0 to 1.
    std::optional<double> shareOf(const Row& row) const;

    /// Headings, the rows, and then the unexplained and the idle one. Columns that would be empty are left out.
    std::vector<QStringList> table() const;
    bool hasCommandLines() const;
    /// For each row of table() but the headings, from 0 to 1: by energy, or by time where there is none.
    std::vector<double> barLengths() const;
    /// The method, and what there is to doubt.
    QStringList notes() const;

    QString text() const;
    QString spreadsheet() const;
    QJsonObject json() const;
    /// A report with json() as its `processes`, unless there are none.
    QJsonObject addedTo(QJsonObject report) const;

private:
    struct Meter {
        QString id;
        double joules = 0;
        std::optional<double> idleWatts;
        bool hasSeenRest = false;
        bool isOfGpus = false;
        bool leavesOutGpus = false;
    };
    using Tallies = std::map<std::pair<std::string, std::string>, Row>;

    void add(const Session& session, const ProcessSlice& slice, std::span<const SharedMeter> meters, Tallies& rows);
    void keepLargest(const Tallies& rows, std::size_t mostRows);
    std::vector<Row> allRows() const;
    bool hasCpuEnergy() const { return !m_meters.empty() && !m_meters.front().isOfGpus; }
    QString method() const;

    TimeRange m_range;
    Duration m_covered{};
    Duration m_fromCutReadings{}; ///< The part of that whose readings reach past the range.
    Duration m_longestCutReading{};
    std::vector<Row> m_rows;
    Row m_unexplained;
    Row m_idle;
    std::vector<Meter> m_meters;
    bool m_isSimulated;
    bool m_hasMeter = false; ///< That alone may be what is simulated.
    bool m_isWhole = true;
};

} // namespace countertop
