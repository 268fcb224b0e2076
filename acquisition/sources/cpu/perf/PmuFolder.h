#pragma once

#include "acquisition/platform/linux/SysRoot.h"
#include "acquisition/sources/cpu/perf/PerfEvent.h"

namespace countertop {

/// A PMU as it describes itself under /sys/bus/event_source/devices.
class PmuFolder {
public:
    /// Where a term such as "umask" goes.
    struct Format {
        std::string word;       ///< "config", "config1" and so on.
        std::uint64_t bits = 0; ///< A value fills them from the lowest up.

        std::uint64_t highest() const;
    };

    static std::vector<PmuFolder> findAll(const SysRoot& root);

    const std::string& name() const { return m_name; }
    std::uint32_t type() const { return m_type; }
    bool isCore() const { return m_isCore; }
    bool isMachineWide() const { return !m_isCore && !m_cpus.empty(); }
    /// Where to open it; empty for everywhere.
    const std::vector<int>& cpus() const { return m_cpus; }

    /// 0 unless it tells, as Arm's do.
    std::uint64_t slotsInACycle() const;

    std::vector<std::string> aliases() const;
    bool hasAlias(const std::string& alias) const;
    std::vector<std::string> terms() const;
    std::optional<Format> formatOf(const std::string& term) const;

    /// Of aliases and terms such as "umask=0x1" or "edge". A later one overrides.
    PerfResult<PerfEventCode> encode(std::span<const std::string> terms) const;
    /// The same with its counter, unit and scale.
    PerfResult<PerfEvent> event(std::span<const std::string> terms) const;
    PerfEvent eventOf(const PerfEventCode& code, Counter counter) const;

private:
    PmuFolder(SysRoot root, std::string name, std::uint32_t type);

    std::string text(const std::string& file) const;
    std::optional<Problem> apply(const std::string& term, PerfEventCode& code) const;
    Problem unknownTerm(const std::string& key) const;

    SysRoot m_root;
    std::string m_name;
    std::uint32_t m_type;
    std::vector<int> m_cpus;
    bool m_isCore;
};

} // namespace countertop
