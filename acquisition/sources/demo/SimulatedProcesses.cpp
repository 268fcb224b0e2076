#include "acquisition/sources/demo/SimulatedWorkload.h"
#include "acquisition/sources/system/processes/ProcessSources.h"

#include <array>
#include <utility>

namespace countertop {
namespace {

struct SimulatedProgram {
    const char* name;
    double memoryBytes;
};

/// Their ids count from this one.
constexpr int firstSimulatedId = 4001;
constexpr std::array<SimulatedProgram, 6> simulatedPrograms{{{"demo-compiler", 820e6},
                                                             {"demo-build", 35e6},
                                                             {"demo-linker", 1.4e9},
                                                             {"demo-renderer", 2.3e9},
                                                             {"demo-browser", 1.9e9},
                                                             {"demo-desktop", 310e6}}};

class SimulatedProcesses final : public ProcessSource {
public:
    explicit SimulatedProcesses(Timestamp start)
        : m_start(start)
    {
    }

    std::optional<ProcessSlice> read(Timestamp now) override
    {
        const TimeRange span{std::exchange(m_lastRead, now).value_or(now), now};
        if (span.isEmpty())
            return std::nullopt;
        ProcessSlice slice{span};
        const std::int64_t looks = std::clamp<std::int64_t>(span.length() / 100ms, 1, 200);
        for (std::int64_t look = 0; look < looks; ++look) {
            add(slice, simulateWorkload(span.begin - m_start + span.length() * (2 * look + 1) / (2 * looks)),
                toSeconds(span.length() / looks));
        }
        for (const LivingProcess& process : living()) {
            for (ProcessUse& use : slice.uses)
                use.id = use.name == process.name ? process.id : use.id;
        }
        slice.idle = span.length() * SimulatedState::cpuCount - slice.busy;
        return slice;
    }

    std::vector<LivingProcess> living() const override
    {
        std::vector<LivingProcess> processes;
        processes.reserve(simulatedPrograms.size());
        for (int id = firstSimulatedId; const SimulatedProgram& program : simulatedPrograms)
            processes.push_back({ProcessId{id++}, program.name});
        return processes;
    }

    std::optional<double> memoryOf(ProcessId process) const override
    {
        return simulatedPrograms.at(static_cast<int>(process) - firstSimulatedId).memoryBytes;
    }

    std::vector<std::string> gpus() const override { return {"demo"}; }
    bool isGpuUseInSight(ProcessId /*process*/) const override { return true; }

private:
    static void add(ProcessSlice& slice, const SimulatedState& state, double seconds)
    {
        const auto time = [&](double share) { return fromSeconds(seconds * share); };
        const double busyCpus = state.cpuLoad / 100 * SimulatedState::cpuCount;
        const double background = std::max(busyCpus - state.compilerCpus - state.linkerCpus - state.rendererCpus, 0.0);
        slice.busy += time(busyCpus);
        slice.uses.insert(slice.uses.end(),
                          {{.name = "demo-compiler", .own = time(0.7 * state.compilerCpus)},
                           {.name = "demo-build", .children = time(0.28 * state.compilerCpus)},
                           {.name = "demo-linker", .own = time(state.linkerCpus)},
                           {.name = "demo-renderer", .own = time(state.rendererCpus)},
                           {.name = "demo-renderer", .gpu = "demo", .own = time(state.rendererGpuShare)},
                           {.name = "demo-browser", .own = time(0.55 * background)},
                           {.name = "demo-desktop", .own = time(0.3 * background)},
                           {.name = "demo-desktop", .gpu = "demo", .own = time(0.02)}});
    }

    Timestamp m_start;
    std::optional<Timestamp> m_lastRead;
};

} // namespace

ProcessSourceMaker simulatedProcesses()
{
    return [start = BootClock::now()] { return std::make_unique<SimulatedProcesses>(start); };
}

} // namespace countertop
