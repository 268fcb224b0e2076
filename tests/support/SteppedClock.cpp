// Preloaded into the program, it moves the wall clock by STEP_SECONDS while the file named in STEP_FILE exists.

#include <dlfcn.h>
#include <sys/time.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <ctime>

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's names are reserved
extern "C" int clock_gettime(clockid_t clock, timespec* now) noexcept
{
    static const auto real = reinterpret_cast<int (*)(clockid_t, timespec*)>(::dlsym(RTLD_NEXT, "clock_gettime"));
    static const char* const file = std::getenv("STEP_FILE");
    static const char* const seconds = std::getenv("STEP_SECONDS");
    const int result = real(clock, now);
    const int errorBefore = errno;
    if (clock == CLOCK_REALTIME && file != nullptr && seconds != nullptr && ::access(file, F_OK) == 0)
        now->tv_sec += std::strtol(seconds, nullptr, 10);
    errno = errorBefore;
    return result;
}

extern "C" int gettimeofday(timeval* now, void* /*zone*/) noexcept
{
    timespec precise{};
    const int result = clock_gettime(CLOCK_REALTIME, &precise);
    *now = {precise.tv_sec, precise.tv_nsec / 1000};
    return result;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
