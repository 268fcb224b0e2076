#pragma once

#include "acquisition/core/Collector.h"
#include "acquisition/sources/gpu/nvidia/NvmlConnection.h"

#include <array>

namespace countertop {

/// How much of an NVIDIA chip is at work, from its performance monitor, GPM. One pair of samples gives all figures.
class NvmlGpm final : public Collector {
public:
    /// While the library runs. It takes a sample, since a part of a GPU claims support and then gives none.
    static bool isSupported(const Nvml& nvml, Nvml::Device device);

    NvmlGpm(Nvml nvml, std::shared_ptr<NvmlConnection> connection, GpuIdentity gpu);
    NvmlGpm(const NvmlGpm&) = delete;
    NvmlGpm& operator=(const NvmlGpm&) = delete;
    ~NvmlGpm() override { freeSamples(); }

    Discovery discover() override;
    void select(const Wanted& wanted) override;
    void sample(Timestamp now, SampleSink& out) override;
    bool canBlock() const override { return true; }
    Duration shortestPeriod() const override { return 200ms; }

private:
    int takeSample(Nvml::Device device, Timestamp now, SampleSink& out);
    void freeSamples();

    Nvml m_nvml;
    std::shared_ptr<NvmlConnection> m_connection;
    GpuIdentity m_gpu;
    std::optional<NvmlConnection::Use> m_use;
    std::array<void*, 2> m_samples{}; ///< The earlier one first.
    std::optional<Timestamp> m_lastSample;
};

} // namespace countertop
