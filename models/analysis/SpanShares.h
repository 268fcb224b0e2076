#pragma once

#include "models/analysis/SpanSweep.h"

#include <QCoreApplication>
#include <QJsonObject>

#include <stop_token>

namespace countertop {

/// Empty if nothing went wrong.
QStringList describe(const SpanFaults& faults);

/// What the spans of each name cost in a range.
class SpanShares {
    Q_DECLARE_TR_FUNCTIONS(countertop::SpanShares)

public:
    /// Of one name by one meter. Joules are unknown where it has no sample.
    struct Energy {
        QString id;
        std::optional<double> total;
        std::optional<double> self;
        std::optional<double> perCall;
        std::optional<double> perUnit;
        std::optional<double> aboveIdle;
        Spread ofCalls;
        Duration covered{};
        bool hasGaps = false;
        bool isCoarse = false; ///< The calls are too short for the meter.
        bool isSelfCoarse = false;
    };
    struct Row {
        QString name; ///< With its machine, unless that is the first.
        SpanTally tally;
        Energy overall;
        std::vector<Energy> headlines;
    };
    struct Options {
        /// The first machine's counters whose sum is the overall energy.
        std::vector<CounterId> energyParts;
        bool isOnlyOverall = false; ///< Without the headlines and idle power, which is quicker.
        std::optional<TimeRange> idle;
    };

    /// One that is stopped lacks figures.
    SpanShares(const Session& session, TimeRange range, const Options& options, const std::stop_token& stop = {});

    bool isEmpty() const { return m_rows.empty() && m_faults.isEmpty(); }
    /// The costliest first.
    const std::vector<Row>& rows() const { return m_rows; }
    /// What went wrong with them.
    const QStringList& faults() const { return m_faults; }

    // In SpanSharesText.cpp.
    /// Headings, the first rows, one for all others if there are any, and the rest of the range. Columns that would be
    /// empty are left out.
    std::vector<QStringList> table(std::size_t mostRows) const;
    /// For each row of table() but the headings, from 0 to 1.
    std::vector<double> barLengths(std::size_t mostRows) const;
    /// The method, and what there is to doubt.
    QStringList notes() const;
    QString text() const;
    QString spreadsheet() const;
    /// A report with `spans` and `spans_summary`, unless there are none.
    QJsonObject addedTo(QJsonObject report) const;

private:
    struct Meter {
        QString id;
        SpanSweep::Meter swept;
        Duration shortestSpan{};
        std::optional<double> idleWatts;
    };

    void take(const Session& session, const SpanSweep& sweep, const Options& options);
    static Energy energyOf(const SpanTally& tally, std::size_t place, const Meter& meter);
    static QStringList cellsOf(const Row& row);
    std::vector<Row> shownRows(std::size_t mostRows) const;

    TimeRange m_range;
    std::vector<Row> m_rows;
    std::vector<Row> m_outside;  ///< For each machine.
    std::vector<Meter> m_meters; ///< Each machine's overall one.
    QStringList m_faults;
    SpanFaults m_faultCounts;
    std::int64_t m_crossed = 0;
    std::int64_t m_unfinished = 0;
    std::int64_t m_cut = 0;
    bool m_hasGpu = false;
    bool m_isSimulated;
};

} // namespace countertop
