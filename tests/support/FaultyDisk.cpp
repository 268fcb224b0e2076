#include "tests/support/FaultyDisk.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <linux/magic.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <string>

namespace countertop::test {
namespace {

std::atomic<const char*> linkedFaultyFolder = nullptr;
std::atomic<int> diskCallsToLive = 0;
std::atomic<int> mainThreadDiskWaits = 0;
std::atomic<int> diskSyncCount = 0;

const char* faultyFolder()
{
    static const char* const preloaded = std::getenv("FAULTY_DISK");
    return preloaded != nullptr ? preloaded : linkedFaultyFolder.load();
}

bool isOnFaultyDisk(const char* path)
{
    const char* folder = faultyFolder();
    return folder != nullptr && std::string_view(path).starts_with(std::string(folder) + '/');
}

bool isOnFaultyDisk(int descriptor)
{
    if (faultyFolder() == nullptr)
        return false;
    std::array<char, 4096> path{};
    const std::string link = "/proc/self/fd/" + std::to_string(descriptor);
    return ::readlink(link.c_str(), path.data(), path.size() - 1) > 0 && isOnFaultyDisk(path.data());
}

std::string diskSwitch(const char* name)
{
    const char* folder = faultyFolder();
    return std::string(folder != nullptr ? folder : "") + name;
}

bool isDiskSwitchOn(const char* name)
{
    return ::access(diskSwitch(name).c_str(), F_OK) == 0;
}

/// Returns whether this is the call to die in.
bool reachFaultyDisk()
{
    if (isDiskSwitchOn(".stalled") && linkedFaultyFolder != nullptr && ::gettid() == ::getpid()) {
        ++mainThreadDiskWaits;
    } else if (isDiskSwitchOn(".stalled")) {
        ::close(::creat(diskSwitch(".waiting").c_str(), S_IRUSR | S_IWUSR));
        while (isDiskSwitchOn(".stalled"))
            ::usleep(10'000);
    }
    if (diskCallsToLive <= 0)
        return false;
    return --diskCallsToLive == 0;
}

template <typename Function>
Function* realDiskCall(const char* name)
{
    return reinterpret_cast<Function*>(::dlsym(RTLD_NEXT, name));
}

/// Returns whether it is on the faulty disk.
template <typename File>
bool beforeChanging(File file)
{
    const bool isOurs = isOnFaultyDisk(file);
    if (isOurs && reachFaultyDisk())
        std::raise(SIGKILL);
    return isOurs;
}

/// `end` is where the write would end; -1 for one that adds to the file.
template <typename Write>
ssize_t writeToFaultyDisk(int descriptor, size_t count, off64_t end, Write write)
{
    if (!isOnFaultyDisk(descriptor))
        return write(count);
    if (reachFaultyDisk()) {
        write(count / 2);
        std::raise(SIGKILL);
    }
    struct stat64 file{};
    if (isDiskSwitchOn(".full") && ::fstat64(descriptor, &file) == 0 && (end < 0 || end > file.st_size)) {
        errno = ENOSPC;
        return -1;
    }
    return write(count);
}

} // namespace

void setFaultyDisk(const char* folder)
{
    linkedFaultyFolder = folder;
    mainThreadDiskWaits = 0;
}

void dieAtDiskCall(int call)
{
    diskCallsToLive = call;
}

int diskSyncs()
{
    return diskSyncCount;
}

int diskWaitsOfMainThread()
{
    return mainThreadDiskWaits;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's names are reserved
extern "C" {

ssize_t write(int descriptor, const void* bytes, size_t count)
{
    static auto* const real = realDiskCall<decltype(::write)>("write");
    return writeToFaultyDisk(descriptor, count, -1, [&](size_t some) { return real(descriptor, bytes, some); });
}

ssize_t pwrite64(int descriptor, const void* bytes, size_t count, off64_t offset)
{
    static auto* const real = realDiskCall<decltype(::pwrite64)>("pwrite64");
    return writeToFaultyDisk(descriptor, count, offset + static_cast<off64_t>(count),
                             [&](size_t some) { return real(descriptor, bytes, some, offset); });
}

// The C library's streams do not come through write().
int fflush(FILE* stream)
{
    static auto* const real = realDiskCall<int(FILE*)>("fflush");
    if (stream != nullptr)
        beforeChanging(::fileno(stream));
    return real(stream);
}

int fsync(int descriptor)
{
    static auto* const real = realDiskCall<int(int)>("fsync");
    ++diskSyncCount;
    return beforeChanging(descriptor) ? 0 : real(descriptor);
}

int fdatasync(int descriptor)
{
    static auto* const real = realDiskCall<int(int)>("fdatasync");
    ++diskSyncCount;
    return beforeChanging(descriptor) ? 0 : real(descriptor);
}

int statfs(const char* path, struct statfs* disk) noexcept
{
    static auto* const real = realDiskCall<int(const char*, struct statfs*)>("statfs");
    const int result = real(path, disk);
    if (isOnFaultyDisk(path) && isDiskSwitchOn(".shared"))
        disk->f_type = FUSE_SUPER_MAGIC;
    return result;
}

int ftruncate64(int descriptor, off64_t size) noexcept
{
    static auto* const real = realDiskCall<int(int, off64_t)>("ftruncate64");
    beforeChanging(descriptor);
    return real(descriptor, size);
}

int mkdir(const char* path, mode_t mode) noexcept
{
    static auto* const real = realDiskCall<int(const char*, mode_t)>("mkdir");
    beforeChanging(path);
    return real(path, mode);
}

int unlink(const char* path) noexcept
{
    static auto* const real = realDiskCall<int(const char*)>("unlink");
    beforeChanging(path);
    return real(path);
}

int rename(const char* from, const char* to) noexcept
{
    static auto* const real = realDiskCall<int(const char*, const char*)>("rename");
    beforeChanging(to);
    return real(from, to);
}

int renameat2(int fromFolder, const char* from, int toFolder, const char* to, unsigned flags) noexcept
{
    static auto* const real = realDiskCall<int(int, const char*, int, const char*, unsigned)>("renameat2");
    beforeChanging(to);
    return real(fromFolder, from, toFolder, to, flags);
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

} // namespace countertop::test
