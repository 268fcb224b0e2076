#pragma once

#include "acquisition/core/RunningTotal.h"
#include "acquisition/sources/gpu/drm/Fdinfo.h"
#include "acquisition/sources/gpu/drm/Gpu.h"

#include <map>

namespace countertop {

/// A program's connection to a GPU, however many descriptors and processes share it.
struct DrmClient {
    /// The kernel allows a total to dip for a while, and asks readers to hold the highest value until it is passed.
    static constexpr TotalRules heldHighest{.toleratedDip = std::numeric_limits<std::uint64_t>::max()};

    struct EngineTotals {
        RunningTotal busy;
        RunningTotal elapsed;
        RunningTotal clockCycles;
    };

    std::string gpuAddress;
    std::string driver;
    std::uint64_t id = 0;
    std::string program;
    KernelFile fdinfo;
    std::map<std::string, EngineTotals, std::less<>> engines;
    std::optional<Timestamp> lastRead;
    bool tellsLoad = false; ///< When it was found. The clients of a display controller have no engines.
    ProcessId process{};    ///< The one in which it was found.

    /// From 0 to 1, since the engine's reading before.
    std::optional<double> busyShare(const Fdinfo::Engine& engine, Timestamp now);

    void forgetReadings()
    {
        engines.clear();
        lastRead.reset();
    }
};

/// Finds the DRM clients among the descriptors of the processes that this user may look into.
class DrmClients {
public:
    DrmClients(SysRoot root, std::span<const Gpu> gpus);

    /// Looks at every process.
    void scanAll();

    /// Looks at young processes and at a part of the old ones, since a look at all costs milliseconds.
    void scanSome();

    void scanProcess(const std::string& pid);

    /// Reads a client anew; false once its descriptor is closed or is another's.
    static bool read(DrmClient& client, Fdinfo& info);

    std::vector<DrmClient>& all() { return m_clients; }
    const std::vector<DrmClient>& all() const { return m_clients; }

private:
    const Gpu* gpuOf(const std::string& node) const;

    SysRoot m_root;
    std::vector<Gpu> m_gpus;
    std::vector<DrmClient> m_clients;
    std::map<std::string, int> m_scansOfProcess;
    int m_scans = 0;
};

} // namespace countertop
