#pragma once

#include "acquisition/sources/cpu/perf/GenericEvents.h"
#include "acquisition/sources/cpu/perf/PmuFolder.h"
#include "acquisition/sources/cpu/perf/Tracepoints.h"
#include "acquisition/sources/cpu/perf/VendorEvents.h"

namespace countertop {

/// Says what ids mean on one machine. It opens no event.
class EventResolver {
public:
    explicit EventResolver(SysRoot root);

    /// The counter has exactly this id.
    PerfResult<PerfEvent> resolve(const std::string& id) const;

    /// The ids that a glob stands for, which need not all be valid. It looks among generic events and sysfs aliases,
    /// then tracepoints, then libpfm4's events, then their masks, and stops at the first that has any.
    PerfResult<std::vector<std::string>> expand(const std::string& glob) const;

    std::span<const GenericEvent> generics() const { return m_generics; }
    std::span<const PmuFolder> pmus() const { return m_pmus; }
    const PmuFolder* pmuNamed(const std::string& name) const;
    Tracepoints tracepoints() const { return Tracepoints(m_root); }
    std::vector<LibpfmEvent> vendorEvents() const;

private:
    PerfResult<PerfEvent> find(const EventSpelling& spelling) const;
    PerfResult<PerfEvent> findInSysfs(const EventSpelling& spelling) const;
    std::optional<PerfEvent> findByNameAlone(const std::string& name) const;
    PerfEvent onThisCpu(const GenericEvent& generic) const;
    PerfEvent onItsPmu(const VendorEvent& vendor) const;
    std::optional<PerfEncoding> aliasOnAllCores(const std::string& alias) const;
    void timeOtherCores(PerfEvent& event) const;
    std::vector<std::string> builtInNames() const;
    std::vector<std::string> namesMatching(const std::string& glob) const;
    Problem unknownEvent(const std::string& name) const;

    SysRoot m_root;
    std::vector<GenericEvent> m_generics = genericEvents();
    std::vector<PmuFolder> m_pmus;
    std::vector<PmuFolder> m_cores;
};

bool isEventGlob(std::string_view pattern);

} // namespace countertop
