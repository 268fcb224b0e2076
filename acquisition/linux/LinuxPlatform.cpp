#include "acquisition/core/Platform.h"
#include "acquisition/core/Time.h"

#include <dlfcn.h>
#include <linux/futex.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <ctime>

namespace countertop {
namespace {

Duration readClock(clockid_t clock)
{
    timespec time{};
    clock_gettime(clock, &time);
    return std::chrono::seconds(time.tv_sec) + Duration(time.tv_nsec);
}

} // namespace

[[gnu::hot]] Timestamp BootClock::now()
{
    return Timestamp(readClock(CLOCK_BOOTTIME));
}

[[gnu::hot]] Duration BootClock::timeSuspended()
{
    // In this order, being preempted between the two reads cannot look like a suspend.
    const Duration sinceBoot = readClock(CLOCK_BOOTTIME);
    return sinceBoot - readClock(CLOCK_MONOTONIC);
}

void prepareSamplingThread()
{
    prctl(PR_SET_NAME, "sampler");
    prctl(PR_SET_TIMERSLACK, 1);
}

/// A bare futex: each layer of a semaphore is another page of the C library, and all are cold after a sleep.
struct Doorbell::Native {
    std::atomic<std::uint32_t> isRung = 0;
};

Doorbell::Doorbell()
    : m_native(std::make_unique<Native>())
{
}

Doorbell::~Doorbell() = default;

void Doorbell::ring()
{
    m_native->isRung = 1;
    ::syscall(SYS_futex, &m_native->isRung, FUTEX_WAKE_PRIVATE, 1);
}

[[gnu::hot]] bool Doorbell::waitFor(Duration longest)
{
    // Not a timespec, which is wider than this call's on a 32-bit system with a 64-bit time_t.
    longest = std::clamp<Duration>(longest, 0s, 24h);
    const std::array<long, 2> timeout{static_cast<long>(longest / 1s), static_cast<long>((longest % 1s).count())};
    ::syscall(SYS_futex, &m_native->isRung, FUTEX_WAIT_PRIVATE, 0, timeout.data());
    return m_native->isRung.exchange(0) != 0;
}

#ifdef COUNTERTOP_STATIC_AGENT

// A static program can load a library only beside the very C library that it was linked with.
void* openLibrary(const char* /*name*/)
{
    return nullptr;
}

void* findSymbol(void* /*library*/, const char* /*name*/)
{
    return nullptr;
}

#else

void* openLibrary(const char* name)
{
    return ::dlopen(name, RTLD_LAZY | RTLD_LOCAL);
}

void* findSymbol(void* library, const char* name)
{
    return ::dlsym(library, name);
}

#endif

} // namespace countertop
