#include "acquisition/core/SampleSink.h"

#include <cmath>

namespace countertop {

SampleSink::SampleSink(std::size_t counterCount)
    : m_wanted(counterCount)
    , m_memory(counterCount)
{
    m_entries.reserve(counterCount);
}

void SampleSink::level(std::size_t counter, Timestamp time, std::optional<double> value)
{
    if (!wants(counter))
        return;
    const std::optional<Timestamp> previous = std::exchange(m_memory[counter].levelTime, time);
    if (previous && value && time - *previous <= m_longestHold)
        add(counter, {{*previous, time}, *value});
}

void SampleSink::total(std::size_t counter, Timestamp time, std::optional<std::uint64_t> reading,
                       const TotalRules& rules)
{
    if (!wants(counter))
        return;
    if (const auto increase = m_memory[counter].total.advance(time, reading, rules))
        add(counter, {increase->span, static_cast<double>(increase->steps) / rules.stepsPerUnit});
}

void SampleSink::add(std::size_t counter, const Sample& sample, bool isEstimate)
{
    if (wants(counter) && !sample.span.isEmpty() && isSummable(sample.value))
        m_entries.push_back({counter, sample, isEstimate});
}

void SampleSink::addOutOfSight(std::size_t counter, TimeRange span)
{
    if (wants(counter) && !span.isEmpty())
        m_entries.push_back({counter, {span, outOfSight}});
}

void SampleSink::select(const Wanted& wanted)
{
    m_wanted = wanted;
    for (std::size_t counter = 0; counter < m_memory.size(); ++counter) {
        if (!wants(counter))
            m_memory[counter] = {};
    }
}

} // namespace countertop
