#pragma once

#include "acquisition/core/Counter.h"
#include "acquisition/core/SampleSink.h"
#include "acquisition/core/Source.h"

#include <memory>

namespace countertop {

/// Counters, or a problem in `source` that says why there are none.
struct Discovery {
    Source source;
    std::vector<Counter> counters;
};

/// Reads one source. discover() is called once; every later call comes from one sampling thread.
class Collector {
public:
    Collector() = default;
    Collector(const Collector&) = delete;
    Collector& operator=(const Collector&) = delete;
    virtual ~Collector() = default;

    virtual Discovery discover() = 0;

    /// Takes or gives back hardware for the counters that are now wanted. Around a suspend it is called with none and
    /// then with the same again, so a collector that keeps readings of its own drops those that are not wanted.
    virtual void select(const Wanted& /*wanted*/) {}

    /// Reads the wanted counters, without allocating. Not called while none is wanted.
    virtual void sample(Timestamp now, SampleSink& out) = 0;

    /// Whether a read may wait for firmware or a bus. Such a collector gets a thread of its own.
    virtual bool canBlock() const { return false; }
};

/// A machine and the collectors that read it.
struct Hardware {
    Machine machine;
    std::vector<std::unique_ptr<Collector>> collectors;
};

} // namespace countertop
