#pragma once

#include "acquisition/core/Collector.h"
#include "acquisition/platform/linux/SysRoot.h"

namespace countertop::malivideo {

/// The load that the amvx driver works out while its monitor is on. A monitor that is off is turned on for as long as
/// the load is selected.
class AmvxCollector final : public Collector {
public:
    explicit AmvxCollector(const SysRoot& root);
    AmvxCollector(const AmvxCollector&) = delete;
    AmvxCollector& operator=(const AmvxCollector&) = delete;
    ~AmvxCollector() override;

    static bool isPresentOn(const SysRoot& root);

    Discovery discover() override;
    void select(const Wanted& wanted) override;
    void sample(Timestamp now, SampleSink& out) override;
    bool canBlock() const override { return true; }
    Duration shortestPeriod() const override;

private:
    void restoreSwitch();
    bool writeSwitch(const std::string& value) const;

    SysRoot m_root;
    KernelFile m_utilization;
    std::optional<std::string> m_switchAsFound;
    std::optional<Timestamp> m_lastRead;
};

} // namespace countertop::malivideo
