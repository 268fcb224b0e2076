#pragma once

#include "acquisition/core/Counter.h"

/// What a Power Profiler Kit II gives, whether it is read live or from a file.
namespace countertop::ppk2 {

inline constexpr int pinCount = 8;
/// Watts are only the current again, and a tenth of its rate is ample to share them out.
inline constexpr int samplesForPower = 10;
/// Shorter ones are data or a clock, and would be too many for spans.
inline constexpr Duration shortestPulse = 100us;

Counter current();
Counter power(double volts);
Counter pin(int number);

} // namespace countertop::ppk2
