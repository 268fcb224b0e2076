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
};

/// A collector whose discovery throws is left out, and hides no other.
Inventory takeInventory(const Hardware& hardware);

} // namespace countertop
