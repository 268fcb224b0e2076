#pragma once

#include "acquisition/core/Collector.h"
#include "acquisition/sensors/GpuWakefulness.h"
#include "acquisition/sources/gpu/wddm/CardMeter.h"
#include "acquisition/sources/power/emi/MeterChannel.h"

namespace countertop {

/// The power of one graphics card. Its maker's library runs only while that is selected and the card may be asked.
class CardPowerCollector final : public Collector {
public:
    using Opener = std::function<std::unique_ptr<CardMeter>()>;

    CardPowerCollector(Counter counter, Opener open, std::shared_ptr<GpuWakefulness> wakefulness);
    ~CardPowerCollector() override;

    Discovery discover() override { return {{}, {m_counter}}; }
    void select(const Wanted& wanted) override;
    void sample(Timestamp now, SampleSink& out) override;
    bool canBlock() const override { return true; }
    Duration shortestPeriod() const override { return 100ms; }

private:
    void connect(Timestamp now);

    Counter m_counter;
    Opener m_open;
    std::shared_ptr<GpuWakefulness> m_wakefulness;
    std::shared_ptr<CardMeter> m_meter;
    MeterChannel m_energy{true};
    Timestamp m_nextAttempt;
    bool m_hasAskedForRescan = false;
};

} // namespace countertop
