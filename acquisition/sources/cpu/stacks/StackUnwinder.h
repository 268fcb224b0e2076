#pragma once

#include "acquisition/sources/cpu/stacks/CodeFile.h"
#include "acquisition/sources/cpu/stacks/PerfMap.h"

namespace countertop {

/// Follows what each sampled process has mapped, and turns samples into named stacks. No byte of a stack is kept.
class StackUnwinder {
public:
    /// In the order of time.
    void add(std::span<const TaskRecord> records);
    /// They have not been followed since the last record. What is known of files stays.
    void forgetProcesses();
    StackListBuilder& names() { return m_names; }

private:
    /// A file is read when the first sample falls into it.
    using SharedFile = std::shared_ptr<std::optional<CodeFile>>;

    struct Mapped {
        CodeMapping mapping;
        SharedFile file; ///< Null for memory that has none.
    };

    struct Thread {
        std::string name;
        std::optional<std::uint32_t> place;
    };

    struct Process {
        AddressRanges<Mapped> code;
        std::map<ThreadId, Thread> threads;
        Timestamp born;
        PerfMap jit;
        std::int64_t jitReadIn = -1; ///< Which call of add().
        bool mayLackMappings = true;
    };

    void take(const TaskRecord& record, const TaskRecord::Sampled& sample);
    void take(const TaskRecord& record, const CodeMapping& mapping);
    void take(const TaskRecord& record, const TaskRecord::Renamed& renamed);
    void take(const TaskRecord& record, const TaskRecord::Forked& forked);
    void take(const TaskRecord& record, const TaskRecord::Exited& exited);
    void take(const TaskRecord& record, const TaskRecord::Throttled& throttled);
    void take(const TaskRecord& record, const TaskRecord::Lost& lost);

    void map(Process& process, const CodeMapping& mapping);
    void forgetUnusedFilesIfLarge();
    void readMappings(ProcessId id, Process& process);
    std::uint32_t threadOf(const TaskRecord& record);
    /// Adds the calls at that address. Null if there is no way on from it.
    const UnwindRule* addCallsAt(std::uint64_t address, ProcessId id, const UnwoundProcessor::Registers& registers);
    /// Returns whether it has reached the outermost.
    bool addCalls(ProcessId id, const TaskRecord::Sampled& sample);

    StackListBuilder m_names;
    std::map<std::string, SharedFile> m_files; ///< By what tells one build of a file from another.
    std::map<ProcessId, Process> m_processes;
    std::vector<StackListBuilder::Call> m_calls;
    std::int64_t m_batches = 0;
};

} // namespace countertop
