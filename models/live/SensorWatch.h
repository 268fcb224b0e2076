#pragma once

#include "models/live/LiveSession.h"

#include <QObject>
#include <QTimer>

#include <map>
#include <memory>

namespace countertop {

/// Reads all of a live session's machines' sensors once a second while it is on. Their samples reach neither that
/// session nor its recording.
class SensorWatch : public QObject {
    Q_OBJECT

public:
    /// How far back its session reaches, at least.
    static constexpr Duration history = 1min;

    explicit SensorWatch(LiveSession& live);
    SensorWatch(const SensorWatch&) = delete;
    SensorWatch& operator=(const SensorWatch&) = delete;
    ~SensorWatch() override;

    void setOn(bool isOn);
    /// Minimum, maximum and mean count from now.
    void startAnew();
    /// Takes what has been read. It also happens by itself.
    void fetch();

    const Session& session() const { return m_session; }
    /// With their limits.
    const Selection& sensors() const { return m_sensors; }
    Tally latest(CounterIndex sensor) const;
    /// Of the times at which it was on.
    Tally sinceReset(CounterIndex sensor) const;
    Timestamp resetTime() const { return m_resetTime; }

signals:
    void sensorsChanged();
    void fetched();

private:
    void takeCatalogue();

    LiveSession& m_live;
    Session m_session;
    Selection m_sensors;
    std::shared_ptr<SampleQueue> m_queue; ///< Null while it is off.
    Batch m_batch;
    std::map<CounterIndex, Tally> m_forgotten; ///< Since the reset, what the session no longer holds.
    Timestamp m_resetTime;
    QTimer m_timer;
};

} // namespace countertop
