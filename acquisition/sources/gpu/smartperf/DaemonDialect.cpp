#include "acquisition/sources/gpu/smartperf/DaemonDialect.h"

#include "acquisition/stream/CatalogueJson.h"
#include "acquisition/text/KernelText.h"

#include <nlohmann/json.hpp>

namespace countertop::smartperf {
namespace {

constexpr std::int64_t roundsUntilGpuCountersAreMissed = 5;
// Rounds that come faster are played from a file, or were held up on the way.
constexpr Duration shortestLiveWait = 500ms;

bool namesGpuCounters(std::string_view command)
{
    while (!command.empty()) {
        const std::string_view word = takeWord(command);
        if (word.substr(0, word.find_first_of("'\";")) == "-gc" || word == "-GPU_COUNTER")
            return true;
    }
    return false;
}

std::string rowsOf(const std::vector<SampleSink::Entry>& samples)
{
    std::string lines;
    for (auto entry = samples.begin(); entry != samples.end();) {
        const TimeRange span = entry->sample.span;
        nlohmann::json row = nlohmann::json::array();
        for (; entry != samples.end() && entry->sample.span == span; ++entry) {
            row.push_back(entry->counter);
            row.push_back(entry->sample.value);
        }
        lines +=
            toText({{"t", span.end.time_since_epoch().count()}, {"d", span.length().count()}, {"row", row}}) + '\n';
    }
    return lines;
}

} // namespace

DaemonDialect::DaemonDialect(std::string_view command)
    : m_asksForGpuCounters(namesGpuCounters(command))
{
}

void DaemonDialect::Output::read(std::string_view bytes)
{
    for (std::size_t end = bytes.find('\n'); end != std::string_view::npos; end = bytes.find('\n')) {
        unfinishedLine += bytes.substr(0, end);
        printout.readLine(unfinishedLine.size() < longestStreamLine ? std::string_view(unfinishedLine) : "",
                          ++lineCount);
        unfinishedLine.clear();
        bytes.remove_prefix(end + 1);
    }
    if (unfinishedLine.size() < longestStreamLine)
        unfinishedLine += bytes;
}

void DaemonDialect::Output::close()
{
    // A last value without its line's end may have lost digits, so only other words count there.
    if (!unfinishedLine.starts_with("order:"))
        printout.readLine(unfinishedLine, ++lineCount);
    printout.close();
}

void DaemonDialect::read(std::string_view output, std::string_view errors, Timestamp now)
{
    m_run.outputs[0].read(output);
    m_run.outputs[1].read(errors);
    const bool isQuiet = output.empty() && errors.empty();
    m_lastHeard = isQuiet ? m_lastHeard : now;
    for (Output& one : m_run.outputs) {
        Printout& printout = one.printout;
        if (now - m_lastHeard >= quietAfter)
            printout.settle();
        m_isRecognised = m_isRecognised || printout.hasBegun() || printout.hasFinished() || !printout.refusal().empty();
        decode(printout.takeRounds());
    }
}

void DaemonDialect::decode(const std::vector<Round>& rounds)
{
    for (const Round& round : rounds) {
        if (!std::exchange(m_run.hasRounds, true))
            m_run.isReplay =
                std::exchange(m_firstTimestamp, std::string(round["timestamp"])) == round["timestamp"] && m_decoder;
        if (m_run.isReplay)
            return;
        // Heard live, the second before the first round is past, and no part of what is being watched.
        if (!m_decoder)
            m_decoder.emplace(rounds.size() > 1);
        const Duration waited = m_lastHeard - std::exchange(m_lastRoundHeard, m_lastHeard);
        const bool isLive = waited >= shortestLiveWait && rounds.size() == 1;
        m_decoder->add(round, isLive ? std::optional(waited) : std::nullopt);
        if (m_asksForGpuCounters)
            m_decoder->expectGpuCounters();
        if (++m_roundCount == roundsUntilGpuCountersAreMissed && m_asksForGpuCounters && !m_decoder->hasGpuWindows()) {
            m_warnings.push_back({0, Phrase::tr("SP_daemon sends no GPU counters. They need the vendor's plug-in "
                                                "libgameservice_gpucounter_plugin.z.so; without it, leave out -gc.")});
        }
    }
}

Dialect::Ending DaemonDialect::endRun()
{
    bool hasFinished = false;
    std::string refusal;
    for (Output& output : m_run.outputs) {
        output.close();
        decode(output.printout.takeRounds());
        hasFinished = hasFinished || output.printout.hasFinished();
        refusal += output.printout.refusal();
    }

    const Run run = std::exchange(m_run, {});
    if (run.isReplay)
        return {Ending::Type::Replayed};
    if (run.hasRounds && hasFinished)
        return {Ending::Type::Finished};
    if (run.hasRounds)
        return {Ending::Type::BrokenOff, Phrase::tr("SP_daemon has broken off; check the cable, and that no other "
                                                    "SP_daemon was started, which would end this one.")};
    if (refusal.starts_with("SP_daemon:"))
        return {
            Ending::Type::Declined,
            Phrase::tr("SP_daemon refuses its options (%1); 'SP_daemon --help' lists those that it has.").arg(refusal)};
    if (!refusal.empty())
        return {
            Ending::Type::Declined,
            Phrase::tr("SP_daemon refuses to run (%1); turn on developer mode in the device's settings.").arg(refusal)};
    if (hasFinished)
        return {Ending::Type::Declined, Phrase::tr("SP_daemon has ended without printing anything; give it a number of "
                                                   "rounds and what to read, as in 'SP_daemon -N 3600 -g -p'.")};
    return {Ending::Type::Silent};
}

std::string DaemonDialect::takeStream()
{
    if (!m_decoder)
        return {};
    auto& decoder = *m_decoder;
    const std::optional<Timestamp> start = decoder.start();
    if (!start)
        return {};
    std::string lines;
    const bool isFirst = !m_declared;
    const std::int64_t origin = start->time_since_epoch().count();
    if (isFirst) {
        // The decoder may have been given a part of a line as text before the stream.
        lines = '\n' + toText({{"countertop", streamVersion}, {"host", "openharmony"}, {"t", origin}}) + '\n';
        lines += toText({{"sources", toJson(std::vector{Source{"stream", {"SmartPerf", {}}}})}}) + '\n';
    }
    lines += declareNewCounters();
    if (isFirst)
        lines += toText({{"t", origin}}) + '\n';
    return lines + rowsOf(decoder.takeSamples());
}

std::string DaemonDialect::declareNewCounters()
{
    nlohmann::json counters = nlohmann::json::array();
    std::size_t number = m_declared.value_or(0);
    for (; m_decoder && number < m_decoder->fields().size(); ++number) {
        const Counter& counter = m_decoder->fields()[number].counter;
        counters.emplace_back(toJson(counter))["default"] = counter.isPreselected;
    }
    m_declared = number;
    return counters.empty() ? "" : toText({{"counters", counters}}) + '\n';
}

std::vector<StreamWarning> DaemonDialect::takeWarnings()
{
    if (m_decoder)
        std::ranges::move(m_decoder->takeWarnings(), std::back_inserter(m_warnings));
    return std::exchange(m_warnings, {});
}

} // namespace countertop::smartperf
