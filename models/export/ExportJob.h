#pragma once

#include "models/session/Session.h"

#include <stop_token>

namespace countertop {

/// What to export.
struct ExportJob {
    const Session& session;
    Selection counters;
    TimeRange range;
    std::optional<Duration> window; ///< Without one, the samples keep their own times.
    std::stop_token stop;           ///< For the long stretches in which an exporter reads but writes nothing.

    const Counter& counter(CounterIndex index) const { return session.catalogue()[index]; }
};

} // namespace countertop
