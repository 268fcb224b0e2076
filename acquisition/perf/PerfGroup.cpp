#include "acquisition/perf/PerfGroup.h"

#include <linux/perf_event.h>
#include <sys/syscall.h>

#include <cerrno>
#include <cmath>

namespace countertop {
namespace {

constexpr Duration reopenPause = 1s;

} // namespace

FileDescriptor openPerfEvent(PerfEventCode code, int cpu, const FileDescriptor& leader)
{
    perf_event_attr attributes{};
    attributes.size = sizeof attributes;
    attributes.type = code.type;
    attributes.config = code.config;
    attributes.read_format = PERF_FORMAT_GROUP | PERF_FORMAT_TOTAL_TIME_ENABLED | PERF_FORMAT_TOTAL_TIME_RUNNING;

    constexpr pid_t everyProcess = -1;
    long number = -1;
    do {
        number = ::syscall(SYS_perf_event_open, &attributes, everyProcess, cpu, leader.number(), PERF_FLAG_FD_CLOEXEC);
    } while (number < 0 && errno == EMFILE && raiseOpenFileLimit());
    return FileDescriptor(static_cast<int>(number));
}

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
    return isKnown ? Outcome::Counted : Outcome::Unknown;
}

PerfGroup::PerfGroup(std::vector<PerfEventCode> events, std::span<const int> cpus)
    : m_events(std::move(events))
    , m_words(PerfGroupDecoder::headerWords + m_events.size())
    , m_sums(m_events.size())
{
    for (const int cpu : cpus)
        open(m_groups.emplace_back(OnCpu{cpu, {}, PerfGroupDecoder(m_events.size())}), BootClock::now());
}

std::optional<TimeRange> PerfGroup::read(Timestamp now)
{
    std::ranges::fill(m_sums, 0);
    bool isWhole = !m_groups.empty();
    for (OnCpu& group : m_groups)
        isWhole = addCounts(group, now) && isWhole;

    const std::optional<Timestamp> previous = std::exchange(m_lastRead, now);
    return isWhole && previous ? std::optional(TimeRange{*previous, now}) : std::nullopt;
}

void PerfGroup::open(OnCpu& group, Timestamp now)
{
    group.decoder = PerfGroupDecoder(m_events.size());
    group.nextAttempt = now + reopenPause;
    for (const PerfEventCode code : m_events) {
        FileDescriptor file =
            group.files.empty() ? openPerfEvent(code, group.cpu) : openPerfEvent(code, group.cpu, group.files.front());
        group.isOffline = !file.isOpen() && errno == ENODEV;
        if (!file.isOpen()) {
            group.files.clear();
            return;
        }
        group.files.push_back(std::move(file));
    }
}

bool PerfGroup::addCounts(OnCpu& group, Timestamp now)
{
    if (group.files.empty() && now >= group.nextAttempt)
        open(group, now);
    // An offline CPU adds nothing. Any other that cannot be read would make the sum too low.
    if (group.files.empty())
        return group.isOffline;

    const ssize_t bytes = ::read(group.files.front().number(), m_words.data(), std::span(m_words).size_bytes());
    const std::size_t wordCount = std::max<ssize_t>(bytes, 0) / sizeof(std::uint64_t);
    const auto outcome = group.decoder.decode(now, std::span(m_words).first(wordCount), m_sums);
    if (outcome == PerfGroupDecoder::Outcome::Stopped)
        group.files.clear();
    return outcome == PerfGroupDecoder::Outcome::Counted;
}

} // namespace countertop
