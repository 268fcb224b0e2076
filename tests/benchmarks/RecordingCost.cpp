// Measures the CPU time and memory of recording the default counters, beside btop at the same interval.

#include "ProcessCost.h"

#include <cstdio>
#include <filesystem>
#include <span>

namespace {

using namespace countertop::benchmark;

int compare(const std::string& countertop, const std::filesystem::path& scratch)
{
    std::filesystem::create_directories(scratch / "btop");
    std::ofstream(scratch / "btop/btop.conf") << "update_ms = 100\n";
    setenv("XDG_CONFIG_HOME", scratch.c_str(), 1);
    setenv("TERM", "xterm-256color", 1);

    std::vector<Cost> ours;
    std::vector<Cost> theirs;
    for (int round = 1; round <= rounds; ++round) {
        ours.push_back(measure({countertop, "record", "--interval", "100ms", "--force", "-o", scratch / "cost.ctop"}));
        theirs.push_back(measure({"btop", "--utf-force"}));
        std::printf("round %d: countertop %.3f %%, btop %.3f %%\n", round, ours.back().cpuPercent,
                    theirs.back().cpuPercent);
    }

    const double ratio = median(ours, &Cost::cpuPercent) / median(theirs, &Cost::cpuPercent);
    const double megabytes = median(ours, &Cost::peakMegabytes);
    std::printf("medians: countertop %.3f %% of a core, btop %.3f %%\n", median(ours, &Cost::cpuPercent),
                median(theirs, &Cost::cpuPercent));
    std::printf("CPU: %.3f of btop's (target: under 0.1)\npeak memory: %.1f MB (target: under 30)\n", ratio, megabytes);
    return ratio < 0.1 && megabytes < 30 ? EXIT_SUCCESS : EXIT_FAILURE;
}

} // namespace

int main(int argc, char** argv)
{
    const std::span arguments(argv, static_cast<std::size_t>(argc));
    try {
        if (arguments.size() != 3)
            throw std::runtime_error("give the countertop program and a scratch folder");
        return compare(arguments[1], arguments[2]);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "Cannot measure: %s.\n", error.what());
        return EXIT_FAILURE;
    }
}
