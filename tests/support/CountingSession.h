#pragma once

#include "models/storage/SessionFormat.h"
#include "models/storage/SessionWriter.h"
#include "tests/support/FakeRoot.h"
#include "tests/support/Sessions.h"

namespace countertop::test {

// A session at 10 Hz whose every value tells its counter and its tick, and hardly compresses.

inline Catalogue countingCatalogue(int counters)
{
    Catalogue catalogue = makeCatalogue({});
    for (int counter = 0; counter < counters; ++counter)
        catalogue.add(makeCounter("c" + std::to_string(counter), Kind::Level, Unit::Watt));
    return catalogue;
}

inline Sample countingSample(int counter, std::int64_t tick)
{
    return {between(100ms * tick, 100ms * (tick + 1)), 1000 * counter + std::sin(static_cast<double>(tick))};
}

inline std::vector<Record> countingRecords(int counters, int firstTick, int endTick)
{
    std::vector<Record> records;
    for (int tick = firstTick; tick < endTick; ++tick) {
        for (int counter = 0; counter < counters; ++counter)
            records.push_back({static_cast<CounterIndex>(counter), false, countingSample(counter, tick)});
    }
    return records;
}

inline Session countingSession(int counters, int ticks)
{
    Session session(countingCatalogue(counters), testStart, testStart.time);
    session.append(countingRecords(counters, 0, ticks), at(100ms * ticks));
    return session;
}

/// As a session too long for small pages has them.
inline void copyInLargePages(const QString& path, const QString& copy)
{
    writeFile(copy, {});
    Database(path, Database::Access::Shared).copyInto(copy, SessionFormat::pageBytes);
}

/// How many samples all counters have together; -1 if any is not what was written.
inline std::int64_t rightSamplesIn(const Session& session)
{
    std::int64_t count = 0;
    for (const CounterIndex index : session.catalogue().all()) {
        const int counter = std::stoi(session.catalogue()[index].id.text().substr(1));
        for (const Sample& sample : samplesOf(session, index)) {
            if (sample != countingSample(counter, (sample.span.begin - at(0s)) / 100ms))
                return -1;
            ++count;
        }
    }
    return count;
}

} // namespace countertop::test
