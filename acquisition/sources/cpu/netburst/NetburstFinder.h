#pragma once

#include "acquisition/platform/linux/LinuxFinder.h"
#include "acquisition/sources/cpu/netburst/MsrCollector.h"

namespace countertop {

/// Meets wishes for a Pentium 4's events, through perf or, with ":msr", through its registers. It writes no register.
class NetburstFinder final : public LinuxFinder {
public:
    /// `wishes` are those that takeNetburstWishes() gave.
    NetburstFinder(SysRoot root, Wishes wishes, netburst::WrapWatch watch = {});

    Discovery discover() override;

private:
    void addPerfPath(std::span<const netburst::EventSetup> setups, const netburst::Processor& processor,
                     Discovery& found) const;

    Wishes m_wishes;
    netburst::WrapWatch m_watch;
};

/// Removes from `wishes` those with ":msr" and, on a NetBurst CPU, those that name one of its events.
Wishes takeNetburstWishes(const SysRoot& root, Wishes& wishes);

} // namespace countertop
