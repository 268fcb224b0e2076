#pragma once

#include "acquisition/platform/linux/SysRoot.h"
#include "acquisition/sources/cpu/perf/PerfEvent.h"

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
