// Measures the file, the CPU time and the memory of each given agent as it streams the default counters.

#include "ProcessCost.h"

#include <cstdio>
#include <filesystem>
#include <span>

namespace {

using namespace countertop::benchmark;

bool meetsItsTargets(const std::filesystem::path& agent)
{
    const double fileMegabytes = static_cast<double>(std::filesystem::file_size(agent)) / 1e6;
    std::vector<Cost> costs(rounds);
    std::ranges::generate(costs, [&] { return measure({agent, "--interval", "100ms"}); });
    const double megabytes = std::ranges::max(costs, {}, &Cost::peakMegabytes).peakMegabytes;
    std::printf("%s: %.3f %% of a core; peak memory %.2f MB (target: under 5); file %.2f MB (target: under 3)\n",
                agent.filename().c_str(), median(costs, &Cost::cpuPercent), megabytes, fileMegabytes);
    return megabytes < 5 && fileMegabytes < 3;
}

} // namespace

int main(int argc, char** argv)
{
    const std::span agents(argv + 1, argv + argc);
    try {
        if (agents.empty())
            throw std::runtime_error("give the agents' programs");
        return std::ranges::count_if(agents, &meetsItsTargets) == std::ssize(agents) ? EXIT_SUCCESS : EXIT_FAILURE;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "Cannot measure: %s.\n", error.what());
        return EXIT_FAILURE;
    }
}
