#pragma once

#include "acquisition/core/Span.h"

#include <functional>
#include <set>

namespace countertop {

/// Lanes for work that overlaps without nesting. Each piece gets the lowest one that is free.
class LanePool {
public:
    /// They count from 1.
    int take(Timestamp begin);
    void release(int lane, Timestamp end) { m_busyUntil.emplace(end, lane); }

private:
    std::multimap<Timestamp, int> m_busyUntil;
    std::set<int> m_free;
    int m_count = 0;
};

/// Makes spans of begins and ends, and counts what does not add up.
class SpanPairer {
public:
    static constexpr std::size_t mostOpen = 1'000'000;

    /// An end belongs to the latest begin with its key.
    struct Key {
        std::uint64_t process = 0;
        std::uint64_t id = 0;

        auto operator<=>(const Key&) const = default;
    };

    /// With a `task`, it lies on a numbered lane called `thread`, along with that task's other open spans.
    void begin(Key key, Timestamp time, std::string_view name, const std::string& thread, std::uint64_t task = 0,
               double units = 0);
    void end(Key key, Timestamp time, double units = 0);
    void add(const Span& span, std::string_view name, const std::string& thread);
    void count(SpanFaults::Kind fault, std::int64_t times = 1) { m_spans.count(fault, times); }

    /// After some of its records were lost, its open spans cannot be paired. Returns how many they were.
    std::int64_t forget(std::uint64_t process);
    /// Ends all that are open as unfinished, each at the time that is given for its process.
    void finish(const std::function<Timestamp(std::uint64_t)>& lastSeen);
    std::vector<std::uint64_t> processesWithOpenSpans() const;

    std::size_t size() const { return m_spans.list().spans.size(); }
    SpanList take() { return m_spans.take(); }

private:
    struct Open {
        Timestamp begin;
        const std::string* name = nullptr;
        SpanThread thread;
        std::uint64_t task = 0;
        double units = 0;
    };
    struct Task {
        LanePool* pool = nullptr;
        int lane = 0;
        int open = 0;
    };

    void leaveTask(std::uint64_t process, const Open& span, Timestamp time);
    double checked(double units);

    SpanListBuilder m_spans;
    SpanNames m_names;
    std::map<Key, std::vector<Open>> m_open;
    std::size_t m_openCount = 0;
    std::map<Key, Task> m_tasks;
    std::map<std::string, LanePool> m_pools;
};

} // namespace countertop
