#pragma once

#include "acquisition/core/Time.h"

#include <sched.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <thread>

// Known work for the real counters to see. The test program runs it as a command of its own.

namespace countertop::test {

inline constexpr int workloadPageFaults = 200'000;
inline constexpr int workloadRoundTrips = 50'000;

/// The lowest CPU that this process may run on.
inline int workloadCpu()
{
    cpu_set_t allowed{};
    ::sched_getaffinity(0, sizeof allowed, &allowed);
    int cpu = 0;
    while (!CPU_ISSET(cpu, &allowed))
        ++cpu;
    return cpu;
}

inline void faultPages()
{
    constexpr int pagesAtATime = 100; // Too few for a huge page.
    const auto pageBytes = static_cast<std::size_t>(::sysconf(_SC_PAGESIZE));
    for (int done = 0; done < workloadPageFaults; done += pagesAtATime) {
        void* pages =
            ::mmap(nullptr, pagesAtATime * pageBytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        for (std::size_t page = 0; page < pagesAtATime; ++page)
            static_cast<volatile char*>(pages)[page * pageBytes] = 1;
        ::munmap(pages, pagesAtATime * pageBytes);
    }
}

/// Two threads on one CPU pass a byte back and forth: two context switches for each round trip.
inline void switchContexts()
{
    std::array<int, 2> there{};
    std::array<int, 2> back{};
    if (::pipe(there.data()) != 0 || ::pipe(back.data()) != 0)
        return;
    char byte = 0;
    const std::jthread partner([&] {
        char echo = 0;
        while (::read(there[0], &echo, 1) == 1 && ::write(back[1], &echo, 1) == 1) {
        }
    });
    for (int trip = 0; trip < workloadRoundTrips && ::write(there[1], &byte, 1) == 1 && ::read(back[0], &byte, 1) == 1;)
        ++trip;
    ::close(there[1]);
}

inline int runWorkload(std::string_view name)
{
    cpu_set_t one{};
    CPU_SET(workloadCpu(), &one);
    ::sched_setaffinity(0, sizeof one, &one);

    if (name == "spin") {
        for (const Timestamp end = BootClock::now() + 2s; BootClock::now() < end;) {
        }
    } else {
        faultPages();
        switchContexts();
    }
    return 0;
}

} // namespace countertop::test
