#pragma once

#include "acquisition/core/ProcessSource.h"

#include <thread>

namespace countertop {

/// Joins the uses that differ in their id alone, keeps the largest, and makes `busy` cover them.
ProcessSlice condensed(ProcessSlice slice);

/// Reads a machine's processes on a thread of its own: every two seconds, or less often where that would cost more
/// than a six-thousandth of a CPU. Its methods may be called from any thread.
class ProcessMonitor {
public:
    /// How long anybody waits for a reading.
    static constexpr Duration timeout = 1s;
    using Deliver = std::function<void(const ProcessSlice&)>;

    /// `deliver` is called on the monitor's thread, and must own all that it touches.
    ProcessMonitor(ProcessSourceMaker makeSource, Deliver deliver, bool isOn = true);
    ProcessMonitor(const ProcessMonitor&) = delete;
    ProcessMonitor& operator=(const ProcessMonitor&) = delete;
    ~ProcessMonitor();

    /// While it is off, nothing is read or held open.
    void setOn(bool isOn);
    bool isOn() const;

    /// Reads out of turn, and returns at once.
    void readSoon();
    /// Whether such a reading has yet to be delivered.
    bool owesReading() const;
    /// Reads out of turn, and waits until that is delivered or has proved slow.
    void readNow();

private:
    /// The thread shares it, since a driver that hangs must not keep the program from ending.
    struct State;

    std::shared_ptr<State> m_state;
    std::thread m_thread;
};

} // namespace countertop
