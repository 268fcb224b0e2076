#pragma once

#include "acquisition/sources/gpu/drm/DrmClients.h"
#include "acquisition/sources/gpu/nvidia/NvmlPrograms.h"

namespace countertop {

/// The time that each process keeps each GPU busy, without a counter for any. It asks no GPU that sleeps, and leaves an
/// idle one alone to fall asleep.
class GpuUsers {
public:
    struct Use {
        ProcessId process{};
        std::string gpu;
        Duration time{}; ///< On its busiest engine.
    };

    explicit GpuUsers(const SysRoot& root, const std::string& nvmlFile = "libnvidia-ml.so.1");

    /// Since the call before. New users are sought among those that have been `running` on a CPU, of which the
    /// `newborn` have started meanwhile.
    std::vector<Use> read(Timestamp now, std::span<const ProcessId> running, std::span<const ProcessId> newborn);

    /// The addresses of the GPUs whose drivers tell who uses them.
    std::vector<std::string> gpus() const;
    /// Whether some of them tell it only to those who may look into the process.
    bool needsAccess() const { return gpus().size() > m_nvidia.size(); }

private:
    void findClients(Timestamp before, std::span<const ProcessId> running, std::span<const ProcessId> newborn);
    void readClients(const Gpu& gpu, TimeRange span, std::vector<Use>& uses);

    std::vector<Gpu> m_gpus;
    DrmClients m_clients;
    Fdinfo m_info;
    std::map<std::string, std::unique_ptr<NvmlPrograms>> m_nvidia;
    std::map<ProcessId, unsigned> m_roundsRunning;
    std::map<std::string, std::map<ProcessId, Duration>> m_carried; ///< By GPU.
    std::optional<Timestamp> m_lastRead;
    unsigned m_round = 0;
};

} // namespace countertop
