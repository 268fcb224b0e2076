#pragma once

#include "acquisition/gpu/Gpu.h"
#include "acquisition/gpu/Nvml.h"

namespace countertop {

/// One NVIDIA GPU through NVML. The library keeps a GPU awake, so it runs only while that GPU is being read.
class NvidiaCollector final : public Collector {
public:
    NvidiaCollector(std::shared_ptr<const Nvml> nvml, Gpu gpu);
    NvidiaCollector(const NvidiaCollector&) = delete;
    NvidiaCollector& operator=(const NvidiaCollector&) = delete;
    ~NvidiaCollector() override;

    Discovery discover() override;
    void select(const Wanted& wanted) override;
    void sample(Timestamp now, SampleSink& out) override;
    bool canBlock() const override { return true; }
    Duration shortestPeriod() const override { return sensorPeriod; }

    /// Returns NVML's status, and on success the figure in base units.
    using Query = std::function<int(const Nvml&, Nvml::Device, double&)>;

private:
    struct Reading {
        Counter counter;
        Query query;
    };

    std::vector<Reading> possibleReadings() const;
    void followSleep(GpuSleep::State state, Timestamp now);
    bool connect();
    void disconnect();
    std::optional<double> ask(const Query& query, Timestamp now);
    void sampleEnergy(std::size_t counter, Timestamp now, std::optional<double> joules, SampleSink& out);

    std::shared_ptr<const Nvml> m_nvml;
    Gpu m_gpu;
    std::vector<Reading> m_readings;
    Nvml::Device m_device = nullptr;
    Timestamp m_nextAttempt;
    Timestamp m_lastActivityCheck;
    std::optional<double> m_lastJoules;
    Timestamp m_lastEnergyStep;
};

} // namespace countertop
