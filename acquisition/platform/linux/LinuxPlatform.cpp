#include "acquisition/core/Platform.h"
#include "acquisition/core/Time.h"

#include <dlfcn.h>
#include <sys/prctl.h>

#include <algorithm>
#include <condition_variable>
#include <ctime>
#include <utility>

namespace countertop {
namespace {

Duration readClock(clockid_t clock)
{
    timespec time{};
    clock_gettime(clock, &time);
    return std::chrono::seconds(time.tv_sec) + Duration(time.tv_nsec);
}

} // namespace

Timestamp BootClock::now()
{
    return Timestamp(readClock(CLOCK_BOOTTIME));
}

Duration BootClock::timeSuspended()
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

struct WakeSignal::Native {
    std::mutex mutex;
    std::condition_variable changed;
    bool isSet = false;
};

WakeSignal::WakeSignal()
    : m_native(std::make_unique<Native>())
{
}

WakeSignal::~WakeSignal() = default;

void WakeSignal::send()
{
    const std::lock_guard lock(m_native->mutex);
    m_native->isSet = true;
    m_native->changed.notify_one();
}

bool WakeSignal::waitFor(Duration longest)
{
    std::unique_lock lock(m_native->mutex);
    m_native->changed.wait_for(lock, std::clamp<Duration>(longest, 0s, 24h), [this] { return m_native->isSet; });
    return std::exchange(m_native->isSet, false);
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
