// Preloaded into the program, it makes the file named in SLOW_FILE act like a sensor behind a stuck bus: once a test
// creates a file of that name with ".slow" added, the next read waits five seconds.

#include <dlfcn.h>
#include <sys/types.h>

#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <thread>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the C library's names are reserved
extern "C" ssize_t pread(int descriptor, void* buffer, size_t count, off_t offset)
{
    static const auto realRead = reinterpret_cast<decltype(&pread)>(::dlsym(RTLD_NEXT, "pread"));
    static const char* const slowFile = std::getenv("SLOW_FILE");
    std::error_code ignored;
    if (slowFile != nullptr &&
        std::filesystem::equivalent("/proc/self/fd/" + std::to_string(descriptor), slowFile, ignored) &&
        std::filesystem::remove(std::string(slowFile) + ".slow", ignored))
        std::this_thread::sleep_for(std::chrono::seconds(5));
    return realRead(descriptor, buffer, count, offset);
}
