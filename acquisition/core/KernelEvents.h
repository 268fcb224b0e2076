#pragma once

#include "acquisition/core/Counter.h"
#include "acquisition/core/Source.h"

namespace countertop {

/// What any system counts by itself. It is under the same ids on each, and stands in for perf events.
inline Source kernelEventsSource()
{
    return {"kernel", Phrase::tr("Kernel events"), Topic::CpuEvents};
}

inline Counter kernelEventCounter(const char* id, Phrase name, Phrase description)
{
    return {.id = CounterId(id),
            .name = std::move(name),
            .description = std::move(description),
            .group = kernelEventsSource().name,
            .kind = Kind::Amount,
            .role = Role::CpuEvent};
}

} // namespace countertop
