#include "acquisition/sources/cpu/perf/ProcessCounting.h"

#include "acquisition/sources/cpu/perf/PerfGroup.h"

#include <cerrno>
#include <cmath>
#include <limits>
#include <set>

namespace countertop {
namespace {

constexpr int mostAttemptsOnAProcess = 50;

/// These totals are never reset. A fall can only be a task's share on its way to its parent's.
constexpr TotalRules inheritedTotalRules{.toleratedDip = std::numeric_limits<std::uint64_t>::max()};

} // namespace

ProcessCounting::ProcessCounting(std::vector<Member> counted, std::shared_ptr<ProcessWatch> watch)
    : Counting(std::move(counted))
    , m_watch(std::move(watch))
    , m_progress(members().size())
{
    int error = m_watch->awaitsCommand() ? openAnchors() : 0;
    error = error != 0 ? error : openTree();
    if (error != 0) {
        // A part of the threads gives no sum.
        m_events.clear();
        warnOfUnopenedEvents(error);
    }
}

void ProcessCounting::read(Timestamp now, SampleSink& out)
{
    // After a failed read, the next sample covers both intervals.
    if (!readSums())
        return;
    for (std::size_t member = 0; member < m_progress.size(); ++member)
        report(member, now, out);
}

bool ProcessCounting::outlastsSelection(const Wanted& wanted)
{
    // Once a command has started, some of its descendants may be out of reach of a new opening.
    if (!m_watch->awaitsCommand() || !readSums() || m_progress.front().sum.enabledNanoseconds == 0)
        return false;
    for (std::size_t member = 0; member < m_progress.size(); ++member) {
        if (!wanted[members()[member].counter])
            m_progress[member] = {};
    }
    return true;
}

/// The kernel may swap the events of two tasks where one has inherited all of the other's. A command would then use up
/// the original's enable_on_exec, and the next would not be counted. An event that is not inherited prevents that.
int ProcessCounting::openAnchors()
{
    const PerfTarget mainThread{.thread = static_cast<ThreadId>(m_watch->scope().process),
                                .start = PerfTarget::Start::Never};
    for (const PmuShare& share : members().front().shares) {
        FileDescriptor file = openPerfEvent(share.code, mainThread);
        if (!file.isOpen())
            return errno;
        m_anchors.push_back(std::move(file));
    }
    return 0;
}

int ProcessCounting::openTree()
{
    const ProcessId first = m_watch->scope().process;
    std::set<ProcessId> seen;
    for (std::vector<ProcessId> pending{first}; !pending.empty();) {
        const ProcessId process = pending.back();
        pending.pop_back();
        const int error = seen.insert(process).second ? openProcess(process, pending) : 0;
        // The kernel itself stops following a descendant that becomes another user.
        const bool isAnotherUsers = process != first && (error == EACCES || error == EPERM);
        if (error != 0 && !isAnotherUsers)
            return error;
    }
    return 0;
}

/// A task that is born meanwhile may or may not have inherited the events. Closing them takes them from it too, so
/// the opening is repeated until nothing was born.
int ProcessCounting::openProcess(ProcessId process, std::vector<ProcessId>& children)
{
    const bool isOurs = m_watch->awaitsCommand() && process == m_watch->scope().process;
    PerfTarget target{.start = isOurs ? PerfTarget::Start::AtExec : PerfTarget::Start::Now, .isInherited = true};
    const std::size_t earlierEvents = m_events.size();
    for (int attempt = 0; attempt < mostAttemptsOnAProcess; ++attempt) {
        const ProcessFamily before = m_watch->familyOf(process);
        int error = 0;
        for (const ThreadId thread : before.threads) {
            target.thread = thread;
            error = error != 0 ? error : openThread(target);
        }
        const ProcessFamily after = m_watch->familyOf(process);
        const bool isSettled = std::ranges::includes(before.threads, after.threads) &&
                               std::ranges::includes(before.children, after.children);
        if (error != 0 || !isSettled)
            m_events.resize(earlierEvents);
        if (isSettled) {
            children.insert(children.end(), before.children.begin(), before.children.end());
            return error;
        }
    }
    return EAGAIN;
}

int ProcessCounting::openThread(const PerfTarget& target)
{
    const std::size_t earlierEvents = m_events.size();
    for (std::size_t share = 0; share < members().front().shares.size(); ++share) {
        const std::size_t leader = m_events.size();
        for (std::size_t member = 0; member < members().size(); ++member) {
            const PerfEventCode& code = members()[member].shares[share].code;
            FileDescriptor file =
                member == 0 ? openPerfEvent(code, target) : openPerfEvent(code, target, m_events[leader].file);
            if (!file.isOpen()) {
                const int error = errno;
                m_events.resize(earlierEvents);
                return error == ESRCH ? 0 : error;
            }
            m_events.push_back({std::move(file), member, share});
        }
    }
    return 0;
}

bool ProcessCounting::readSums()
{
    for (Progress& progress : m_progress)
        progress.sum = {};
    for (const OpenEvent& event : m_events) {
        PerfReading reading;
        if (::read(event.file.number(), &reading, sizeof reading) != sizeof reading)
            return false;
        // On a hybrid CPU, each PMU's event is enabled all the time, and runs while the task is on its cores.
        PerfReading& sum = m_progress[event.member].sum;
        sum.count += members()[event.member].shares[event.share].isOnlyTimed ? 0 : reading.count;
        sum.enabledNanoseconds += event.share == 0 ? reading.enabledNanoseconds : 0;
        sum.runningNanoseconds += reading.runningNanoseconds;
    }
    return !m_events.empty();
}

void ProcessCounting::report(std::size_t member, Timestamp now, SampleSink& out)
{
    const Member& counted = members()[member];
    if (!out.wants(counted.counter))
        return;
    Progress& progress = m_progress[member];
    const auto count = progress.count.advance(now, progress.sum.count, inheritedTotalRules);
    const auto enabled = progress.enabled.advance(now, progress.sum.enabledNanoseconds, inheritedTotalRules);
    const auto running = progress.running.advance(now, progress.sum.runningNanoseconds, inheritedTotalRules);
    if (!count || !enabled || !running || (enabled->steps > 0 && running->steps == 0 && count->steps == 0))
        return;

    const bool isYetToStart = m_watch->awaitsCommand() && progress.sum.enabledNanoseconds == 0;
    if (enabled->steps == 0 && count->steps == 0 && !isYetToStart && !m_watch->isRunning())
        return;

    // Several PMUs are read one after another, so their times never quite add up.
    const std::uint64_t slack = counted.shares.size() > 1 ? enabled->steps / 100 : 0;
    const bool isEstimate = running->steps > 0 && hasTakenTurns(enabled->steps - slack, running->steps);
    const double scale = isEstimate ? static_cast<double>(enabled->steps) / static_cast<double>(running->steps) : 1;
    const double steps = std::round(static_cast<double>(count->steps) * scale);
    out.add(counted.counter, {count->span, steps * counted.unitsPerStep}, isEstimate);
}

} // namespace countertop
