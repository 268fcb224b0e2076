// Preloaded into the program, it makes every socket take three bytes at a time, and refuse two calls in three.

#include <sys/socket.h>

#include <algorithm>
#include <atomic>
#include <cerrno>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the C library's names are reserved
extern "C" ssize_t send(int descriptor, const void* bytes, size_t count, int flags)
{
    static std::atomic<int> calls = 0;
    if (const int turn = calls++ % 3; turn != 2) {
        errno = turn == 0 ? EINTR : EAGAIN;
        return -1;
    }
    return ::sendto(descriptor, bytes, std::min<size_t>(count, 3), flags, nullptr, 0);
}
