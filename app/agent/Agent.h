#pragma once

#include "acquisition/sampling/Sampler.h"
#include "acquisition/stream/StreamEncoder.h"
#include "app/agent/AgentOutput.h"
#include "app/agent/Mailbox.h"

namespace countertop {

/// Samples one machine and streams it. Reading requests and writing each have a thread of their own, so that a peer
/// that stalls cannot keep it from giving the hardware back. Those threads may outlast run(), so it must never be
/// destroyed.
class Agent {
public:
    /// Discovers the counters and opens the output. Closing `requests` stops it. Throws AgentError.
    Agent(AgentOptions options, Mailbox& requests);

    /// The hardware is as it was found when this returns. Throws AgentError.
    void run();

private:
    void checkPatterns(const Catalogue& catalogue) const;
    void obey(const Request& request);
    void select(const Request& request);
    void wish(std::vector<std::string> patterns);
    void readRequests();
    void writeStream(Timestamp start, const std::shared_ptr<const Catalogue>& catalogue);

    const AgentOptions m_options;
    const SelectionRule m_rule = SelectionRule::of(m_options.patterns);
    Mailbox& m_requests;
    Mailbox m_repliesDue; ///< For the writer, which sends them after the samples that they stand for.
    Mailbox m_writerDone;
    std::unique_ptr<Sampler> m_sampler;
    std::shared_ptr<SampleQueue> m_queue;
    std::unique_ptr<AgentOutput> m_output;
    std::atomic<Duration> m_interval;
};

} // namespace countertop
