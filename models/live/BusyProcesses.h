#pragma once

#include "acquisition/core/ProcessSet.h"
#include "models/analysis/SharedMeter.h"
#include "models/base/Task.h"
#include "models/live/LiveSession.h"

#include <QObject>
#include <QTimer>

#include <map>
#include <memory>
#include <vector>

namespace countertop {

/// What the local machine's programs or cgroups are using just now. It reads only while it is on.
class BusyProcesses : public QObject {
    Q_OBJECT

public:
    static constexpr auto period = 2s;

    struct Row {
        ProcessSet set; ///< Without a name for those that came and went between two readings.
        int processes = 0;
        std::optional<double> cpu; ///< In percent of one core.
        std::optional<double> gpu;
        std::optional<double> memoryBytes;
        std::optional<double> watts;
    };

    /// The session must have a process source.
    explicit BusyProcesses(LiveSession& live);

    void setOn(bool isOn);
    void groupBy(ProcessSet::Type type);
    ProcessSet::Type grouping() const { return m_grouping; }

    const std::vector<Row>& rows() const { return m_rows; }
    /// The time that they are about.
    TimeRange span() const { return m_span; }
    /// The counters whose power they share.
    QStringList meters() const;

signals:
    void changed();

private:
    struct Reader;
    struct Reading;

    void read();
    void take(const Reading& reading);
    void studyMeters(const ProcessSlice& slice);
    void addWatts(const Reading& reading, std::map<std::string, Row>& rows) const;

    LiveSession& m_live;
    std::shared_ptr<Reader> m_reader; ///< Null while it is off.
    ProcessSet::Type m_grouping = ProcessSet::Type::Process;
    std::vector<SharedMeter> m_meters;
    std::vector<Row> m_rows;
    TimeRange m_span;
    QTimer m_timer;
    TaskQueue m_tasks;
};

} // namespace countertop
