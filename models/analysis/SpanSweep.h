#pragma once

#include "acquisition/core/PowerDivider.h"
#include "acquisition/core/Span.h"
#include "models/session/Session.h"

#include <queue>

#include <list>

namespace countertop {

/// The mean and spread of numbers that come one by one.
struct Spread {
    std::int64_t count = 0;
    double mean = 0;
    double squares = 0; ///< Of their distances from the mean.
    double min = std::numeric_limits<double>::infinity();
    double max = -std::numeric_limits<double>::infinity();

    void add(double value);
    std::optional<double> stddev() const;
};

/// What a meter gave a thread while that had a span open.
struct MeterShare {
    double joules = 0;
    double seconds = 0; ///< Its share of the metered time.
    Duration covered{}; ///< The metered time itself.

    void add(const MeterShare& to, const MeterShare& from);
};

/// The spans of one name.
struct SpanTally {
    struct Cost {
        MeterShare total; ///< With their children's. What lies inside another of the name counts once.
        MeterShare self;
        Spread ofCalls; ///< In joules, of those that are whole and have no gap.
    };

    std::string host;
    std::string name;
    std::int64_t calls = 0;
    double callsInRange = 0; ///< One that reaches beyond the range counts in proportion, as its units do.
    double units = 0;
    Duration time{};
    Duration selfTime{};
    std::int64_t selfStretches = 0;
    Spread lengths; ///< In seconds.
    TimeRange longest;
    std::vector<Cost> costs; ///< For each meter.
};

/// Shares out one machine's joules among its spans. At each moment they go in equal parts to the threads that have a
/// span open, and there to the innermost.
class SpanSweep {
public:
    static constexpr std::size_t mostMeters = 5;

    struct Meter {
        Selection parts; ///< It is their sum.
        double joules = 0;
        double outsideJoules = 0; ///< While no span was open.
        Duration covered{};
        Duration resolution{}; ///< How long its samples typically are.
    };

    /// The session must outlive it.
    SpanSweep(const Session& session, TimeRange range, const std::vector<Selection>& meters);
    SpanSweep(const SpanSweep&) = delete;
    SpanSweep& operator=(const SpanSweep&) = delete;

    /// In the order of SpanTrack::forEach().
    void add(const Span& span, const SpanList& list);
    void finish();

    const std::vector<Meter>& meters() const { return m_meters; }
    const std::unordered_map<std::string, SpanTally>& tallies() const { return m_tallies; }
    Duration outsideTime() const { return m_outsideTime; }
    std::int64_t crossed() const { return m_crossed; }
    std::int64_t unfinished() const { return m_unfinished; }
    std::int64_t cut() const { return m_cut; }

private:
    /// How far all has come. The difference of two is what a thread got between them.
    struct Progress {
        Timestamp time;
        std::array<MeterShare, mostMeters> shares{};
    };
    struct Recursion {
        int depth = 0;
        Progress outermost;
    };
    struct Open {
        SpanTally* tally = nullptr;
        Recursion* recursion = nullptr;
        Timestamp end;
        bool isWhole = false;
        Progress begin;
    };
    struct Thread {
        std::list<Open> open;
        Progress lastEdge;
        std::unordered_map<const SpanTally*, Recursion> recursions;
    };
    struct Ending {
        Timestamp time;
        std::pair<const std::string, Thread>* thread = nullptr;
        std::list<Open>::iterator span;

        bool operator<(const Ending& other) const { return time > other.time; }
    };
    struct Cursor {
        std::size_t meter = 0;
        Kind kind = Kind::Level;
        SampleReader samples;
        double seconds = 0; ///< The lengths of the samples so far, and below their squares.
        double squares = 0;

        Tally take(TimeRange range);
    };

    SpanTally& tallyOf(const Span& span, const SpanList& list);
    void closeUntil(Timestamp time);
    void close(const Ending& ending);
    void advanceTo(Timestamp time);
    void creditInnermost(Thread& thread);

    TimeRange m_range;
    PowerDivider m_divider = PowerDivider::withoutIdle();
    std::vector<Meter> m_meters;
    std::vector<Cursor> m_cursors;
    std::unordered_map<std::string, SpanTally> m_tallies;
    std::unordered_map<std::string, Thread> m_threads;
    std::priority_queue<Ending> m_endings;
    Progress m_now;
    int m_busyThreads = 0;
    Duration m_outsideTime{};
    std::int64_t m_crossed = 0;
    std::int64_t m_unfinished = 0;
    std::int64_t m_cut = 0;
};

} // namespace countertop
