#include "acquisition/core/Platform.h"
#include "acquisition/core/Time.h"
#include "acquisition/platform/windows/Win32.h"

#include <filesystem>

namespace countertop {

Timestamp BootClock::now()
{
    // The performance counter goes on through standby and hibernation.
    static const std::int64_t stepsInASecond = [] {
        LARGE_INTEGER frequency{};
        QueryPerformanceFrequency(&frequency);
        return frequency.QuadPart;
    }();
    LARGE_INTEGER steps{};
    QueryPerformanceCounter(&steps);
    return Timestamp(std::chrono::seconds(steps.QuadPart / stepsInASecond) +
                     Duration(1s) * (steps.QuadPart % stepsInASecond) / stepsInASecond);
}

Duration BootClock::timeSuspended()
{
    // Only Windows 10 and later have it. GetTickCount64 would do without, but its jitter would look like suspends.
    static const auto queryInterruptTime =
        reinterpret_cast<void(WINAPI*)(ULONGLONG*)>(findSymbol(openLibrary("kernelbase.dll"), "QueryInterruptTime"));
    if (queryInterruptTime == nullptr)
        return {};

    // Both clocks move at the same timer ticks, so their difference is exact unless one falls between the reads.
    ULONGLONG sinceBoot = 0;
    ULONGLONG awake = 0;
    ULONGLONG again = 0;
    do {
        queryInterruptTime(&sinceBoot);
        QueryUnbiasedInterruptTime(&awake);
        queryInterruptTime(&again);
    } while (again != sinceBoot);
    return 100ns * static_cast<std::int64_t>(sinceBoot - awake);
}

void prepareSamplingThread()
{
    // The system's timer is left at its rate: a faster one would raise the idle power that is being measured.
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_HIGHEST);
}

struct WakeSignal::Native {
    HANDLE event = CreateEventW(nullptr, FALSE, FALSE, nullptr);
};

WakeSignal::WakeSignal()
    : m_native(std::make_unique<Native>())
{
}

WakeSignal::~WakeSignal()
{
    CloseHandle(m_native->event);
}

void WakeSignal::send()
{
    SetEvent(m_native->event);
}

bool WakeSignal::waitFor(Duration longest)
{
    const auto wait = std::chrono::ceil<std::chrono::milliseconds>(std::max(longest, Duration::zero()));
    return WaitForSingleObject(m_native->event, static_cast<DWORD>(wait.count())) != WAIT_TIMEOUT;
}

void* openLibrary(const char* name)
{
    // A bare name is looked for in System32 alone, never beside the agent, in the current folder or along PATH.
    const std::filesystem::path file(toWide(name));
    const DWORD places = LOAD_LIBRARY_SEARCH_SYSTEM32 | (file.is_absolute() ? LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR : 0);
    return LoadLibraryExW(file.c_str(), nullptr, places);
}

void* findSymbol(void* library, const char* name)
{
    return library != nullptr ? reinterpret_cast<void*>(GetProcAddress(static_cast<HMODULE>(library), name)) : nullptr;
}

} // namespace countertop
