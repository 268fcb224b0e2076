#pragma once

#include "acquisition/sources/cpu/perf/Counting.h"
#include "acquisition/sources/cpu/perf/ProcessWatch.h"

#include <memory>

namespace countertop {

/// Counts a running process, or the commands that this one starts, with all their threads and descendants.
class ProcessCounting final : public Counting {
public:
    ProcessCounting(std::vector<Member> counted, std::shared_ptr<ProcessWatch> watch);

    void read(Timestamp now, SampleSink& out) override;
    bool outlastsSelection(const Wanted& wanted) override;

private:
    /// One member on one PMU, for one thread and all that inherit from it.
    struct OpenEvent {
        FileDescriptor file;
        std::size_t member = 0;
        std::size_t share = 0;
    };

    struct Progress {
        PerfReading sum;
        RunningTotal count;
        RunningTotal enabled;
        RunningTotal running;
    };

    // Each of these returns 0 or an errno.
    int openAnchors();
    int openTree();
    int openProcess(ProcessId process, std::vector<ProcessId>& children);
    int openThread(const PerfTarget& target);

    bool readSums();
    void report(std::size_t member, Timestamp now, SampleSink& out);

    std::shared_ptr<ProcessWatch> m_watch;
    std::vector<FileDescriptor> m_anchors;
    std::vector<OpenEvent> m_events;
    std::vector<Progress> m_progress;
};

} // namespace countertop
