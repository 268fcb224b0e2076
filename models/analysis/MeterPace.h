#pragma once

#include "models/session/Session.h"

namespace countertop {

/// By more than rounding to nanojoules gives.
inline bool differs(double one, double other)
{
    return std::abs(one - other) > 1e-5 * std::abs(one);
}

/// How often its figure was seen to change, if it did so often enough to tell. Only the start of a long range is read.
std::optional<Duration> paceOf(const Series& series, TimeRange range);

/// That of a meter which is asked for its figure, and may repeat an old one. Zero for any other counter.
Duration paceOfPolledMeter(const Session& session, CounterIndex counter);

} // namespace countertop
