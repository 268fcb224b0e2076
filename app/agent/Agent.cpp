#include "app/agent/Agent.h"

#include "acquisition/Collectors.h"
#include "acquisition/core/CounterPatterns.h"
#include "acquisition/stream/LineSplitter.h"
#include "app/agent/AgentPlatform.h"

#include <array>
#include <cstdio>

namespace countertop {
namespace {

// Some seconds of the most that is asked of an agent; only the pages that are written to take up memory.
constexpr std::size_t agentQueueCapacity = 1U << 18U;
constexpr Duration lastLinesTimeout = 2s;

Hardware plainHardwareFor(const AgentOptions& options)
{
    if (options.isDemo)
        return simulatedHardware();
    if (!options.sysRoot && options.settings.empty())
        return localHardware();
#ifdef __linux__
    return linuxHardware(std::filesystem::canonical(options.sysRoot.value_or("/")), options.settings);
#else
    throw AgentError(AgentError::WrongCall, "--sysroot is for copies of Linux machines, and needs a Linux agent.");
#endif
}

Hardware hardwareFor(const AgentOptions& options)
{
    Hardware hardware = plainHardwareFor(options);
    if (options.scope != EventScope() && (options.isDemo || !hardware.eventRequests))
        throw AgentError(AgentError::WrongCall, "--pid needs the CPU events of a Linux machine; leave it out.");
    if (hardware.eventRequests)
        hardware.eventRequests->set({options.patterns, options.scope});
    return hardware;
}

} // namespace

Agent::Agent(AgentOptions options, Mailbox& requests)
    : m_options(std::move(options))
    , m_requests(requests)
    , m_sampler(std::make_unique<Sampler>(hardwareFor(m_options)))
    , m_queue(std::make_shared<SampleQueue>(agentQueueCapacity))
    , m_interval(m_options.interval)
{
    // Before the output is created, so that a typing error replaces no file.
    checkPatterns(*m_sampler->catalogue());
    m_output = std::make_unique<AgentOutput>(m_options);
}

void Agent::run()
{
    m_sampler->setInterval(m_options.interval);
    const std::shared_ptr<const Catalogue> found = m_sampler->catalogue();
    m_sampler->select(m_rule.choose(*found), *found, m_rule);
    m_sampler->attach(m_queue, m_options.duration);
    const Timestamp start = m_queue->waitUntilOpen();
    std::thread([this, start, catalogue = m_sampler->catalogue()] { writeStream(start, catalogue); }).detach();
    if (!m_options.recordsAlone)
        std::thread([this] { readRequests(); }).detach();

    while (!m_requests.isClosed()) {
        for (const Request& request : m_requests.take(1h))
            obey(request);
    }
    m_sampler.reset();
    m_repliesDue.close();
    // A file gets all the time that it needs; a pipe may never be read again.
    m_writerDone.take(m_options.file ? Duration(1h) : lastLinesTimeout);
    if (const std::optional<std::string> error = m_output->error())
        throw AgentError(AgentError::Failure, *error);
}

void Agent::checkPatterns(const Catalogue& catalogue) const
{
    if (!catalogue.refusals.empty()) {
        const auto& [id, problem] = catalogue.refusals.front();
        throw AgentError(AgentError::WrongCall,
                         id + " cannot be counted. " + problem.reason.english() + ' ' + problem.remedy.english());
    }
    if (const auto unmatched = matchPatterns(catalogue, m_options.patterns).unmatched; !unmatched.empty()) {
        std::string nearest;
        for (const CounterId& id : nearestIds(catalogue, unmatched.front()))
            nearest.append(nearest.empty() ? " (nearest: " : ", ").append(id.text());
        throw AgentError(AgentError::WrongCall, "No counter matches '" + unmatched.front() + "'" + nearest +
                                                    (nearest.empty() ? "" : ")") +
                                                    "; 'countertop list --connect' shows what this machine has.");
    }
    if (m_options.recordsAlone && m_rule.choose(catalogue).empty()) {
        throw AgentError(AgentError::Failure, "None of the default counters can be read here; 'countertop list "
                                              "--connect' says why, and what else there is.");
    }
}

void Agent::obey(const Request& request)
{
    if (request.type == Request::Type::Select) {
        select(request);
    } else if (request.type == Request::Type::Interval) {
        m_interval = request.interval;
        m_sampler->setInterval(request.interval);
    } else if (request.type == Request::Type::Rescan) {
        m_sampler->rescan();
    } else if (request.type == Request::Type::Wish) {
        wish(request.counters);
    } else {
        m_sampler->readNow();
        m_repliesDue.post(request);
    }
}

void Agent::select(const Request& request)
{
    const std::shared_ptr<const Catalogue> catalogue = m_sampler->catalogue();
    Selection eachTick;
    Selection slow;
    for (const std::string& id : request.counters) {
        if (const std::optional<CounterIndex> counter = catalogue->find(CounterId(id)))
            (std::ranges::count(request.slow, id) > 0 ? slow : eachTick).push_back(*counter);
    }
    m_sampler->select(eachTick);
    m_sampler->selectSlow(slow, m_queue);
}

void Agent::wish(std::vector<std::string> patterns)
{
    patterns.insert(patterns.begin(), m_options.patterns.begin(), m_options.patterns.end());
    // The next request may be a read, whose reply is to come after the outcome.
    const std::shared_ptr<const Catalogue> before = m_sampler->catalogue();
    const Timestamp deadline = BootClock::now() + QueueSchedule::timeout;
    for (const bool rescans = m_sampler->wish(patterns);
         rescans && m_sampler->catalogue() == before && BootClock::now() < deadline;)
        std::this_thread::sleep_for(2ms);
}

void Agent::readRequests()
{
    LineSplitter lines;
    std::array<char, 4096> buffer{};
    try {
        while (const std::size_t length = readStandardInput(buffer)) {
            lines.push({buffer.data(), length});
            while (const std::optional<std::string_view> line = lines.next()) {
                std::optional<Request> request = Request::fromLine(*line);
                if (request && request->type == Request::Type::Sync)
                    m_output->write(StreamEncoder::reply(*request, BootClock::now()));
                else if (request)
                    m_requests.post(std::move(*request));
                else if (!line->empty())
                    std::fprintf(stderr, "countertop-agent: line %s of the input is no request, and is left out.\n",
                                 std::to_string(lines.lineNumber()).c_str());
            }
        }
    } catch (const StreamRefusal& refusal) {
        std::fprintf(stderr, "countertop-agent: %s\n", refusal.what());
    }
    m_requests.close();
}

void Agent::writeStream(Timestamp start, const std::shared_ptr<const Catalogue>& catalogue)
{
    StreamEncoder encoder(m_options.recordsAlone ? StreamEncoder::Audience::File : StreamEncoder::Audience::Desktop,
                          start);
    std::string lines = encoder.header(catalogue->machine, COUNTERTOP_VERSION);
    lines += encoder.describe(catalogue, m_rule.choose(*catalogue)) + StreamEncoder::time(start);
    bool isWritten = m_output->write(lines);
    lines = {};
    for (Batch batch; isWritten && !batch.isLast;) {
        // Someone who watches wants each sample soon; a file needs only to survive a crash.
        const auto replies = m_repliesDue.take(m_options.file ? 500ms : std::clamp<Duration>(m_interval, 50ms, 250ms));
        m_queue->take(batch);
        lines.clear();
        if (batch.catalogue)
            lines += encoder.describe(batch.catalogue, m_rule.choose(*batch.catalogue));
        encoder.appendRows(lines, batch.records);
        for (const Marker& marker : batch.markers)
            lines += StreamEncoder::marker(marker);
        for (const Request& request : replies)
            lines += StreamEncoder::reply(request, batch.watched.end);
        if (batch.lostRecords > 0)
            std::fprintf(stderr, "countertop-agent: the output fell behind, and %s samples are gaps.\n",
                         std::to_string(batch.lostRecords).c_str());
        if (batch.isLast)
            lines += StreamEncoder::time(batch.watched.end, true);
        isWritten = lines.empty() || m_output->write(lines);
    }
    m_repliesDue.close();
    m_requests.close();
    m_writerDone.close();
}

} // namespace countertop
