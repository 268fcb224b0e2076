#pragma once

#include "acquisition/core/EventRequests.h"

namespace countertop {

/// Whose stacks are sampled.
struct StackTarget {
    enum class Type : std::uint8_t {
        Running,      ///< The process with its threads and descendants.
        NextPrograms, ///< All that the process's main thread starts from now on, once they call exec.
    };

    Type type = Type::Running;
    ProcessId process{};
};

} // namespace countertop
