#pragma once

#include "models/series/Series.h"

#include <map>
#include <mutex>

namespace countertop {

/// Where a saved session's series come from when they are first asked for.
class SeriesStore {
public:
    SeriesStore() = default;
    SeriesStore(const SeriesStore&) = delete;
    SeriesStore& operator=(const SeriesStore&) = delete;
    virtual ~SeriesStore() = default;

    virtual Series load(CounterIndex counter, Kind kind) = 0;
    /// How many damaged blocks have been met so far. Each is a gap.
    virtual int damagedBlocks() const = 0;
};

/// What has been loaded from a store. All copies of a session share it, on any thread.
class LoadedSeries {
public:
    explicit LoadedSeries(std::shared_ptr<SeriesStore> store)
        : m_store(std::move(store))
    {
    }

    const SeriesStore& store() const { return *m_store; }

    /// Null if nobody has loaded it. It never waits for a thread that does.
    const Series* find(CounterIndex counter)
    {
        const std::lock_guard lock(m_mutex);
        const auto found = m_series.find(counter);
        return found != m_series.end() ? &found->second : nullptr;
    }

    const Series& load(CounterIndex counter, Kind kind)
    {
        if (const Series* known = find(counter))
            return *known;
        std::pair loaded(counter, m_store->load(counter, kind));
        const std::lock_guard lock(m_mutex);
        return m_series.insert(std::move(loaded)).first->second;
    }

private:
    std::shared_ptr<SeriesStore> m_store;
    std::mutex m_mutex;
    std::map<CounterIndex, Series> m_series;
};

} // namespace countertop
