#pragma once

#include "acquisition/sources/system/proc/TrafficCollector.h"

namespace countertop {

/// Bytes received and sent by network interfaces, from /proc/net/dev.
class NetworkCollector final : public TrafficCollector {
public:
    explicit NetworkCollector(const SysRoot& root);

private:
    std::optional<Row> parseRow(std::string_view line) const override;
    bool isPhysical(const std::string& device) const override;
    Counter totalCounter(Direction direction) const override;
    std::optional<Counter> deviceCounter(const std::string& device, Direction direction) const override;

    bool hasHardware(const std::string& device) const;

    SysRoot m_root;
    bool m_anyHasHardware;
};

} // namespace countertop
