#pragma once

#include "acquisition/sources/gpu/drm/GpuUsers.h"
#include "acquisition/sources/system/processes/Cgroups.h"
#include "acquisition/sources/system/processes/ProcessLedger.h"

#include <dirent.h>

namespace countertop {

/// The text of /proc/PID/stat.
std::optional<ProcessReading> parseProcessStat(std::string_view text);

/// The processes under a machine's proc. On this machine, one that has not run since the last reading costs a look at
/// its CPU clock and no file.
class LinuxProcesses final : public ProcessSource {
public:
    LinuxProcesses(const SysRoot& root, ProcessOptions options);

    std::optional<ProcessSlice> read(Timestamp now) override;
    Duration cost() const override;

    std::vector<LivingProcess> living() const override;
    std::optional<double> memoryOf(ProcessId process) const override;
    std::string cgroupOf(ProcessId process) const override { return m_cgroups.of(process); }
    std::vector<std::string> gpus() const override { return m_gpuUsers.gpus(); }
    bool isGpuUseInSight(ProcessId process) const override;
    bool hasCgroups() const override { return m_cgroups.exist(); }
    std::optional<CgroupReading> readCgroup(const std::string& name) override;

private:
    void readListed();
    bool readWithoutListing(std::span<const ProcessId> known);
    void readProcess(ProcessId id, std::optional<std::uint64_t> folder);
    std::optional<ProcessReading> readStat(ProcessId id) const;
    std::string commandLineOf(ProcessId id) const;
    void addGpuUses(std::vector<ProcessUse>& uses, Timestamp now);
    void nameCommand(std::vector<ProcessUse>& uses) const;

    SysRoot m_root;
    ProcessOptions m_options;
    bool m_hasClocks;
    std::unique_ptr<DIR, int (*)(DIR*)> m_folder;
    KernelFile m_stat;
    KernelFile m_load;
    RunningTotal m_busy;
    RunningTotal m_idle;
    ProcessLedger m_ledger;
    GpuUsers m_gpuUsers;
    Cgroups m_cgroups;
    std::vector<ProcessId> m_newborn;
    std::vector<ProcessId> m_living;
    int m_newestId = 0;
    unsigned m_rounds = 0;
};

} // namespace countertop
