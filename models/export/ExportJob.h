#pragma once

#include "models/base/Task.h"
#include "models/session/Session.h"

namespace countertop {

/// What to export.
struct ExportJob {
    const Session& session;
    Selection counters;
    TimeRange range;
    std::optional<Duration> window; ///< Without one, the samples keep their own times.
    Progress* progress = nullptr;   ///< It gets the bytes that have been written, and may cancel.

    const Counter& counter(CounterIndex index) const { return session.catalogue()[index]; }
};

} // namespace countertop
