// Measures what reading this machine's processes costs, with as many further idle ones as the argument says.

#include "acquisition/sampling/ProcessMonitor.h"
#include "acquisition/sources/system/processes/ProcessSources.h"

#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <ctime>

int main(int argc, char** argv)
{
    using namespace countertop;
    const long idlers = argc > 1 ? std::strtol(argv[1], nullptr, 10) : 0;
    std::vector<pid_t> children;
    for (long i = 0; i < idlers; ++i) {
        if (const pid_t child = ::fork(); child > 0) {
            children.push_back(child);
        } else if (child == 0) {
            ::sleep(120);
            ::_exit(0);
        }
    }

    constexpr Duration length = 40s;
    std::atomic<std::size_t> readings = 0;
    const ProcessMonitor monitor(linuxProcesses("/", {}), [&readings](const ProcessSlice&) { ++readings; });
    std::this_thread::sleep_for(5s);
    readings = 0;
    const std::clock_t before = std::clock();
    std::this_thread::sleep_for(length);
    const double percent = 100.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / toSeconds(length);
    std::printf(
        "processes, with %ld further idle ones: %.4f %% of a core (target: under 0.03), %zu readings in %.0f s\n",
        idlers, percent, readings.load(), toSeconds(length));

    for (const pid_t child : children) {
        ::kill(child, SIGTERM);
        ::waitpid(child, nullptr, 0);
    }
    return percent < 0.03 ? EXIT_SUCCESS : EXIT_FAILURE;
}
