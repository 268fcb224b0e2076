// A program whose stacks are known. It is optimised and has no frame pointers, as a distribution's are.
//
//   profiled_program turns MILLISECONDS SECONDS HOT_WATTS ENERGY_FILE
//       Runs hot() and cool() in turn, and plays their meter: it adds what they spend, at 10 W for cool(), to a RAPL
//       file. It prints the joules of each.
//   profiled_program places|deep|jit|removed SECONDS
//       Spends that much CPU time in each of several places that are hard to unwind or to name.

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <string>
#include <thread>

namespace {

double secondsInEachPlace = 0;

double cpuSeconds()
{
    timespec time{};
    ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

[[gnu::always_inline]] inline void spin()
{
    for (int step = 0; step < 300'000; ++step)
        __asm__ volatile("");
}

[[gnu::always_inline]] inline void work()
{
    for (const double end = cpuSeconds() + secondsInEachPlace; cpuSeconds() < end;)
        spin();
}

} // namespace

// Each ends with an instruction of its own, so that none is folded into another or left by a jump.
#define STAY(number) __asm__ volatile("" : : "r"(number))

extern "C" [[gnu::noinline]] void hot()
{
    for (int step = 0; step < 300'000; ++step)
        STAY(1);
}

extern "C" [[gnu::noinline]] void cool()
{
    for (int step = 0; step < 300'000; ++step)
        STAY(2);
}

// NOLINTBEGIN(misc-use-internal-linkage): the tests know them by these names
namespace places {

[[gnu::noinline]] int comparing(const void* /*one*/, const void* /*other*/)
{
    work();
    return 0;
}

[[gnu::noinline]] void handling(int /*signal*/)
{
    work();
    STAY(3);
}

template <int Number>
[[gnu::noinline]] void inTask()
{
    work();
    STAY(Number);
}

[[gnu::noinline]] void recursing(int depth)
{
    std::array<char, 1000> ballast{};
    if (depth > 0)
        recursing(depth - 1);
    else
        work();
    STAY(ballast.data());
}

void visitAll()
{
    std::array<int, 2> numbers{};
    std::qsort(numbers.data(), numbers.size(), sizeof(int), &comparing);
    if (std::signal(SIGUSR1, &handling) == SIG_ERR || std::raise(SIGUSR1) != 0)
        return;
    std::thread(&inTask<4>).join();
    if (::fork() == 0) {
        inTask<5>();
        ::_exit(0);
    }
    ::wait(nullptr);
}

} // namespace places
// NOLINTEND(misc-use-internal-linkage)

namespace {

int takeTurns(char** words)
{
    const double turn = std::strtod(words[0], nullptr) / 1000;
    const double end = cpuSeconds() + std::strtod(words[1], nullptr);
    const std::array watts{std::strtod(words[2], nullptr), 10.0};
    const int meter = ::open(words[3], O_RDWR | O_CLOEXEC);
    std::array<char, 32> text{};
    if (::pread(meter, text.data(), text.size() - 1, 0) <= 0)
        return 1;
    const double before = std::strtod(text.data(), nullptr);
    std::array<double, 2> joules{};
    const double start = cpuSeconds();
    for (double now = start; now < end;) {
        const auto side = static_cast<std::size_t>((now - start) / turn) % 2;
        (side == 0 ? hot : cool)();
        const double after = cpuSeconds();
        joules.at(side) += watts.at(side) * (after - now);
        now = after;
        const int length = std::snprintf(text.data(), text.size(), "%-20.0f\n", before + 1e6 * (joules[0] + joules[1]));
        if (::pwrite(meter, text.data(), length, 0) != length)
            return 1;
    }
    ::dprintf(STDOUT_FILENO, "%f %f\n", joules[0], joules[1]);
    return 0;
}

/// A loop that counts its argument down, with a frame pointer, twice: once with a name and once without.
[[gnu::noinline]] int runMadeCode()
{
#ifdef __aarch64__
    const std::array<unsigned, 6> code{0xA9BF7BFD, 0x910003FD, 0xF1000400, 0x54FFFFE1, 0xA8C17BFD, 0xD65F03C0};
#else
    const std::array<unsigned char, 11> code{0x55, 0x48, 0x89, 0xE5, 0x48, 0xFF, 0xCF, 0x75, 0xFB, 0x5D, 0xC3};
#endif
    auto* const memory = static_cast<char*>(
        ::mmap(nullptr, 4096, PROT_READ | PROT_WRITE | PROT_EXEC, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
    const std::string path = "/tmp/perf-" + std::to_string(::getpid()) + ".map";
    const int map = ::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    ::dprintf(map, "%zx %zx LazyCompile:made code\n", reinterpret_cast<std::size_t>(memory), sizeof code);
    for (char* const copy : {memory, memory + 64}) {
        std::memcpy(copy, code.data(), sizeof code);
        __builtin___clear_cache(copy, copy + sizeof code);
        for (const double end = cpuSeconds() + secondsInEachPlace; cpuSeconds() < end;)
            reinterpret_cast<void (*)(long)>(copy)(300'000);
    }
    ::dprintf(STDOUT_FILENO, "%s\n", path.c_str());
    return 0;
}

} // namespace

int main(int count, char** words)
{
    if (count < 3)
        return 2;
    const std::string mode = words[1];
    secondsInEachPlace = std::strtod(words[2], nullptr);
    if (mode == "turns")
        return count == 6 ? takeTurns(&words[2]) : 2;
    if (mode == "jit")
        return runMadeCode();
    if (mode == "places")
        places::visitAll();
    if (mode == "removed")
        ::unlink(words[0]);
    if (mode != "places")
        places::recursing(mode == "deep" ? 100 : 0);
    return 0;
}
