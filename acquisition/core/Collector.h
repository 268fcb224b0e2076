#pragma once

#include "acquisition/core/Counter.h"
#include "acquisition/core/EventLibrary.h"
#include "acquisition/core/EventRequests.h"
#include "acquisition/core/ProcessSource.h"
#include "acquisition/core/SampleSink.h"
#include "acquisition/core/Source.h"

#include <functional>
#include <memory>

namespace countertop {

class Collector;
using Collectors = std::vector<std::unique_ptr<Collector>>;

/// Counters, or a problem in `source` that says why there are none.
struct Discovery {
    Source source; ///< A part that leaves its id empty belongs to its parent's.
    std::vector<Counter> counters;
    Collectors parts; ///< They are discovered in turn, and each is read by itself, so none can hold up another.
    std::vector<GpuModel> gpus;
    std::vector<Refusal> refusals; ///< Of wishes.
};

/// Reads one source. discover() is called once; every later call comes from one sampling thread.
class Collector {
public:
    Collector() = default;
    Collector(const Collector&) = delete;
    Collector& operator=(const Collector&) = delete;
    virtual ~Collector() = default;

    virtual Discovery discover() = 0;

    /// For one whose discover() may hang: what stands in for it meanwhile, with a problem that says so and no counters
    /// but those of parts. It is then discovered on a thread of its own, and recognised by its location().
    virtual std::optional<Discovery> fallback() const { return std::nullopt; }

    /// Takes or gives back hardware for the counters that are now wanted. Around a suspend it is called with none and
    /// then with the same again, so a collector that keeps readings of its own drops those that are not wanted.
    virtual void select(const Wanted& /*wanted*/) {}

    /// Reads the wanted counters, without allocating. Not called while none is wanted.
    virtual void sample(Timestamp now, SampleSink& out) = 0;

    /// Whether a read may wait for firmware or a bus. Such a collector gets a thread of its own.
    virtual bool canBlock() const { return false; }

    /// For one that can block: reading it more often than this would only repeat a value, or cost too much.
    virtual Duration shortestPeriod() const { return {}; }

    /// Where it reads. After a rescan it goes on undisturbed unless this has changed or its successor has new counters.
    virtual std::string location() const { return {}; }
};

/// A collector that has no counters of its own, only parts.
class Finder : public Collector {
public:
    void sample(Timestamp /*now*/, SampleSink& /*out*/) final {}
};

/// A machine and the way to read it.
struct Hardware {
    Machine machine;
    std::function<Collectors()> makeCollectors;

    /// Cheap, and changes when devices come or go. Without it, only a request starts a rescan.
    std::function<std::string()> fingerprint;

    /// How long to wait for each discovery that may hang.
    Duration discoveryTimeout = 10s;

    /// makeCollectors() consults it each time. Null if this hardware has nothing more to give.
    std::shared_ptr<EventRequests> eventRequests;
    /// The events that can be wished for; empty likewise.
    std::function<std::unique_ptr<EventLibrary>()> makeEventLibrary;

    /// Each discovery asks it; empty if they cannot be told.
    std::function<Conditions()> readConditions;
    /// Empty if its processes cannot be read.
    ProcessSourceMaker makeProcessSource;
};

} // namespace countertop
