#pragma once

#include "models/spans/OutputSpans.h"

#include <functional>
#include <memory>

class QProcess;

namespace countertop {

/// Where a command's spans are taken from.
struct SpanSources {
    bool takesRecords = true; ///< Those of countertop.h, countertop.py and NVTX.
    LinePatterns lines;
};

/// Collects the spans of one command after another. This class itself is for a system on which commands give none.
class CommandSpans {
public:
    /// Called on any thread, but on one at a time. It must not wait.
    using Receiver = std::function<void(SpanList, std::vector<Marker>)>;
    /// One of the command's outputs, and the descriptor that would get it without patterns.
    struct Output {
        int ofCommand;
        int target;
    };

    CommandSpans() = default;
    CommandSpans(const CommandSpans&) = delete;
    CommandSpans& operator=(const CommandSpans&) = delete;
    virtual ~CommandSpans() = default;

    /// Gives it its environment and outputs. It must not be started after this has gone.
    virtual void prepare(QProcess& /*process*/) const {}
    virtual void beginCommand() {}
    /// As soon as the command has ended, and before the measuring does: a line counts from when it is read.
    virtual void readLastLines() {}
    /// When it returns, the receiver has got all so far. Any thread may call it.
    virtual void endCommand(Timestamp /*time*/) {}
    /// Of all commands so far.
    virtual SpanFaults faults() { return {}; }
};

/// Throws Error.
std::unique_ptr<CommandSpans> collectCommandSpans(const SpanSources& sources,
                                                  const std::vector<CommandSpans::Output>& outputs,
                                                  const CommandSpans::Receiver& receiver);

} // namespace countertop
