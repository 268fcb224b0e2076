#pragma once

#include "acquisition/linux/SysRoot.h"
#include "acquisition/perf/PerfEvent.h"

#include <cerrno>

namespace countertop {

struct OpenFailure {
    int error = 0; ///< An errno.
    EventScope scope;
    bool hasAskedForKernel = true;

    bool isRefusal() const { return error == EACCES || error == EPERM; }
};

Problem explainOpenFailure(const SysRoot& root, const PerfEvent& event, const OpenFailure& failure);

} // namespace countertop
