#pragma once

#include "acquisition/core/Collector.h"
#include "acquisition/sources/power/supply/BatteryProtocol.h"

namespace countertop {

/// The batteries of a Windows machine.
class NtBatteryCollector final : public Collector {
public:
    explicit NtBatteryCollector(Devices devices);

    Discovery discover() override;
    std::optional<Discovery> fallback() const override;
    void sample(Timestamp now, SampleSink& out) override;
    bool canBlock() const override { return true; }
    Duration shortestPeriod() const override { return 1s; }
    std::string location() const override;

private:
    void readAll();
    void offerBattery(Discovery& found, std::size_t place);

    Devices m_devices;
    std::vector<BatteryReport> m_reports;                          ///< One for each device.
    std::vector<bool> m_isOffered;                                 ///< Likewise.
    std::vector<std::function<std::optional<double>()>> m_figures; ///< One for each counter.
};

} // namespace countertop
