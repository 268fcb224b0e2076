#pragma once

#include "acquisition/core/Collector.h"
#include "acquisition/platform/linux/SysRoot.h"

namespace countertop {

/// Finds sensors under a machine's sys folder. It reads names and labels but no sensor, since one of those may hang.
class LinuxFinder : public Finder {
public:
    explicit LinuxFinder(SysRoot root)
        : m_root(std::move(root))
    {
    }

protected:
    const SysRoot& root() const { return m_root; }

private:
    SysRoot m_root;
};

} // namespace countertop
