#pragma once

#include "acquisition/sampling/Distributor.h"
#include "acquisition/sampling/ProcessMonitor.h"
#include "acquisition/sampling/RemoteMachine.h"

namespace countertop {

using RemoteMachines = std::vector<std::shared_ptr<RemoteMachine>>;

/// When the sampler's queues open and close. It belongs to the sampling thread.
class QueueSchedule {
public:
    /// How long a queue that has ended waits for other machines' last samples.
    static constexpr Duration timeout = 1500ms;

    QueueSchedule(std::shared_ptr<Distributor> distributor, const RemoteMachines& remotes, bool hasLocalMachine);

    /// It reads once more at the end of each queue, which waits for that.
    void setProcessMonitor(ProcessMonitor& monitor) { m_processes = &monitor; }

    void open(const std::shared_ptr<SampleQueue>& queue, Timestamp now, std::optional<Duration> length);
    void endNow(const std::shared_ptr<SampleQueue>& queue);
    void endAll();

    /// When to look at the queues again.
    Timestamp deadline(Timestamp now) const;
    bool isAnyDue(Timestamp now) const;
    /// After the last read of the queues that are due.
    void endDue(Timestamp now);
    /// Closes the ended queues that have all their samples, or have waited for long enough.
    void closeEnded(Timestamp now);

private:
    struct Entry {
        std::shared_ptr<SampleQueue> queue;
        Timestamp endsAt = Timestamp::max();
        std::optional<Timestamp> endedAt;
    };

    bool isDue(const Entry& entry, Timestamp now) const;

    std::shared_ptr<Distributor> m_distributor;
    const RemoteMachines& m_remotes;
    bool m_hasLocalMachine;
    ProcessMonitor* m_processes = nullptr;
    std::vector<Entry> m_entries;
};

} // namespace countertop
