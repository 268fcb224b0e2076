#pragma once

#include "models/analysis/FunctionShares.h"
#include "models/base/Task.h"
#include "models/session/Session.h"
#include "models/spans/SpanTrack.h"

namespace countertop {

/// What to export.
struct ExportJob {
    const Session& session;
    Selection counters;
    TimeRange range;
    std::optional<Duration> window;    ///< Without one, the samples keep their own times.
    Progress* progress = nullptr;      ///< It gets the bytes that have been written, and may cancel.
    std::optional<StackWeight> weight; ///< Of stacks. Without one, energy if there is any.

    const Counter& counter(CounterIndex index) const { return session.catalogue()[index]; }
};

/// Those that reach beyond the range are cut, with their units.
inline void forEachSpan(const ExportJob& job, const SpanTrack::Visitor& visit)
{
    if (!job.session.spans())
        return;
    job.session.spans()->forEach(job.range, [&](Span span, const SpanList& list) {
        span.units = split(Kind::Amount, {span.range, span.units}, job.range).value;
        span.range = span.range.overlap(job.range);
        visit(span, list);
    });
}

} // namespace countertop
