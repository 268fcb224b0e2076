#pragma once

#include "acquisition/core/EventRequests.h"
#include "acquisition/core/Time.h"

#include <functional>
#include <memory>

namespace countertop {

/// The time that the processes of one name spent on the CPUs, or on one GPU.
struct ProcessUse {
    std::string name;
    std::string commandLine; ///< Empty unless asked for.
    std::string gpu;         ///< Its address; empty for the CPUs.
    ProcessId id{};          ///< 0 if they are several.
    Duration own{};
    Duration children{}; ///< Of ended children, as far as no reading has counted it under their own names.

    Duration time() const { return own + children; }
    bool operator==(const ProcessUse&) const = default;
};

/// What a machine's processes did between two readings.
struct ProcessSlice {
    TimeRange span;
    Duration busy{}; ///< Of all CPUs together, and never less than that of the uses.
    Duration idle{};
    std::vector<ProcessUse> uses;

    bool operator==(const ProcessSlice&) const = default;
};

struct ProcessOptions {
    /// What to keep of a command line. Without it, they are not read.
    std::function<std::string(std::string)> keptOfCommandLine;
    /// The command that this program runs. Its children's time goes by that name and not by ours.
    std::string command;
};

struct LivingProcess {
    ProcessId id{};
    std::string name;
};

struct CgroupReading {
    std::string path;           ///< From the root, without a slash in front.
    std::uint64_t identity = 0; ///< One that is made anew, as for a restart, has another.
    std::optional<std::uint64_t> cpuMicroseconds;
    std::optional<double> memoryBytes;
    bool isGpuUseInSight = false;
};

/// Reads one machine's processes. All calls come from one thread.
class ProcessSource {
public:
    ProcessSource() = default;
    ProcessSource(const ProcessSource&) = delete;
    ProcessSource& operator=(const ProcessSource&) = delete;
    virtual ~ProcessSource() = default;

    /// Nothing for the first reading, and for one that fails.
    virtual std::optional<ProcessSlice> read(Timestamp now) = 0;

    /// The CPU time that the reading thread has used so far, if reading has a cost.
    virtual Duration cost() const { return {}; }

    /// As of the last reading.
    virtual std::vector<LivingProcess> living() const { return {}; }
    /// The bytes that it has in RAM, those that it shares included.
    virtual std::optional<double> memoryOf(ProcessId /*process*/) const { return std::nullopt; }
    /// As a CgroupReading's path.
    virtual std::string cgroupOf(ProcessId /*process*/) const { return {}; }
    /// The addresses of those that tell who uses them.
    virtual std::vector<std::string> gpus() const { return {}; }
    /// Whether a slice without a GPU's use by this process means that there was none.
    virtual bool isGpuUseInSight(ProcessId /*process*/) const { return false; }

    virtual bool hasCgroups() const { return false; }
    /// By its path, or else the one of that name that is nearest to the root. Nothing while there is none.
    virtual std::optional<CgroupReading> readCgroup(const std::string& /*name*/) { return std::nullopt; }
};

using ProcessSourceMaker = std::function<std::unique_ptr<ProcessSource>()>;

} // namespace countertop
