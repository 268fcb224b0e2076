#pragma once

#include "acquisition/core/EventRequests.h"
#include "acquisition/platform/linux/SysRoot.h"
#include "acquisition/sources/cpu/perf/PerfOpen.h"

namespace countertop {

/// One look at a process. Both lists are sorted.
struct ProcessFamily {
    std::vector<ThreadId> threads;
    std::vector<ProcessId> children;
};

ProcessFamily familyOfProcess(const SysRoot& root, ProcessId process);

/// Follows the processes of a scope other than the machine. For one thread at a time.
class ProcessWatch {
public:
    ProcessWatch(SysRoot root, EventScope scope);

    const EventScope& scope() const { return m_scope; }
    bool awaitsCommand() const { return m_scope.type == EventScope::Type::NextCommand; }

    /// For the scope of commands, this process is its main thread and the commands alone. Children that it had at
    /// the first call are no commands.
    ProcessFamily familyOf(ProcessId process);

    /// Whether the process, or any command, is still there. It does not allocate.
    bool isRunning();

private:
    bool hasCommand();

    SysRoot m_root;
    EventScope m_scope;
    KernelFile m_file; ///< It stays open, so that a later process of the same number is not taken for this one.
    bool m_hasFile;
    std::optional<std::vector<ProcessId>> m_earlierChildren;
    bool m_hasEnded = false;
};

} // namespace countertop
