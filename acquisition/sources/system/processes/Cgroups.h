#pragma once

#include "acquisition/core/ProcessSource.h"
#include "acquisition/platform/linux/SysRoot.h"

#include <map>
#include <string>

namespace countertop {

/// A machine's control groups, of version 2.
class Cgroups {
public:
    explicit Cgroups(SysRoot root);

    bool exist() const { return !m_mount.empty(); }
    std::string of(ProcessId process) const;
    /// As ProcessSource::readCgroup(). GPU use is in sight if the cgroup is this user's.
    std::optional<CgroupReading> read(const std::string& name);

private:
    struct Search {
        std::string path;
        Timestamp time = Timestamp::min();
    };

    std::optional<CgroupReading> readAt(const std::string& path) const;
    std::string find(const std::string& name) const;

    SysRoot m_root;
    std::filesystem::path m_mount;
    std::map<std::string, Search> m_searches; ///< By name.
};

} // namespace countertop
