#pragma once

#include "acquisition/sampling/Sampler.h"
#include "models/dashboard/ThresholdWatch.h"

#include <QTimer>

namespace countertop {

/// Watches what a sampler reads for thresholds, marks where they are met, and keeps the moments before for a recording.
/// The sampler must outlive it, and have the thresholds' counters selected.
class ThresholdMonitor : public QObject {
    Q_OBJECT

public:
    ThresholdMonitor(Sampler& sampler, const std::vector<Threshold>& thresholds);
    ThresholdMonitor(const ThresholdMonitor&) = delete;
    ThresholdMonitor& operator=(const ThresholdMonitor&) = delete;
    ~ThresholdMonitor() override;

    /// Reads the counters and looks at them. Otherwise it looks twice a second.
    void checkNow();
    Timestamp seenUntil() const { return m_session.range().end; }
    /// All that has been read from `begin` on, as far as it is still kept.
    Session since(Timestamp begin);

signals:
    /// The marker is on its way to every recording.
    void met(const countertop::Threshold& threshold, const countertop::Marker& marker);

private:
    void check();
    void fetch();

    Sampler& m_sampler;
    std::shared_ptr<SampleQueue> m_queue = std::make_shared<SampleQueue>();
    Session m_session;
    Session::History m_history;
    Batch m_batch;
    std::vector<ThresholdWatch> m_watches;
    QTimer m_timer;
};

} // namespace countertop
