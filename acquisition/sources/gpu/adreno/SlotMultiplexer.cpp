#include "acquisition/sources/gpu/adreno/SlotMultiplexer.h"

#include "acquisition/core/SlotAllocator.h"

#include <map>

namespace countertop::adreno {

SlotMultiplexer::SlotMultiplexer(std::vector<Offered> offered)
    : m_offered(std::move(offered))
    , m_seats(m_offered.size())
{
    m_settled.reserve(size());
    for (std::size_t counter = 0; counter < size(); ++counter)
        m_seats[counter].need = m_offered[counter].counter.slotNeed.value_or(SlotNeed());
}

std::vector<Counter> SlotMultiplexer::counters() const
{
    std::vector<Counter> all(size());
    std::ranges::transform(m_offered, all.begin(), &Offered::counter);
    return all;
}

bool SlotMultiplexer::plan(const Wanted& wanted)
{
    bool seatsAll = true;
    std::map<std::string_view, std::vector<std::size_t>> membersOf;
    for (std::size_t counter = 0; counter < size(); ++counter) {
        Seat& seat = m_seats[counter];
        if (wanted[counter] && seat.need.allowed != 0) {
            membersOf[m_offered[counter].group].push_back(counter);
        } else {
            seatsAll = seatsAll && !wanted[counter];
            seat = {.need = seat.need};
        }
    }
    for (const auto& [group, members] : membersOf)
        planGroup(members);
    return seatsAll;
}

void SlotMultiplexer::planGroup(std::span<const std::size_t> members)
{
    std::vector<std::size_t> rivals;
    for (const std::size_t counter : members) {
        Seat& seat = m_seats[counter];
        // One that shares a slot with the driver is in nobody's way.
        const bool competes = std::ranges::any_of(members, [&](std::size_t other) {
            return other != counter && (m_seats[other].need.allowed & seat.need.allowed) != 0;
        });
        seat.round = 0;
        seat.rounds = 1;
        // Another program may have given slots back since they were counted.
        seat.need.slotCount = std::numeric_limits<std::uint64_t>::digits;
        if (competes)
            rivals.push_back(counter);
    }

    std::size_t round = 0;
    std::vector<SlotNeed> together;
    for (const std::size_t counter : rivals) {
        together.push_back(m_seats[counter].need);
        if (!fitsAtOnce(together)) {
            together.erase(together.begin(), together.end() - 1);
            ++round;
        }
        m_seats[counter].round = round;
    }
    for (const std::size_t counter : rivals)
        m_seats[counter].rounds = round + 1;
}

bool SlotMultiplexer::takesTurns() const
{
    return std::ranges::any_of(m_seats, [](const Seat& seat) { return seat.rounds > 1; });
}

bool SlotMultiplexer::isDue(std::size_t counter) const
{
    const Seat& seat = m_seats[counter];
    return seat.rounds > 0 && m_turn % seat.rounds == seat.round;
}

void SlotMultiplexer::nextTurn()
{
    ++m_turn;
    for (std::size_t counter = 0; counter < size(); ++counter) {
        if (isDue(counter))
            m_seats[counter].turn = {};
    }
}

void SlotMultiplexer::note(std::size_t counter, Timestamp time, std::optional<std::uint64_t> reading)
{
    Seat& seat = m_seats[counter];
    // Tens of thousands for each cycle of the fastest clock: only garbage is more.
    const std::optional<Increase> increase = seat.total.advance(time, reading, {.fastestRate = 1e14});
    if (!increase)
        return;
    const Sample sample{increase->span, static_cast<double>(increase->steps) / m_offered[counter].stepsPerUnit};
    seat.unsettled = sample;
    seat.turn.join(Tally::of(Kind::Amount, sample));
}

void SlotMultiplexer::forgetReadings()
{
    for (Seat& seat : m_seats)
        seat.total.forget();
}

std::span<const SampleSink::Entry> SlotMultiplexer::settle(TimeRange watched, bool estimatesAll)
{
    m_settled.clear();
    const bool keepsRates = takesTurns();
    for (std::size_t counter = 0; counter < size(); ++counter) {
        Seat& seat = m_seats[counter];
        const std::optional<Sample> measured = std::exchange(seat.unsettled, std::nullopt);
        if (seat.rounds > 1 || estimatesAll) {
            if (!seat.turn.isEmpty() && !watched.isEmpty())
                m_settled.push_back({counter, {watched, seat.turn.knownMean() * toSeconds(watched.length())}, true});
        } else if (measured) {
            m_settled.push_back({counter, *measured});
        }
        // Should turns begin, the rate of all the time so far would be a poor guess.
        if (!keepsRates)
            seat.turn = {};
    }
    return m_settled;
}

} // namespace countertop::adreno
