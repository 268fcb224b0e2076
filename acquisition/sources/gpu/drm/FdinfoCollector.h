#pragma once

#include "acquisition/sensors/LateShares.h"
#include "acquisition/sources/gpu/drm/DrmClients.h"

namespace countertop {

/// GPU load by engine and by program, added up from the clients that this user may see.
class FdinfoCollector final : public Collector {
public:
    /// `seesAllClients` says that no client in sight means an idle GPU, and not a busy one of another user's.
    FdinfoCollector(DrmClients clients, std::span<const Gpu> gpus, bool seesAllClients);

    /// Whether its driver is known to report its clients' time, even if it has none just now.
    static bool suits(const Gpu& gpu);

    Discovery discover() override;
    std::optional<Discovery> fallback() const override;
    void select(const Wanted& wanted) override;
    void sample(Timestamp now, SampleSink& out) override;
    bool canBlock() const override { return true; }
    Duration shortestPeriod() const override { return 250ms; }
    std::string location() const override { return "drm clients"; }

private:
    /// Busy shares of one interval, by engine. A load is its busiest engine's.
    struct Usage {
        std::optional<std::size_t> loadCounter;
        std::optional<std::size_t> memoryCounter;
        std::vector<std::string> engines;
        std::vector<double> shares; ///< Of those engines.
        LateShares late;
        std::optional<double> bytes;
        bool hasClient = false;

        void clear();
        void add(std::string_view engine, double share);
        std::size_t placeOf(std::string_view engine) const;
        double shareOf(std::string_view engine, const LateShares::Interval& settled) const;
    };

    /// A counter of one engine or region, and what the clients add up to in this read.
    struct Sum {
        std::size_t counter = 0;
        std::optional<double> value;
    };
    using Sums = std::map<std::string, Sum, std::less<>>;

    struct Watched {
        Gpu gpu;
        GpuSleep::State state = GpuSleep::State::Awake;
        Usage all;
        std::map<std::string, std::size_t, std::less<>> engineCounters;
        std::map<std::string, Usage, std::less<>> programs;
        Sums regions;
        Sums cycles;
        std::optional<Sum> clock;
        Timestamp longJobsUntil; ///< Having met one, it reckons with more until then.
    };

    void offerCounters(Watched& watched, std::vector<Counter>& counters);
    void offerDetails(Watched& watched, std::vector<Counter>& counters) const;
    void addDetails(Watched& watched, DrmClient& client, Timestamp now) const;
    bool addClient(DrmClient& client, Timestamp now);
    void reportLoads(Watched& watched, TimeRange span, SampleSink& out) const;
    static void reportDetails(const Watched& watched, TimeRange span, SampleSink& out);

    DrmClients m_clients;
    std::vector<Watched> m_gpus;
    bool m_seesAllClients;
    Fdinfo m_info;
    std::optional<Timestamp> m_lastRead;
    Timestamp m_firstRead;
    Timestamp m_lastScan;
    bool m_wantsPrograms = false;
    bool m_hasMetMore = false; ///< A program without a counter.
};

} // namespace countertop
