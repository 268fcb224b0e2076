#pragma once

#include "acquisition/sources/cpu/perf/PerfEvent.h"
#include "acquisition/sources/cpu/perf/ProcessWatch.h"

#include <map>
#include <memory>

namespace countertop {

/// An event that has been seen to open, and the way to count it.
struct PlannedEvent {
    Counter counter;
    PerfEvent::Origin origin = PerfEvent::Origin::Core;
    std::vector<PmuShare> shares;        ///< Without `watch`, each lists the CPUs to open it on.
    std::shared_ptr<ProcessWatch> watch; ///< Null for all that runs on those CPUs.
    double unitsPerStep = 1;
    std::string genericName;
    std::string family; ///< The same only for the same modes and place; empty for one that is scheduled alone.
    std::string ratio;
    bool needsLeader = false;    ///< The first of its family must be open with it.
    std::string place;           ///< Whose events, or which CPUs', as text.
    std::size_t descriptors = 0; ///< How many it takes while it is selected.
};

/// Finds out by trying what this user can count of an event. Nothing that it opens ever runs.
class EventPlanner {
public:
    /// `commands` is for the scope of the next command, which has to outlive a discovery.
    EventPlanner(SysRoot root, EventScope scope, std::shared_ptr<ProcessWatch> commands);

    PerfResult<PlannedEvent> plan(const PerfEvent& event);

    /// Set if events that take this many descriptors cannot all be open.
    static std::optional<Problem> checkDescriptors(std::size_t descriptors);

private:
    /// A process, as far as trying events on it goes.
    struct Subject {
        std::shared_ptr<ProcessWatch> watch;
        std::vector<ThreadId> threads;
    };

    std::optional<Problem> checkPlace(const PerfEvent& event, const Subject* subject) const;
    const Subject& subjectOf(const EventScope& scope);
    std::vector<PmuShare> placed(const PerfEncoding& encoding, std::optional<int> onlyCpu) const;
    int chooseEncoding(const PerfEvent& event, const Subject* subject, bool leavesKernelOut, PlannedEvent& planned);
    int tryToOpen(const PmuShare& share, PerfEvent::Origin origin, const Subject* subject);
    void complete(const PerfEvent& event, const Subject* subject, PlannedEvent& planned) const;

    SysRoot m_root;
    EventScope m_scope;
    std::shared_ptr<ProcessWatch> m_commands;
    std::vector<int> m_online;
    std::map<std::pair<EventScope::Type, ProcessId>, Subject> m_subjects;
    /// The first event of a kind makes the kernel prepare every CPU, and the last one to close undoes that.
    std::map<PerfEvent::Origin, FileDescriptor> m_keptOpen;
};

} // namespace countertop
