#pragma once

#include "acquisition/sensors/GpuWakefulness.h"
#include "acquisition/sources/gpu/nvidia/NvmlReadings.h"

#include <condition_variable>
#include <memory>
#include <mutex>

namespace countertop {

/// The way to one GPU, shared by its sensors, each on a thread of its own. The library keeps a GPU awake, so it runs
/// only while a sensor is selected and the GPU may be asked. No lock is held during a call into it.
class NvmlConnection {
public:
    NvmlConnection(Nvml nvml, std::string pciAddress, std::shared_ptr<GpuWakefulness> wakefulness);

    /// One selected sensor's share in the connection.
    class Use {
    public:
        /// Waits for the library to start, which can take seconds and so is no part of a read. A sensor that
        /// `readsLoad` tells whether the GPU is idle, which spares the others that call.
        Use(std::shared_ptr<NvmlConnection> connection, bool readsLoad);
        Use(const Use&) = delete;
        Use& operator=(const Use&) = delete;
        ~Use();

        struct Answer {
            std::optional<double> figure;
            bool isAsleep = false;
        };
        Answer ask(const NvmlQuery& query, Timestamp now) const;

    private:
        std::shared_ptr<NvmlConnection> m_connection;
        bool m_readsLoad;
    };

private:
    /// Each call holds a reference, so the library is never shut down under one.
    struct Link {
        Link(Nvml nvml, const std::string& pciAddress);

        NvmlStart start;
        Nvml::Device device;
    };

    std::shared_ptr<const Link> currentLink();
    void connect(Timestamp now);
    void disconnect();
    std::optional<double> call(const Link& link, const NvmlQuery& query, Timestamp now);
    void probeActivity(const Link& link, Timestamp now);

    const Nvml m_nvml;
    const std::string m_pciAddress;
    const std::shared_ptr<GpuWakefulness> m_wakefulness;
    const NvmlQuery m_loadQuery = nvmlLoadQuery();

    std::mutex m_mutex;
    std::condition_variable m_started;
    std::shared_ptr<const Link> m_link;
    int m_users = 0;
    int m_loadReaders = 0;
    bool m_isStarting = false;
    Timestamp m_nextAttempt;
    Timestamp m_nextProbe;
};

} // namespace countertop
