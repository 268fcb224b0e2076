// Measures the CPU time and memory of recording the default counters, beside btop at the same interval.

#include <fcntl.h>
#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <span>
#include <thread>
#include <vector>

namespace {

using namespace std::chrono_literals;

constexpr int rounds = 5;
constexpr auto settling = 2s;
constexpr auto measuring = 15s;

struct Cost {
    double cpuPercent = 0; ///< Of one core.
    double peakMegabytes = 0;
};

double cpuSeconds(pid_t process)
{
    clockid_t clock{};
    timespec time{};
    if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &time) != 0)
        throw std::runtime_error("a measured program is gone");
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

double peakMegabytes(pid_t process)
{
    std::ifstream status("/proc/" + std::to_string(process) + "/status");
    for (std::string word; status >> word;) {
        if (double kibibytes = 0; word == "VmHWM:" && status >> kibibytes)
            return kibibytes * 1024 / 1e6;
    }
    throw std::runtime_error("a measured program ended early");
}

/// Runs a command in a terminal of 160 by 50 whose output is thrown away.
Cost measure(std::vector<std::string> command)
{
    std::vector<char*> words(command.size() + 1);
    std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
    const winsize size{.ws_row = 50, .ws_col = 160};
    int terminal = -1;
    const pid_t child = forkpty(&terminal, nullptr, nullptr, &size);
    if (child < 0)
        throw std::runtime_error("there is no terminal to be had");
    if (child == 0) {
        execvp(words.front(), words.data());
        _exit(EXIT_FAILURE);
    }
    std::thread([terminal] {
        std::array<char, 65536> output{};
        while (read(terminal, output.data(), output.size()) > 0) {
        }
        close(terminal);
    }).detach();

    std::this_thread::sleep_for(settling);
    const double before = cpuSeconds(child);
    std::this_thread::sleep_for(measuring);
    const Cost cost{100 * (cpuSeconds(child) - before) / static_cast<double>(measuring.count()), peakMegabytes(child)};
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
    return cost;
}

double median(std::vector<Cost> costs, double Cost::* figure)
{
    std::ranges::sort(costs, {}, figure);
    return costs[costs.size() / 2].*figure;
}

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
