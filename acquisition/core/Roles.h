#pragma once

#include "acquisition/core/Counter.h"

namespace countertop {

constexpr bool isPowerRole(Role role)
{
    return role >= Role::InputPower && role <= Role::IntegratedGpuPower;
}

/// Whether any headline is made of such counters.
constexpr bool feedsHeadline(Role role)
{
    return isPowerRole(role) || role == Role::GpuLoad;
}

/// There are too many of these for a curve, a tile or a column each.
constexpr bool isPerCoreRole(Role role)
{
    return role == Role::CoreLoad || role == Role::CoreClock;
}

constexpr bool isTemperatureRole(Role role)
{
    return role == Role::CpuTemperature || role == Role::GpuTemperature;
}

/// Other counters are estimates only while they take turns in the hardware.
constexpr bool isEstimatedByNature(Role role)
{
    return role == Role::Frames || role == Role::ProcessPower;
}

/// A role decides how a counter is added up and drawn, so it is no good with another unit.
inline bool suitsItsRole(const Counter& counter)
{
    if (isPowerRole(counter.role))
        return counter.plotted() == Measure{Unit::Watt} && !counter.limitOf;
    if (counter.isState() || (counter.role >= Role::GpuLoad && counter.role <= Role::CoreLoad))
        return counter.plotted() == Measure{Unit::Percent};
    if (isTemperatureRole(counter.role))
        return counter.plotted() == Measure{Unit::Celsius};
    return counter.role != Role::CoreClock || counter.plotted() == Measure{Unit::Hertz};
}

} // namespace countertop
