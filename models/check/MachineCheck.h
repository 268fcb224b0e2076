#pragma once

#include "acquisition/sampling/Sampler.h"
#include "acquisition/sensors/GpuWakefulness.h"
#include "models/check/Findings.h"

#include <QTimer>

namespace countertop {

/// Records a machine at rest, with one core busy and with all, for a third of the time each. Its owner has the sampler
/// read countersToCheck() at `interval`. Destroying it ends the load.
class MachineCheck : public QObject {
    Q_OBJECT

public:
    static constexpr Duration interval = 20ms;
    static constexpr Duration usualLength = 30s;

    /// It begins at once.
    MachineCheck(Sampler& sampler, Duration length);
    MachineCheck(const MachineCheck&) = delete;
    MachineCheck& operator=(const MachineCheck&) = delete;
    ~MachineCheck() override;

    const Catalogue& catalogue() const { return m_session.catalogue(); }

signals:
    void progressed(const QString& doing, int percent);
    void finished(const std::vector<countertop::Finding>& findings);

private:
    void advance();

    Sampler& m_sampler;
    Duration m_length;
    UnbrokenGpuWatch m_gpuWatch;
    std::shared_ptr<SampleQueue> m_queue = std::make_shared<SampleQueue>();
    Session m_session;
    Batch m_batch;
    std::vector<Timestamp> m_phaseBegins;
    std::vector<std::jthread> m_load;
    QTimer m_timer;
};

} // namespace countertop
