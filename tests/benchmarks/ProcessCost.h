#pragma once

#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <fstream>
#include <thread>
#include <vector>

namespace countertop::benchmark {

using namespace std::chrono_literals;

inline constexpr int rounds = 5;
inline constexpr auto settling = 2s;
inline constexpr auto measuring = 15s;

struct Cost {
    double cpuPercent = 0; ///< Of one core.
    double peakMegabytes = 0;
};

inline double cpuSeconds(pid_t process)
{
    clockid_t clock{};
    timespec time{};
    if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &time) != 0)
        throw std::runtime_error("a measured program is gone");
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

inline double peakMegabytes(pid_t process)
{
    std::ifstream status("/proc/" + std::to_string(process) + "/status");
    for (std::string word; status >> word;) {
        if (double kibibytes = 0; word == "VmHWM:" && status >> kibibytes)
            return kibibytes * 1024 / 1e6;
    }
    throw std::runtime_error("a measured program ended early");
}

/// Runs a command in a terminal of 160 by 50 whose output is thrown away.
inline Cost measure(std::vector<std::string> command)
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

inline double median(std::vector<Cost> costs, double Cost::* figure)
{
    std::ranges::sort(costs, {}, figure);
    return costs[costs.size() / 2].*figure;
}

} // namespace countertop::benchmark
