#pragma once

#include "acquisition/core/Collector.h"

namespace countertop {

/// The outcome of one discovery of a whole machine.
struct Inventory {
    struct Found {
        std::unique_ptr<Collector> collector;
        std::vector<Counter> counters; ///< Never empty.
    };

    Machine machine;
    std::vector<Source> sources;
    std::vector<Found> collectors;
    std::vector<Refusal> refusals;
};

/// A collector whose discovery throws or hangs hides no other. Once `isCancelled`, the rest is left out.
Inventory takeInventory(const Hardware& hardware, std::function<bool()> isCancelled = {});

} // namespace countertop
