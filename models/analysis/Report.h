#pragma once

#include "models/analysis/BatteryCapacity.h"
#include "models/analysis/FrameReport.h"
#include "models/series/Statistics.h"
#include "models/session/Session.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace countertop {

/// The statistics of some counters over a range of a session.
class Report {
    Q_DECLARE_TR_FUNCTIONS(countertop::Report)

public:
    struct Row {
        Counter counter;
        Tally tally;
        std::optional<Percentiles> percentiles;
        QJsonValue host;
        Duration estimated{};
        std::optional<double> meanByFrame;

        /// Mean, min, p50, p95, p99 and max.
        std::array<std::optional<double>, 6> statistics() const;
        std::optional<double> total() const;
    };

    enum class Markers : bool { Omit, List };

    /// One that is stopped lacks figures.
    Report(const Session& session, const Selection& counters, TimeRange range, const std::stop_token& stop = {},
           Markers markers = Markers::List);

    /// Each current or power then gets its battery life.
    void setBattery(std::optional<BatteryCapacity> battery) { m_battery = battery; }

    QJsonObject json() const;
    QString text() const;
    /// The parts of text() that hold the figures, and that say how to read them.
    QString table() const;
    QString footnotes() const;
    /// Those of table(), the heading first.
    std::vector<QStringList> cells() const;

    const std::vector<Row>& rows() const { return m_rows; }
    const FrameReport& frames() const { return m_frames; }
    TimeRange range() const { return m_range; }

private:
    QString markerTable() const;
    QStringList batteryLives() const;

    QJsonObject m_machines;
    QString m_machinesText;
    QString m_notes;
    QStringList m_caveats;
    std::vector<Marker> m_markers;
    Anchor m_start;
    TimeRange m_range;
    bool m_hasTimes;
    FrameReport m_frames;
    std::vector<Row> m_rows;
    std::optional<BatteryCapacity> m_battery;
};

} // namespace countertop
