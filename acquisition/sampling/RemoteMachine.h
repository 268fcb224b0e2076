#pragma once

#include "acquisition/core/Catalogue.h"
#include "acquisition/core/Time.h"

#include <atomic>
#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>

namespace countertop {

/// What a machine that is read elsewhere has. Its ids are bare, and a counter keeps its place from one offer to the
/// next.
struct Offer {
    Machine machine;
    std::vector<Source> sources;
    std::vector<std::optional<Counter>> counters; ///< Empty where one was described wrongly.
    std::vector<Refusal> refusals;
};

/// Where an offer's counters went.
struct Placement {
    std::string host;
    std::vector<std::optional<CounterIndex>> counters; ///< Empty for one that was not taken.
};

enum class Joining : std::uint8_t {
    AsItself,
    AsPartOfLocal, ///< It is this machine with more privilege, and adds only what cannot be read without.
    AsMeter,       ///< It measures the first machine.
};

/// The go-between of the sampler and the thread that receives another machine's samples. Thread-safe.
class RemoteMachine {
public:
    struct Orders {
        std::shared_ptr<const std::vector<bool>> needed;         ///< One flag for each counter of the catalogue.
        std::shared_ptr<const std::vector<bool>> neededEachTick; ///< The others may be read slowly.
        Duration interval{};
        Timestamp readAfter; ///< It is to read all counters once more, no earlier than this.
        int rescans = 0;
        std::vector<std::string> wishes;
    };

    explicit RemoteMachine(Joining joining)
        : m_joining(joining)
    {
    }

    Joining joining() const { return m_joining; }

    // For the sampler.
    void order(const std::function<void(Orders&)>& change);
    bool hasDelivered(Timestamp time) const { return m_deliveredUntil.load() >= time; }
    /// Whether samples up to `time` are still to come.
    bool owes(Timestamp time) const { return m_isDelivering && !hasDelivered(time); }
    /// Where the samples begin that are being held back; the end of time if none are.
    Timestamp heldSince() const;

    void noteStart(Timestamp time) { m_start = time; }
    void noteMissedEnd() { m_hasMissedAnEnd = true; }

    // For the receiver.
    /// Where the latest queue began.
    Timestamp start() const { return m_start; }
    Orders orders() const;
    /// `wake` is called, on any thread, when there are new orders or the machine is dismissed.
    void setWake(std::function<void()> wake);
    void setDelivering(bool isDelivering) { m_isDelivering = isDelivering; }
    void noteDelivery(Timestamp until) { m_deliveredUntil = std::max(m_deliveredUntil.load(), until); }
    void noteFirstSample(Timestamp time);
    /// These return false once the machine is dismissed.
    bool waitWhileHeld();
    bool pause(Duration length);

    // For its owner.
    /// A stream that takes no requests cannot be asked to start later, so it waits until its samples have a place to
    /// go.
    void setHeld(bool isHeld);
    void dismiss();
    bool isDismissed() const;
    /// Whether a queue has stopped waiting for its last samples.
    bool hasMissedAnEnd() const { return m_hasMissedAnEnd; }

private:
    const Joining m_joining;
    std::atomic<bool> m_isDelivering = false;
    std::atomic<bool> m_hasMissedAnEnd = false;
    std::atomic<Timestamp> m_start = Timestamp::min();
    std::atomic<Timestamp> m_deliveredUntil = Timestamp::min();

    mutable std::mutex m_mutex;
    std::condition_variable m_changed;
    Orders m_orders;
    std::function<void()> m_wake;
    Timestamp m_firstSample = Timestamp::max();
    bool m_isHeld = false;
    bool m_isDismissed = false;
};

} // namespace countertop
