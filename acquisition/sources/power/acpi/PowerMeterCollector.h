#pragma once

#include "acquisition/core/Collector.h"
#include "acquisition/platform/windows/PdhQuery.h"

namespace countertop {

/// ACPI's power meters, as Windows' performance counters show them. It says nothing where there are none.
class PowerMeterCollector final : public Collector {
public:
    PowerMeterCollector(PdhOpener openQuery, bool hasBattery);

    Discovery discover() override;
    std::optional<Discovery> fallback() const override;
    void sample(Timestamp now, SampleSink& out) override;
    bool canBlock() const override { return true; }
    Duration shortestPeriod() const override { return 250ms; }
    std::string location() const override;

private:
    std::optional<double> wattsOf(const std::string& name);

    PdhOpener m_openQuery;
    bool m_hasBattery;
    std::unique_ptr<PdhQuery> m_query;
    std::vector<std::string> m_names; ///< One for each counter.
};

} // namespace countertop
