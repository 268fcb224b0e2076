#include "acquisition/sources/power/emi/EmiCollector.h"

namespace countertop {

EmiCollector::EmiCollector(std::unique_ptr<EnergyMeter> meter, std::span<const EmiCounter> counters)
    : m_meter(std::move(meter))
    , m_counters(counters.begin(), counters.end())
    , m_readings(counters.size())
{
    for (const EmiCounter& one : counters)
        m_tracks.emplace_back(one.alwaysDraws);
}

Discovery EmiCollector::discover()
{
    Discovery found;
    for (const EmiCounter& one : m_counters)
        found.counters.push_back(one.counter);
    return found;
}

void EmiCollector::select(const Wanted& wanted)
{
    for (std::size_t channel = 0; channel < m_tracks.size(); ++channel) {
        if (!wanted[channel])
            m_tracks[channel].forget();
    }
    if (!wantsAny(wanted))
        m_meter->release();
}

void EmiCollector::sample(Timestamp now, SampleSink& out)
{
    std::ranges::fill(m_readings, std::nullopt);
    m_meter->read(now, m_readings);
    if (m_meter->hasChanged())
        out.askForRescan();

    for (std::size_t channel = 0; channel < m_tracks.size(); ++channel) {
        const std::optional<EmiReading>& reading = m_readings[channel];
        // A channel that comes to life may belong in a total.
        if (reading && reading->picowattHours > 0 && std::exchange(m_counters[channel].isUnmetered, false))
            out.askForRescan();
        if (const auto joules = out.wants(channel) ? m_tracks[channel].advance(now, reading) : std::nullopt)
            out.add(channel, *joules);
    }
}

} // namespace countertop
