#pragma once

#include "acquisition/sources/system/processes/ProcessSource.h"

#include <mutex>
#include <thread>

namespace countertop {

/// Joins the uses that differ in their id alone, keeps the largest, and makes `busy` cover them.
ProcessSlice condensed(ProcessSlice slice);

/// Reads a machine's processes on a thread of its own: every two seconds, or less often where that would cost more
/// than a six-thousandth of a CPU. Its methods may be called from any thread.
class ProcessMonitor {
public:
    /// Collects the latest slices that are read while it lives.
    class Inbox {
    public:
        void put(const ProcessSlice& slice);
        std::vector<ProcessSlice> take();

    private:
        std::mutex m_mutex;
        std::vector<ProcessSlice> m_slices;
    };

    explicit ProcessMonitor(ProcessSourceMaker makeSource, bool isOn = true);
    ProcessMonitor(const ProcessMonitor&) = delete;
    ProcessMonitor& operator=(const ProcessMonitor&) = delete;
    ~ProcessMonitor();

    /// While it is off, nothing is read or held open.
    void setOn(bool isOn);
    bool isOn() const;

    std::shared_ptr<Inbox> subscribe();

    /// Reads out of turn, and waits until the slice is in the inboxes or the reading has proved slow.
    void readNow();

private:
    /// The thread shares it, since a driver that hangs must not keep the program from ending.
    struct State;

    std::shared_ptr<State> m_state;
    std::thread m_thread;
};

} // namespace countertop
