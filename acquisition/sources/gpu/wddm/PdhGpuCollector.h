#pragma once

#include "acquisition/core/Collector.h"
#include "acquisition/platform/windows/PdhQuery.h"
#include "acquisition/sensors/GpuIdentity.h"
#include "acquisition/sources/gpu/wddm/GpuInstance.h"

namespace countertop {

/// The load and memory of GPUs as Windows' scheduler books them, which is what Task Manager shows.
class PdhGpuCollector final : public Collector {
public:
    /// Looks at which engines there are. It knows of none if Windows lacks these performance counters.
    explicit PdhGpuCollector(const PdhOpener& openQuery);

    /// Nothing need use a GPU that sleeps, so it may have no engines to show.
    bool knows(const DisplayAdapter& adapter) const;

    /// For one that is not sampled: the load since the call before.
    std::optional<double> readLoad(Luid adapter);

    /// Before discover(). A GPU that `hasOwnLibrary` gets its load and video memory from there, and not a second time.
    void offer(Luid adapter, const GpuIdentity& gpu, bool hasOwnLibrary, const std::function<bool()>& isAsleep);

    Discovery discover() override { return {{}, m_counters}; }
    void sample(Timestamp now, SampleSink& out) override;
    bool canBlock() const override { return true; }
    Duration shortestPeriod() const override { return 250ms; }
    std::string location() const override;

private:
    struct Engine {
        Luid adapter{};
        std::uint32_t chip = 0;
        std::uint32_t number = 0;
        std::string type;
        std::optional<double> percent; ///< Of all processes.
    };

    void addUpEngines();
    std::optional<double> busiestEngine(Luid adapter, std::optional<std::string_view> type) const;

    std::unique_ptr<PdhQuery> m_query;
    std::vector<Engine> m_engines;
    std::vector<Counter> m_counters;
    std::vector<std::function<std::optional<double>()>> m_figures; ///< One for each counter.
};

} // namespace countertop
