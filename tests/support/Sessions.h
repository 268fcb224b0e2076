#pragma once

#include "models/session/Session.h"
#include "tests/support/Times.h"

namespace countertop::test {

inline Counter makeCounter(const std::string& id, Kind kind, Unit unit, Role role = Role::None)
{
    return {CounterId(id), {id, {}}, {}, {"Test", {}}, kind, unit, role};
}

inline Catalogue makeCatalogue(const std::vector<Counter>& counters)
{
    Catalogue catalogue;
    catalogue.machine.hostName = "bench";
    for (const Counter& counter : counters)
        catalogue.add(counter);
    return catalogue;
}

/// 2026-01-01 00:00:00 UTC.
inline constexpr Anchor testStart{at(0s), WallTime(1'767'225'600s)};

inline Session makeSession(const std::vector<Counter>& counters)
{
    return {makeCatalogue(counters), testStart, testStart.time};
}

inline Record record(std::uint32_t counter, Duration begin, Duration end, double value)
{
    return {CounterIndex{counter}, false, {between(begin, end), value}};
}

inline std::vector<Sample> samplesOf(const Session& session, CounterIndex counter)
{
    std::vector<Sample> samples;
    for (SampleReader reader(session.series(counter), session.range()); !reader.atEnd(); reader.advance())
        samples.push_back(reader.current());
    return samples;
}

} // namespace countertop::test
