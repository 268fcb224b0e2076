#pragma once

#include "acquisition/core/Source.h"
#include "acquisition/core/Stack.h"
#include "acquisition/sources/cpu/stacks/StackTarget.h"

#include <functional>
#include <memory>

namespace countertop {

/// Samples the stacks of one target after another.
class StackSampler {
public:
    /// Called on one thread at a time. Its lists continue each other, also from target to target.
    using Receiver = std::function<void(StackList)>;

    explicit StackSampler(const Receiver& receiver);
    StackSampler(const StackSampler&) = delete;
    StackSampler& operator=(const StackSampler&) = delete;
    ~StackSampler();

    /// Stops the target before. Returns why there will be no samples, if so.
    std::optional<Problem> start(StackTarget target);
    /// When it returns, the receiver has got all. Any thread may call it.
    void stop();

private:
    class Threads;

    std::unique_ptr<Threads> m_threads;
};

} // namespace countertop
