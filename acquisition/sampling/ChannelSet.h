#pragma once

#include "acquisition/sampling/ChannelThread.h"
#include "acquisition/sampling/Inventory.h"

namespace countertop {

/// The channels of one machine. It belongs to the sampling thread.
class ChannelSet {
public:
    explicit ChannelSet(std::shared_ptr<Distributor> distributor);

    /// Adds the counters to `catalogue` and returns them. A channel that reads the same as one of the new collectors
    /// stays in its stead, so a rescan leaves no gap in what has not changed.
    Selection replaceWith(std::vector<Inventory::Found> collectors, Catalogue& catalogue);

    /// Those that a tick needs, and all if the order needs other counters than the last.
    void read(const ReadOrder& order);
    /// Those that are needed only now and then.
    void readSlow(ReadOrder order);
    bool hasSlow() const { return !m_slow.direct.empty() || !m_slow.threaded.empty(); }
    /// Waits a moment for the channels that can block.
    void settle();

private:
    struct Slot {
        Selection counters; ///< Sorted.
        std::string location;
        std::unique_ptr<Channel> direct;
        std::unique_ptr<ChannelThread> threaded;
    };

    struct Round {
        std::vector<Channel*> direct;
        std::vector<ChannelThread*> threaded;

        void read(const ReadOrder& order);
    };

    void sortIntoRounds(const ReadOrder& order);

    std::shared_ptr<Distributor> m_distributor;
    std::vector<Slot> m_slots;

    // A machine can have hundreds of channels, and a tick only touches those that the selection needs.
    std::shared_ptr<const std::vector<bool>> m_needed;
    Round m_eachTick;
    Round m_slow;
};

} // namespace countertop
