#pragma once

#include "acquisition/core/Collector.h"
#include "acquisition/sources/demo/SimulatedWorkload.h"

#include <functional>

namespace countertop {

/// The counters of the simulated machine. It is used on request only, never in place of missing hardware.
class DemoCollector final : public Collector {
public:
    static Machine machine();

    Discovery discover() override;
    void select(const Wanted& wanted) override;
    void sample(Timestamp now, SampleSink& out) override;

private:
    struct Signal {
        std::function<double(const SimulatedState&)> plottedValue;
        Kind kind;
        double stepsPerUnit; ///< Real counters have a resolution, and so do these.
        double sum = 0;
    };

    std::vector<Signal> m_signals;
    std::optional<Timestamp> m_start;
    std::optional<Timestamp> m_lastRead;
};

} // namespace countertop
