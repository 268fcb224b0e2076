#include "acquisition/core/Platform.h"
#include "acquisition/core/Time.h"

#include <dlfcn.h>
#include <semaphore.h>
#include <sys/prctl.h>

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

struct Doorbell::Native {
    sem_t rings{};
};

Doorbell::Doorbell()
    : m_native(std::make_unique<Native>())
{
    ::sem_init(&m_native->rings, 0, 0);
}

Doorbell::~Doorbell()
{
    ::sem_destroy(&m_native->rings);
}

void Doorbell::ring()
{
    ::sem_post(&m_native->rings);
}

[[gnu::hot]] bool Doorbell::waitFor(Duration longest)
{
    const Duration end = readClock(CLOCK_MONOTONIC) + std::max(longest, Duration::zero());
    const timespec until{static_cast<time_t>(end / 1s), static_cast<long>((end % 1s).count())};
    return ::sem_clockwait(&m_native->rings, CLOCK_MONOTONIC, &until) == 0;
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
