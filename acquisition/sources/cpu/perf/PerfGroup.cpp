#include "acquisition/sources/cpu/perf/PerfGroup.h"

#include <cerrno>
#include <cmath>

namespace countertop {
namespace {

constexpr Duration reopenPause = 1s;

} // namespace

PerfGroupDecoder::PerfGroupDecoder(std::size_t eventCount)
    : m_counts(eventCount)
{
}

PerfGroupDecoder::Outcome PerfGroupDecoder::decode(Timestamp now, std::span<const std::uint64_t> words,
                                                   std::span<double> sums)
{
    if (words.size() != headerWords + m_counts.size() || words[0] != m_counts.size())
        return Outcome::Stopped;

    const auto enabled = m_enabled.advance(now, words[1]);
    const auto running = m_running.advance(now, words[2]);
    // Each interval is scaled by its own times: scaling the totals and subtracting them can go negative.
    const bool hasRun = enabled && running && running->steps > 0;
    const double scale = hasRun ? static_cast<double>(enabled->steps) / static_cast<double>(running->steps) : 0;

    bool isKnown = hasRun;
    for (std::size_t event = 0; event < m_counts.size(); ++event) {
        if (const auto count = m_counts[event].advance(now, words[headerWords + event]))
            sums[event] += std::round(static_cast<double>(count->steps) * scale);
        else
            isKnown = false;
    }
    if (enabled && enabled->steps == 0)
        return Outcome::Stopped;
    if (!isKnown || !enabled || !running)
        return Outcome::Unknown;
    return hasTakenTurns(enabled->steps, running->steps) ? Outcome::Estimated : Outcome::Counted;
}

void PerfGroupDecoder::forget()
{
    m_enabled.forget();
    m_running.forget();
    for (RunningTotal& count : m_counts)
        count.forget();
}

PerfGroup::PerfGroup(std::vector<PerfEventCode> events, std::span<const int> cpus)
    : m_events(std::move(events))
    , m_words(PerfGroupDecoder::headerWords + m_events.size())
    , m_sums(m_events.size())
{
    for (const int cpu : cpus)
        m_groups.emplace_back(OnCpu{cpu, {}, PerfGroupDecoder(m_events.size())}).files.reserve(m_events.size());
    const Timestamp now = BootClock::now();
    for (OnCpu& group : m_groups)
        openIfDue(group, now);
}

std::optional<TimeRange> PerfGroup::read(Timestamp now)
{
    std::ranges::fill(m_sums, 0);
    m_isEstimate = false;
    bool isWhole = true;
    for (OnCpu& group : m_groups)
        isWhole = addCounts(group, now) && isWhole;
    isWhole = isWhole && !std::ranges::all_of(m_groups, &OnCpu::isOffline);

    const std::optional<Timestamp> previous = std::exchange(m_lastRead, now);
    return isWhole && previous ? std::optional(TimeRange{*previous, now}) : std::nullopt;
}

void PerfGroup::openIfDue(OnCpu& group, Timestamp now)
{
    if (!group.files.empty() || now < group.nextAttempt)
        return;
    group.decoder.forget();
    group.nextAttempt = now + reopenPause;
    group.isOffline = false;
    for (const PerfEventCode& code : m_events) {
        FileDescriptor file =
            group.files.empty() ? openPerfEvent(code, group.cpu) : openPerfEvent(code, group.cpu, group.files.front());
        if (!file.isOpen()) {
            noteFailure(group, errno, now);
            return;
        }
        group.files.push_back(std::move(file));
    }
}

void PerfGroup::noteFailure(OnCpu& group, int error, Timestamp now)
{
    group.files.clear();
    group.isOffline = error == ENODEV;
    if (!group.isOffline && !std::exchange(m_hasWarned, true))
        warnOfUnopenedEvents(error);
    if (error != EMFILE)
        return;
    // A part of the CPUs gives no sum, and other events may fit in their descriptors.
    for (OnCpu& other : m_groups) {
        other.files.clear();
        other.nextAttempt = now + reopenPause;
    }
}

bool PerfGroup::addCounts(OnCpu& group, Timestamp now)
{
    openIfDue(group, now);
    // An offline CPU adds nothing. Any other that cannot be read would make the sum too low.
    if (group.files.empty())
        return group.isOffline;

    using Outcome = PerfGroupDecoder::Outcome;
    const ssize_t bytes = ::read(group.files.front().number(), m_words.data(), std::span(m_words).size_bytes());
    const std::size_t wordCount = std::max<ssize_t>(bytes, 0) / sizeof(std::uint64_t);
    const Outcome outcome = group.decoder.decode(now, std::span(m_words).first(wordCount), m_sums);
    if (outcome == Outcome::Stopped)
        group.files.clear();
    m_isEstimate = m_isEstimate || outcome == Outcome::Estimated;
    return outcome == Outcome::Counted || outcome == Outcome::Estimated;
}

} // namespace countertop
