#include "tests/support/StuckFile.h"

#include <dlfcn.h>
#include <sys/types.h>

#include <atomic>
#include <filesystem>
#include <mutex>
#include <thread>

namespace {

std::atomic<bool> isAnyStuck = false;
std::mutex stuckPathMutex;
std::string stuckPath;

bool isStuck(int descriptor)
{
    if (!isAnyStuck)
        return false;
    const std::lock_guard lock(stuckPathMutex);
    std::error_code ignored;
    return std::filesystem::equivalent("/proc/self/fd/" + std::to_string(descriptor), stuckPath, ignored);
}

} // namespace

void setStuckFile(const char* path)
{
    const std::lock_guard lock(stuckPathMutex);
    stuckPath = path != nullptr ? path : "";
    isAnyStuck = path != nullptr;
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the C library's names are reserved
extern "C" ssize_t pread(int descriptor, void* buffer, size_t count, off_t offset)
{
    static const auto realRead = reinterpret_cast<decltype(&pread)>(::dlsym(RTLD_NEXT, "pread"));
    while (isStuck(descriptor))
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    return realRead(descriptor, buffer, count, offset);
}

// SQLite reads through this one.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the C library's names are reserved
extern "C" ssize_t pread64(int descriptor, void* buffer, size_t count, off64_t offset)
{
    return pread(descriptor, buffer, count, offset);
}
