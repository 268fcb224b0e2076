#pragma once

#include "models/live/OutputTerminal.h"
#include "models/live/SpanInbox.h"
#include "models/spans/OutputSpans.h"

#include <atomic>
#include <list>
#include <mutex>
#include <thread>

class QProcess;

namespace countertop {

/// Where a command's spans are taken from.
struct SpanSources {
    bool takesRecords = true; ///< Those of countertop.h, countertop.py and NVTX.
    LinePatterns lines;
};

/// Collects the spans of one command after another, on a thread of its own.
class CommandSpans {
public:
    /// Called on any thread, but on one at a time. It must not wait.
    using Receiver = std::function<void(SpanList, std::vector<Marker>)>;
    /// One of the command's outputs, and the descriptor that would get it without patterns.
    struct Output {
        int ofCommand;
        int target;
    };

    /// Throws Error.
    CommandSpans(const SpanSources& sources, const std::vector<Output>& outputs, Receiver receiver);
    CommandSpans(const CommandSpans&) = delete;
    CommandSpans& operator=(const CommandSpans&) = delete;
    ~CommandSpans();

    /// Gives it its environment and outputs. It must not be started after this has gone.
    void prepare(QProcess& process) const;
    void beginCommand();
    /// As soon as the command has ended, and before the measuring does: a line counts from when it is read.
    void readLastLines();
    /// When it returns, the receiver has got all so far. Any thread may call it.
    void endCommand(Timestamp time);
    /// Of all commands so far.
    SpanFaults faults();

private:
    struct Watched {
        explicit Watched(Output output)
            : terminal(output.target)
            , ofCommand(output.ofCommand)
        {
        }

        OutputTerminal terminal;
        int ofCommand;
        std::string unended;
        std::string unpassed;
    };

    void run();
    void readOutputs(int mostReads);
    void passOutputsOn();
    void deliver(SpanList spans, std::vector<Marker> markers = {});

    Receiver m_receiver;
    int m_wake;
    std::atomic<bool> m_isStopping = false;
    std::mutex m_mutex; ///< For all that follows.
    std::optional<SpanInbox> m_inbox;
    OutputSpans m_lines;
    std::list<Watched> m_outputs;
    SpanFaults m_faults;
    std::thread m_thread;
};

} // namespace countertop
