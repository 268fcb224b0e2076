#include "acquisition/sources/cpu/perf/OpenFailure.h"

#include "acquisition/sources/cpu/perf/PmuFolder.h"
#include "acquisition/text/Integers.h"
#include "acquisition/text/KernelText.h"

#include <algorithm>

namespace countertop {
namespace {

/// The kernel shows a process's files only to those who may watch it.
bool isOwnProcess(const SysRoot& root, ProcessId process)
{
    return !root.refusalOf("proc/" + std::to_string(static_cast<int>(process)) + "/fd");
}

bool hasPerfmonCapability(const SysRoot& root)
{
    constexpr unsigned perfmon = 38;
    const std::string status = root.text("proc/self/status");
    return (parseWhole<std::uint64_t>(trimmed(lineAfter(status, "CapEff:").value_or("")), 16).value_or(0) >> perfmon &
            1U) != 0;
}

Problem explainPerfRefusal(const SysRoot& root, const OpenFailure& failure)
{
    const std::int64_t paranoia = parseSigned(root.text("proc/sys/kernel/perf_event_paranoid")).value_or(0);
    const std::string level = std::to_string(paranoia);
    const bool isUser = ::geteuid() != 0;
    const bool isMachine = failure.scope.type == EventScope::Type::Machine;
    const Phrase closed =
        Phrase::tr("Perf events are closed to this user: kernel.perf_event_paranoid is %1.").arg(level);
    const Phrase openOwnProcesses =
        Phrase::tr("Run \"sudo sysctl kernel.perf_event_paranoid=1\". It lasts until the next boot, and lets every "
                   "local user count their own processes' events, in the kernel too.");

    // First, since no setting opens a process of another user.
    if (isUser && failure.scope.type == EventScope::Type::Process &&
        (paranoia < 2 || !isOwnProcess(root, failure.scope.process))) {
        return {Phrase::tr("This user may not watch process %1.")
                    .arg(std::to_string(static_cast<int>(failure.scope.process))),
                Phrase::tr("Choose a process of your own, or count it as root."), true};
    }
    if (isUser && paranoia > 2 && hasPerfmonCapability(root)) {
        return {
            Phrase::tr("CAP_PERFMON does not open perf events on this kernel while kernel.perf_event_paranoid is %1.")
                .arg(level),
            Phrase::tr("Run \"sudo sysctl kernel.perf_event_paranoid=2\", and put that into /etc/sysctl.d to keep it. "
                       "It lets every local user count their own processes' events."),
            true};
    }
    if (isUser && isMachine && paranoia > 2) {
        return {closed,
                Phrase::tr("Run \"sudo sysctl kernel.perf_event_paranoid=0\". It lasts until the next boot, and lets "
                           "every local user count the whole machine's events."),
                true};
    }
    if (isUser && isMachine && paranoia > 0) {
        return {Phrase::tr("The whole machine's perf events are closed to this user: kernel.perf_event_paranoid is %1.")
                    .arg(level),
                Phrase::tr("Count a process of your own with --pid, or run \"sudo sysctl "
                           "kernel.perf_event_paranoid=0\". That lasts until the next boot, and lets every local user "
                           "count the whole machine's events."),
                true};
    }
    if (isUser && paranoia > 2)
        return {closed, openOwnProcesses, true};
    if (isUser && paranoia == 2 && failure.hasAskedForKernel) {
        return {Phrase::tr("Events in the kernel are closed to this user: kernel.perf_event_paranoid is 2."),
                openOwnProcesses, true};
    }
    return {Phrase::tr("A security policy forbids perf events here."),
            Phrase::tr("In a container, add the capability CAP_PERFMON and allow perf_event_open.")};
}

} // namespace

Problem explainOpenFailure(const SysRoot& root, const PerfEvent& event, const OpenFailure& failure)
{
    const int error = failure.error;
    const bool isUnsupported = error == ENOENT || error == EOPNOTSUPP || error == EINVAL;
    // Also after a refusal: nobody is to loosen a setting for counters that are not there.
    if ((isUnsupported || failure.isRefusal()) && event.origin == PerfEvent::Origin::Core &&
        std::ranges::none_of(PmuFolder::findAll(root), &PmuFolder::isCore)) {
        return {Phrase::tr("The kernel shows no hardware event counters."),
                Phrase::tr("In a virtual machine, turn on its virtual PMU. Software events work without one.")};
    }
    if (failure.isRefusal())
        return explainPerfRefusal(root, failure);

    const std::string& id = event.counter.id.text();
    if (error == EMFILE) {
        return {Phrase::tr("The limit on open files leaves no room for perf events."),
                Phrase::tr("Raise the hard limit that \"ulimit -Hn\" shows.")};
    }
    if (!isUnsupported) {
        return {Phrase::tr("Perf events cannot be opened: %1.").arg(std::generic_category().message(error)),
                Phrase::tr("They need a kernel with CONFIG_PERF_EVENTS, and /proc mounted.")};
    }
    const bool hasMode = event.spelling.isUserOnly() || event.spelling.isKernelOnly();
    if (hasMode && error != ENOENT) {
        return {Phrase::tr("The kernel cannot count %1.").arg(id),
                Phrase::tr(R"(Leave out ":u" and ":k": not every PMU tells the modes apart.)")};
    }
    return {Phrase::tr("The kernel cannot count %1 on this machine.").arg(id),
            Phrase::tr("\"countertop list\" shows the events that it can.")};
}

} // namespace countertop
