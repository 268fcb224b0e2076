#include "acquisition/sources/cpu/perf/EventPlanner.h"

#include "acquisition/platform/linux/LinuxMachine.h"
#include "acquisition/sources/cpu/perf/EventWording.h"
#include "acquisition/sources/cpu/perf/OpenFailure.h"
#include "acquisition/text/Text.h"

#include <linux/perf_event.h>

#include <algorithm>
#include <cerrno>

namespace countertop {

EventPlanner::EventPlanner(SysRoot root, EventScope scope, std::shared_ptr<ProcessWatch> commands)
    : m_root(std::move(root))
    , m_scope(scope)
    , m_commands(std::move(commands))
    , m_online(onlineCpus(m_root))
{
}

PerfResult<PlannedEvent> EventPlanner::plan(const PerfEvent& event)
{
    const EventSpelling& spelling = event.spelling;
    EventScope scope = spelling.cpu || event.isMachineWide ? EventScope() : m_scope;
    if (spelling.process)
        scope = {EventScope::Type::Process, *spelling.process};
    const Subject* const subject = scope.type == EventScope::Type::Machine ? nullptr : &subjectOf(scope);
    if (auto problem = checkPlace(event, subject))
        return *problem;

    PlannedEvent planned{describedAsSpelled(event), event.origin};
    if (subject != nullptr || (event.isMachineWide && !spelling.cpu))
        sayWhoseEvents(planned.counter, scope);
    if (subject == nullptr && m_scope != EventScope())
        planned.counter.caveat = Phrase::tr("It counts all processes, not only the chosen one.");
    OpenFailure failure{chooseEncoding(event, subject, false, planned), scope, !spelling.isUserOnly()};

    const bool mayLeaveKernelOut = subject != nullptr && !spelling.asksForUser && !spelling.asksForKernel &&
                                   event.modes != PerfEvent::Modes::KernelOnly;
    if (failure.isRefusal() && mayLeaveKernelOut) {
        // Some PMUs cannot leave it out, and then the permission is what is lacking.
        if (const int error = chooseEncoding(event, subject, true, planned); error != EINVAL && error != EOPNOTSUPP)
            failure = {error, scope, false};
        if (event.modes == PerfEvent::Modes::Separable)
            sayKernelIsLeftOut(planned.counter);
    }
    if (failure.error != 0)
        return explainOpenFailure(m_root, event, failure);

    complete(event, subject, planned);
    if (auto problem = checkDescriptors(planned.descriptors))
        return *problem;
    return planned;
}

std::optional<Problem> EventPlanner::checkDescriptors(std::size_t descriptors)
{
    const std::uint64_t allowance = perfDescriptorAllowance();
    if (descriptors <= allowance)
        return std::nullopt;
    return Problem{Phrase::tr("These events need %1 open files, one for each CPU or thread, and the limit leaves %2.")
                       .arg(std::to_string(descriptors))
                       .arg(std::to_string(allowance)),
                   Phrase::tr("Count fewer, or raise the hard limit that \"ulimit -Hn\" shows.")};
}

std::optional<Problem> EventPlanner::checkPlace(const PerfEvent& event, const Subject* subject) const
{
    if (subject != nullptr && event.isMachineWide) {
        return Problem{Phrase::tr("The PMU of %1 serves many CPUs and knows no process.").arg(event.counter.id.text()),
                       Phrase::tr("Leave out \":pid\".")};
    }
    if (subject != nullptr && subject->threads.empty()) {
        return Problem{Phrase::tr("There is no process %1.")
                           .arg(std::to_string(static_cast<int>(subject->watch->scope().process))),
                       Phrase::tr("Choose one that is running.")};
    }
    const std::optional<int> cpu = event.spelling.cpu;
    if (subject != nullptr || !placed(event.encodings.front(), cpu).empty())
        return std::nullopt;

    std::vector<int> possible;
    for (const PmuShare& share : placed(event.encodings.front(), std::nullopt))
        possible.insert(possible.end(), share.cpus.begin(), share.cpus.end());
    if (!cpu || possible.empty()) {
        return Problem{Phrase::tr("No CPU that counts %1 is online.").arg(event.counter.id.text()),
                       Phrase::tr("See /sys/devices/system/cpu/online, and whether /proc is mounted.")};
    }
    const int nearest = std::ranges::min(possible, {}, [wanted = *cpu](int other) { return std::abs(other - wanted); });
    return Problem{Phrase::tr("CPU %1 is not online, or does not count this event.").arg(std::to_string(*cpu)),
                   Phrase::tr("The nearest is \":cpu=%1\".").arg(std::to_string(nearest))};
}

const EventPlanner::Subject& EventPlanner::subjectOf(const EventScope& scope)
{
    Subject& subject = m_subjects[{scope.type, scope.process}];
    if (subject.watch)
        return subject;
    if (scope.type == EventScope::Type::NextCommand) {
        subject = {m_commands, {static_cast<ThreadId>(scope.process)}};
    } else {
        subject.watch = std::make_shared<ProcessWatch>(m_root, scope);
        subject.threads = subject.watch->familyOf(scope.process).threads;
    }
    return subject;
}

std::vector<PmuShare> EventPlanner::placed(const PerfEncoding& encoding, std::optional<int> onlyCpu) const
{
    std::vector<PmuShare> shares;
    for (const PmuShare& share : encoding.shares) {
        PmuShare here{share.code, {}, share.pmu};
        std::ranges::copy_if(m_online, std::back_inserter(here.cpus), [&](int cpu) {
            return onlyCpu.value_or(cpu) == cpu && (share.cpus.empty() || std::ranges::binary_search(share.cpus, cpu));
        });
        if (!here.cpus.empty() && !share.isOnlyTimed)
            shares.push_back(std::move(here));
    }
    return shares;
}

/// Returns 0, or the errno of the first encoding.
int EventPlanner::chooseEncoding(const PerfEvent& event, const Subject* subject, bool leavesKernelOut,
                                 PlannedEvent& planned)
{
    int firstError = 0;
    for (const PerfEncoding& encoding : event.encodings) {
        if (subject != nullptr && encoding.needsCpu)
            continue;
        planned.shares = subject != nullptr ? encoding.shares : placed(encoding, event.spelling.cpu);
        int error = 0;
        for (PmuShare& share : planned.shares) {
            share.code.excludesKernel = share.code.excludesKernel || leavesKernelOut;
            PmuShare tried = share;
            tried.code.config = share.isOnlyTimed ? share.code.config : event.leaderConfig.value_or(share.code.config);
            error = error != 0 ? error : tryToOpen(tried, event.origin, subject);
        }
        if (error == 0)
            return 0;
        firstError = firstError != 0 ? firstError : error;
    }
    return firstError;
}

/// One CPU speaks for all of its PMU, and one thread for its process.
int EventPlanner::tryToOpen(const PmuShare& share, PerfEvent::Origin origin, const Subject* subject)
{
    // Closing a tracepoint takes the kernel tens of milliseconds. tracefs has shown that it exists, and any event in
    // the kernel needs the same permission.
    const bool isTracepoint = origin == PerfEvent::Origin::Tracepoint;
    const PerfEventCode code = isTracepoint ? PerfEventCode{PERF_TYPE_SOFTWARE, PERF_COUNT_SW_DUMMY} : share.code;

    PerfTarget target{.cpu = subject != nullptr ? PerfTarget::anyCpu : share.cpus.front(),
                      .start = PerfTarget::Start::Never};
    int error = ESRCH;
    for (const ThreadId thread : subject != nullptr ? subject->threads : std::vector{ThreadId::Any}) {
        target.thread = thread;
        FileDescriptor file = openPerfEvent(code, target);
        error = file.isOpen() ? 0 : errno;
        if (FileDescriptor& kept = m_keptOpen[origin]; !kept.isOpen())
            kept = std::move(file);
        if (error != ESRCH)
            break;
    }
    return error;
}

void EventPlanner::complete(const PerfEvent& event, const Subject* subject, PlannedEvent& planned) const
{
    planned.unitsPerStep = event.unitsPerStep;
    planned.genericName = event.genericName;
    planned.ratio = event.ratio;
    planned.needsLeader = event.leaderConfig.has_value();
    const std::optional<int> cpu = event.spelling.cpu;
    if (subject != nullptr) {
        planned.watch = subject->watch;
        planned.place = (subject->watch->awaitsCommand() ? "commands of " : "process ") +
                        std::to_string(static_cast<int>(subject->watch->scope().process));
        planned.descriptors =
            planned.shares.size() * (subject->threads.size() + (subject->watch == m_commands ? 1 : 0));
    } else {
        planned.place = "CPUs " + (cpu ? std::to_string(*cpu) : facts::listOf(m_online));
        for (const PmuShare& share : planned.shares)
            planned.descriptors += share.cpus.size();
    }

    // A process's events are read one by one, so its software events gain nothing from a group.
    const PerfEventCode& code = planned.shares.front().code;
    if (!event.family.empty() && (subject == nullptr || event.origin == PerfEvent::Origin::Core))
        planned.family =
            event.family + (code.excludesUser ? ":k" : "") + (code.excludesKernel ? ":u " : " ") + planned.place;
    if (event.origin == PerfEvent::Origin::Core)
        planned.counter.slotPool = cpu ? "pmu:cpu=" + std::to_string(*cpu) : "pmu";
}

} // namespace countertop
