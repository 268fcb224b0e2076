#pragma once

#include "models/series/Statistics.h"
#include "models/session/Session.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace countertop {

/// The statistics of some counters over a range of a session.
class Report {
    Q_DECLARE_TR_FUNCTIONS(countertop::Report)

public:
    Report(const Session& session, const Selection& counters, TimeRange range);

    QJsonObject json() const;
    QString text() const;

private:
    struct Row {
        Counter counter;
        Tally tally;
        std::optional<Percentiles> percentiles;
        QJsonValue host;
        Duration estimated{};

        /// Mean, min, p50, p95, p99 and max.
        std::array<std::optional<double>, 6> statistics() const;
        std::optional<double> total() const;
    };

    QString footnotes() const;
    QString markerTable() const;

    QJsonObject m_machines;
    QString m_machinesText;
    QStringList m_caveats;
    std::vector<Marker> m_markers;
    Anchor m_start;
    TimeRange m_range;
    std::vector<Row> m_rows;
};

} // namespace countertop
