#pragma once

#include "acquisition/sources/system/proc/TrafficCollector.h"

namespace countertop {

/// Bytes read from and written to whole disks, from /proc/diskstats.
class DiskCollector final : public TrafficCollector {
public:
    explicit DiskCollector(const SysRoot& root);

private:
    std::optional<Row> parseRow(std::string_view line) const override;
    bool isPhysical(const std::string& device) const override;
    Counter totalCounter(Direction direction) const override;
    std::optional<Counter> deviceCounter(const std::string& device, Direction direction) const override;

    std::string stableName(const std::string& device) const;

    SysRoot m_root;
};

} // namespace countertop
