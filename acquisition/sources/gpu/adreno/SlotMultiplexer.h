#pragma once

#include "acquisition/core/Counter.h"
#include "acquisition/core/SampleSink.h"
#include "acquisition/sources/gpu/adreno/GpuTables.h"

namespace countertop::adreno {

/// A countable that a collector offers. Those of one group follow each other.
struct Offered {
    Counter counter; ///< With its need for a slot.
    std::string_view group;
    std::uint32_t kgslGroup = 0;
    std::uint32_t selector = 0;
    double stepsPerUnit = 1;
};

/// Says which countables are due to have a slot, and turns their readings into samples. Where a group has too few slots
/// they take turns, and each is taken to go on at the rate of its latest turn.
class SlotMultiplexer {
public:
    explicit SlotMultiplexer(std::vector<Offered> offered);

    std::size_t size() const { return m_offered.size(); }
    const Offered& operator[](std::size_t counter) const { return m_offered[counter]; }
    std::vector<Counter> counters() const;

    /// For the next plan: the slots that it can have now.
    void setAllowed(std::size_t counter, std::uint64_t allowed) { m_seats[counter].need.allowed = allowed; }
    std::uint64_t allowed(std::size_t counter) const { return m_seats[counter].need.allowed; }
    /// One that can have no slot is left out. Returns whether none was.
    bool plan(const Wanted& wanted);

    bool takesTurns() const;
    bool isDue(std::size_t counter) const;
    void nextTurn();

    /// A reading of a running total. None, as when its slot has changed hands, makes the next one a first.
    void note(std::size_t counter, Timestamp time, std::optional<std::uint64_t> reading);
    void forgetReadings();

    /// What has been noted since the last call, and estimates for `watched`, during which the GPU was counting. They
    /// are valid until the next call.
    std::span<const SampleSink::Entry> settle(TimeRange watched, bool estimatesAll = false);

private:
    struct Seat {
        SlotNeed need;
        std::size_t round = 0;
        std::size_t rounds = 0; ///< None if it is not counted at all.
        RunningTotal total;
        std::optional<Sample> unsettled;
        Tally turn;
    };

    void planGroup(std::span<const std::size_t> members);

    std::vector<Offered> m_offered;
    std::vector<Seat> m_seats;
    std::vector<SampleSink::Entry> m_settled;
    std::size_t m_turn = 0;
};

} // namespace countertop::adreno
