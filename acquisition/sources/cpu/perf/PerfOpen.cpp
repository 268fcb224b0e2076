#include "acquisition/sources/cpu/perf/PerfOpen.h"

#include "acquisition/core/Log.h"

#include <linux/perf_event.h>
#include <sys/syscall.h>

#include <algorithm>
#include <cerrno>
#include <string>
#include <system_error>

namespace countertop {
namespace {

/// For the session file, sensors that come later, and a command's pipes.
constexpr std::uint64_t descriptorsKeptFree = 64;

perf_event_attr attributesFor(const PerfEventCode& code, const PerfTarget& target, bool isLeader)
{
    perf_event_attr attributes{};
    attributes.size = sizeof attributes;
    attributes.type = code.type;
    attributes.config = code.config;
    attributes.config1 = code.config1;
    attributes.config2 = code.config2;
    attributes.exclude_user = code.excludesUser;
    attributes.exclude_kernel = code.excludesKernel;
    attributes.exclude_hv = code.excludesUser || code.excludesKernel;
    attributes.inherit = target.isInherited;
    // The others in a group follow their leader.
    attributes.disabled = isLeader && target.start != PerfTarget::Start::Now;
    attributes.enable_on_exec = isLeader && target.start == PerfTarget::Start::AtExec;
    attributes.pinned = isLeader && target.isPinned;
    attributes.read_format = PERF_FORMAT_TOTAL_TIME_ENABLED | PERF_FORMAT_TOTAL_TIME_RUNNING;
    if (target.thread == ThreadId::Any)
        attributes.read_format |= PERF_FORMAT_GROUP;
    return attributes;
}

bool leavesDescriptorsFree(const FileDescriptor& latest)
{
    rlimit limit{};
    return ::getrlimit(RLIMIT_NOFILE, &limit) != 0 ||
           static_cast<std::uint64_t>(latest.number()) + descriptorsKeptFree < limit.rlim_cur;
}

} // namespace

FileDescriptor openPerfEvent(const PerfEventCode& code, const PerfTarget& target, const FileDescriptor& leader)
{
    return openPerfEvent(attributesFor(code, target, !leader.isOpen()), target, leader);
}

FileDescriptor openPerfEvent(perf_event_attr attributes, const PerfTarget& target, const FileDescriptor& leader)
{
    long number = -1;
    do {
        number = ::syscall(SYS_perf_event_open, &attributes, static_cast<pid_t>(target.thread), target.cpu,
                           leader.number(), PERF_FLAG_FD_CLOEXEC);
    } while (number < 0 && errno == EMFILE && raiseOpenFileLimit());

    if (FileDescriptor file(static_cast<int>(number));
        !file.isOpen() || leavesDescriptorsFree(file) || (raiseOpenFileLimit() && leavesDescriptorsFree(file)))
        return file;
    errno = EMFILE;
    return {};
}

FileDescriptor openPerfEvent(const PerfEventCode& code, int cpu, const FileDescriptor& leader)
{
    return openPerfEvent(code, PerfTarget{.cpu = cpu}, leader);
}

std::uint64_t perfDescriptorAllowance()
{
    rlimit limit{RLIM_INFINITY, RLIM_INFINITY};
    ::getrlimit(RLIMIT_NOFILE, &limit);
    return std::max<std::uint64_t>(limit.rlim_max, descriptorsKeptFree) - descriptorsKeptFree;
}

void warnOfUnopenedEvents(int error)
{
    const std::string why = error == EMFILE
                                ? "the limit on open files is too low. Select fewer, or raise \"ulimit -Hn\""
                                : std::generic_category().message(error);
    writeLog(LogLevel::Warning, "Some perf events are not counted: " + why + '.');
}

} // namespace countertop
