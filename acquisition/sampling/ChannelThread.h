#pragma once

#include "acquisition/sampling/Channel.h"

#include <thread>

namespace countertop {

/// Reads a channel that can block, when the sampler says so, without ever making the sampler wait.
class ChannelThread {
public:
    explicit ChannelThread(Channel channel);
    ChannelThread(const ChannelThread&) = delete;
    ChannelThread& operator=(const ChannelThread&) = delete;
    ~ChannelThread();

    /// Orders that arrive while a read is under way become one.
    void post(const ReadOrder& order);
    bool isIdle() const { return !m_wasNeeded; }

    /// Waits a moment for the reads that were ordered. Returns false if the source is stuck.
    bool settle();

private:
    struct State;
    static void run(State& state);

    std::shared_ptr<State> m_state; ///< Shared with the thread, which outlives this object if a read never returns.
    bool m_wasNeeded = false;
    Timestamp m_lastOrdered;
    std::thread m_thread; ///< Started when it is first needed: a machine can have hundreds of sensors.
};

} // namespace countertop
