#pragma once

#include "acquisition/core/Collector.h"
#include "acquisition/sources/gpu/nvidia/NvmlConnection.h"

#include <map>

namespace countertop {

/// The name of a process; empty if it is unknown.
using ProgramOfProcess = std::function<std::string(unsigned pid)>;

/// The load of each program on one NVIDIA GPU. One call gives them all.
class NvmlPrograms final : public Collector {
public:
    NvmlPrograms(std::shared_ptr<NvmlConnection> connection, GpuIdentity gpu, ProgramOfProcess programOf);

    /// Before discover(), while the library runs: the programs that have lately used the GPU get counters.
    void findPrograms(const Nvml& nvml, Nvml::Device device);

    /// While it is selected: in percent, since the call before.
    std::map<std::string, double> readLoads(Timestamp now);

    Discovery discover() override;
    void select(const Wanted& wanted) override;
    void sample(Timestamp now, SampleSink& out) override;
    bool canBlock() const override { return true; }
    Duration shortestPeriod() const override { return 1s; } // The driver's longest window.

private:
    /// As the library lays it out. The loads are percentages.
    struct ProcessSample {
        unsigned pid;
        unsigned long long microseconds;
        unsigned shaders;
        unsigned memory;
        unsigned encoder;
        unsigned decoder;
    };

    int fetchNewSamples(const Nvml& nvml, Nvml::Device device);
    std::map<std::string, double> loadByProgram();

    std::shared_ptr<NvmlConnection> m_connection;
    GpuIdentity m_gpu;
    ProgramOfProcess m_programOf;
    std::vector<std::string> m_programs;
    std::optional<NvmlConnection::Use> m_use;
    std::vector<ProcessSample> m_samples;
    unsigned long long m_newestSeen = 0;
    bool m_wasAnswered = false;
};

} // namespace countertop
