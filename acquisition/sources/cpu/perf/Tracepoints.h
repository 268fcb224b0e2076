#pragma once

#include "acquisition/platform/linux/SysRoot.h"
#include "acquisition/sources/cpu/perf/PerfEvent.h"

namespace countertop {

/// The kernel's tracepoints, as tracefs lists them.
class Tracepoints {
public:
    explicit Tracepoints(SysRoot root);

    /// Why there are none: tracefs is not mounted, or closed to this user.
    std::optional<Problem> problem() const;

    /// Each as "SUBSYSTEM:NAME".
    std::vector<std::string> names() const;
    std::optional<PerfEvent> find(const std::string& subsystem, const std::string& name) const;

    static Counter counterOf(const std::string& name);

private:
    SysRoot m_root;
    std::filesystem::path m_folder;
};

} // namespace countertop
