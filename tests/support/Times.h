#pragma once

#include "acquisition/core/Sample.h"

namespace countertop::test {

/// A time so long after the start of a made-up session.
constexpr Timestamp at(Duration sinceStart)
{
    return Timestamp(1000s + sinceStart);
}

constexpr TimeRange between(Duration begin, Duration end)
{
    return {at(begin), at(end)};
}

} // namespace countertop::test
