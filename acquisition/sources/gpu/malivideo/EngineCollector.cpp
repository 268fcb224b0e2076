#include "acquisition/sources/gpu/malivideo/EngineCollector.h"

#include "acquisition/sources/gpu/malivideo/Protocol.h"

namespace countertop::malivideo {
namespace {

enum EngineCounter : std::uint8_t { BytesReceived, IsConnected, FirstEntry };

constexpr std::chrono::milliseconds liveFlushPeriod = 100ms;

} // namespace

EngineCollector::EngineCollector(std::shared_ptr<const Setup> setup)
    : m_setup(std::move(setup))
    , m_entries(m_setup->entries.value_or(builtInEntries()))
{
}

Discovery EngineCollector::discover()
{
    Discovery found{{"mali-video", Phrase::tr("Mali video engine")}, {receivedCounter(), connectedCounter()}};
    std::ranges::transform(m_entries, std::back_inserter(found.counters), &counterFor);
    for (Counter& counter : found.counters)
        counter.isExclusive = true;
    return found;
}

void EngineCollector::select(const Wanted& wanted)
{
    m_enabled.clear();
    for (std::size_t i = 0; i < m_entries.size(); ++i) {
        if (wanted[FirstEntry + i])
            m_enabled.push_back(m_entries[i]);
    }
    m_askedInterval.reset();
    if (!wantsAny(wanted))
        m_link.reset();
}

void EngineCollector::sample(Timestamp now, SampleSink& out)
{
    // No message is known that changes a request, so another one takes another connection.
    std::optional<std::string> request = newRequest(out.interval());
    if (m_link) {
        if (request)
            m_link->stop();
        Traffic traffic = m_link->take();
        if (traffic.hasBeenConnected)
            out.add(BytesReceived, {{m_lastRead, now}, static_cast<double>(traffic.bytes)});
        out.level(IsConnected, now, traffic.isConnected || (request && traffic.hasBeenConnected) ? 100 : 0);
        m_markers = std::move(traffic.markers);
    } else {
        out.level(IsConnected, now, std::nullopt);
    }
    m_lastRead = now;
    if (request)
        m_link = std::make_unique<EngineLink>(m_setup, std::move(*request));
}

/// The interval is part of the request, so the first is made at the first tick.
std::optional<std::string> EngineCollector::newRequest(std::optional<Duration> interval)
{
    if (!interval || std::exchange(m_askedInterval, interval) == interval)
        return std::nullopt;
    const std::chrono::milliseconds period = std::max(std::chrono::round<std::chrono::milliseconds>(*interval), 1ms);
    std::string request = startMessages(m_enabled.empty() ? m_entries : m_enabled, period, liveFlushPeriod);
    return m_link && m_link->request() == request ? std::nullopt : std::optional(std::move(request));
}

} // namespace countertop::malivideo
