#pragma once

#include "acquisition/core/Collector.h"
#include "acquisition/sources/power/emi/EmiCounters.h"
#include "acquisition/sources/power/emi/EnergyMeter.h"
#include "acquisition/sources/power/emi/MeterChannel.h"

namespace countertop {

/// The channels of one energy meter.
class EmiCollector final : public Collector {
public:
    EmiCollector(std::unique_ptr<EnergyMeter> meter, std::span<const EmiCounter> counters);

    Discovery discover() override;
    void select(const Wanted& wanted) override;
    void sample(Timestamp now, SampleSink& out) override;
    bool canBlock() const override { return true; }
    Duration shortestPeriod() const override { return m_meter->shortestPeriod(); }
    std::string location() const override { return m_meter->location(); }

private:
    std::unique_ptr<EnergyMeter> m_meter;
    std::vector<EmiCounter> m_counters;
    std::vector<MeterChannel> m_tracks;
    std::vector<std::optional<EmiReading>> m_readings;
};

} // namespace countertop
