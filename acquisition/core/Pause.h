#pragma once

#include "acquisition/core/Time.h"

namespace countertop {

/// A logger that stalls for a few intervals, or for under a second, has not paused.
inline bool isPause(Duration step, Duration usual)
{
    return step / 4 > usual && step > usual + 1s;
}

} // namespace countertop
