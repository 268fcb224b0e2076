#include "tests/support/RawEventStandIn.h"

#include <dlfcn.h>
#include <linux/perf_event.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <cstdarg>

namespace countertop::test {
namespace {

/// The program holds one end of a pair of sockets as its event.
struct RawEvent {
    RawEventStandIn::Opened opened;
    int theirs = -1;
    int ours = -1;

    bool isOpen() const
    {
        pollfd state{ours, 0, 0};
        return ::poll(&state, 1, 0) == 0;
    }
};

std::atomic<bool> isStandingIn = false;
int openingError = 0;
std::vector<RawEvent> rawEvents;

long openRawEvent(const perf_event_attr& attributes, int process, int cpu, int leader)
{
    std::array<int, 2> ends{};
    errno = openingError;
    if (openingError != 0 || ::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_NONBLOCK | SOCK_CLOEXEC, 0, ends.data()) != 0)
        return -1;
    RawEventStandIn::Opened opened{attributes.config, attributes.exclude_user != 0, attributes.exclude_kernel != 0,
                                   process, cpu};
    for (const RawEvent& event : rawEvents) {
        if (event.theirs == leader && event.isOpen())
            opened.leaderConfig = event.opened.config;
    }
    rawEvents.push_back({opened, ends[0], ends[1]});
    return ends[0];
}

} // namespace

RawEventStandIn::RawEventStandIn(int error)
{
    openingError = error;
    isStandingIn = true;
}

RawEventStandIn::~RawEventStandIn()
{
    isStandingIn = false;
    for (const RawEvent& event : rawEvents)
        ::close(event.ours);
    rawEvents.clear();
}

std::vector<RawEventStandIn::Opened> RawEventStandIn::opened() const
{
    std::vector<Opened> all;
    for (const RawEvent& event : rawEvents) {
        if (event.isOpen())
            all.push_back(event.opened);
    }
    return all;
}

void RawEventStandIn::answer(std::uint64_t config, const std::vector<std::uint64_t>& words) const
{
    for (const RawEvent& event : rawEvents) {
        if (event.opened.config == config)
            ::send(event.ours, words.data(), words.size() * sizeof(std::uint64_t), MSG_NOSIGNAL);
    }
}

// It reads six arguments however many were given, as the C library's does.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the C library's names are reserved
extern "C" __attribute__((no_sanitize("address", "thread"))) long syscall(long number, ...) noexcept
{
    va_list list;
    va_start(list, number);
    const void* const first = va_arg(list, void*);
    const std::array rest{va_arg(list, long), va_arg(list, long), va_arg(list, long), va_arg(list, long),
                          va_arg(list, long)};
    va_end(list);
    const auto* attributes = static_cast<const perf_event_attr*>(first);
    if (number == SYS_perf_event_open && isStandingIn && attributes->type == PERF_TYPE_RAW)
        return openRawEvent(*attributes, static_cast<int>(rest[0]), static_cast<int>(rest[1]),
                            static_cast<int>(rest[2]));
    // Not kept in a static, whose guard may itself wait through this function.
    const auto real = reinterpret_cast<long (*)(long, ...)>(::dlsym(RTLD_NEXT, "syscall"));
    return real(number, first, rest[0], rest[1], rest[2], rest[3], rest[4]);
}

} // namespace countertop::test
