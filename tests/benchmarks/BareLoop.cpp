// The least that sampling can cost: it sleeps to absolute deadlines, reads, scans the text, and keeps nothing.
// Usage: benchmark_bare_loop MILLISECONDS EVENTS [FILE…], where EVENTS is how many of page faults, context switches
// and CPU migrations are read as one group on each CPU. SIGINT ends it, and it prints its ticks for each second.

#include <fcntl.h>
#include <linux/perf_event.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <span>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

namespace {

using Clock = std::chrono::steady_clock;

constexpr std::array bareEvents{PERF_COUNT_SW_PAGE_FAULTS, PERF_COUNT_SW_CONTEXT_SWITCHES,
                                PERF_COUNT_SW_CPU_MIGRATIONS};

volatile std::sig_atomic_t isInterrupted = 0;

int opened(long file, const char* what)
{
    if (file < 0)
        throw std::system_error(errno, std::generic_category(), what);
    return static_cast<int>(file);
}

int openGroup(std::size_t events, int cpu)
{
    int leader = -1;
    for (std::size_t event = 0; event < events; ++event) {
        perf_event_attr attributes{};
        attributes.type = PERF_TYPE_SOFTWARE;
        attributes.size = sizeof attributes;
        attributes.config = bareEvents.at(event);
        attributes.read_format = PERF_FORMAT_GROUP | PERF_FORMAT_TOTAL_TIME_ENABLED | PERF_FORMAT_TOTAL_TIME_RUNNING;
        const int file = opened(::syscall(SYS_perf_event_open, &attributes, -1, cpu, leader, 0), "perf_event_open");
        leader = leader < 0 ? file : leader;
    }
    return leader;
}

/// False if a signal came first.
bool sleepUntil(Clock::time_point deadline)
{
    const std::chrono::nanoseconds time = deadline.time_since_epoch();
    const timespec until{time.count() / std::nano::den, time.count() % std::nano::den};
    return ::clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &until, nullptr) == 0;
}

/// Of /proc/stat, only the CPUs' lines: the sampler needs no more.
std::uint64_t sumOfNumbers(std::string_view text)
{
    std::uint64_t sum = 0;
    std::uint64_t number = 0;
    for (const char letter : text.substr(0, text.find("intr"))) {
        if (letter >= '0' && letter <= '9')
            number = 10 * number + (letter - '0');
        else
            sum += std::exchange(number, 0);
    }
    return sum;
}

double ticksPerSecond(std::chrono::milliseconds interval, std::size_t events, std::span<char*> paths)
{
    std::vector<int> groups(::sysconf(_SC_NPROCESSORS_ONLN));
    for (std::size_t cpu = 0; cpu < groups.size(); ++cpu)
        groups[cpu] = openGroup(events, static_cast<int>(cpu));
    std::vector<int> files;
    for (const char* path : paths)
        files.push_back(opened(::open(path, O_RDONLY), path));

    ::prctl(PR_SET_TIMERSLACK, 1);
    std::signal(SIGINT, [](int) { isInterrupted = 1; });
    std::vector<char> buffer(1U << 16U);
    double ticks = 0;
    const Clock::time_point start = Clock::now();
    while (isInterrupted == 0 && sleepUntil(start + ((Clock::now() - start) / interval + 1) * interval)) {
        bool isWhole = true;
        for (const int file : files) {
            const ssize_t length = ::pread(file, buffer.data(), buffer.size(), 0);
            isWhole = length > 0 && sumOfNumbers({buffer.data(), static_cast<std::size_t>(length)}) > 0 && isWhole;
        }
        for (const int group : groups)
            isWhole = ::read(group, buffer.data(), buffer.size()) > 0 && isWhole;
        ticks += isWhole ? 1 : 0;
    }
    return ticks / std::chrono::duration<double>(Clock::now() - start).count();
}

} // namespace

int main(int argc, char** argv)
{
    const std::span arguments(argv, static_cast<std::size_t>(argc));
    try {
        if (arguments.size() < 3)
            throw std::invalid_argument("give the interval in milliseconds, and the number of events");
        std::printf("%f\n", ticksPerSecond(std::chrono::milliseconds(std::stoi(arguments[1])), std::stoul(arguments[2]),
                                           arguments.subspan(3)));
        return EXIT_SUCCESS;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "Cannot sample: %s.\n", error.what());
        return EXIT_FAILURE;
    }
}
