#include "acquisition/stream/SampleTranslator.h"

#include <algorithm>
#include <utility>

namespace countertop {

TimeRange SampleTranslator::onOurClock(CounterIndex number, TimeRange theirs)
{
    TimeRange span{clock.toOurs(theirs.begin), clock.toOurs(theirs.end)};
    // The clock may have been corrected since, and samples that touch must go on touching.
    Seam& last = m_lastEnds[position(number)];
    if (last.theirs == theirs.begin && std::chrono::abs(last.ours - span.begin) <= span.length() / 100 + 10us)
        span.begin = last.ours;
    span.end = std::max(span.end, span.begin + 1ns);
    last = {theirs.end, span.end};
    return span;
}

void SampleTranslator::clearSamples()
{
    records.clear();
    blocks = {};
    markers.clear();
}

Timestamp SampleTranslator::add(const StreamMessage& samples)
{
    m_lastEnds.resize(placement.counters.size());
    const std::ptrdiff_t before = std::ssize(records);
    for (const auto& [number, extendsPrevious, sample, isEstimate] : samples.records) {
        const std::optional<CounterIndex> counter = placement.counters.at(position(number));
        const TimeRange span = onOurClock(number, sample.span);
        if (counter && span.begin >= Timestamp())
            records.push_back({*counter, extendsPrevious, {span, sample.value}, isEstimate});
    }
    if (blocks.haveCounterOfAny(std::span(records).subspan(before))) {
        const std::ptrdiff_t after = std::ssize(records);
        std::exchange(blocks, {}).unpackInto(records);
        std::rotate(records.begin() + before, records.begin() + after, records.end());
    }
    for (const SampleBlock& block : samples.blocks) {
        const std::optional<CounterIndex> counter = placement.counters.at(position(block.counter));
        const TimeRange span = onOurClock(block.counter, {block.begin, block.end()});
        if (!counter || span.begin < Timestamp())
            continue;
        blocks.add({*counter, span.begin, block.every, block.values});
        // Its step stays, so a corrected clock's drift gathers until it shows between two blocks.
        m_lastEnds[position(block.counter)].ours = blocks.all().back().end();
    }
    const Timestamp time = clock.toOurs(samples.time);
    if (samples.marker)
        markers.push_back({time - samples.markedLength, *samples.marker, samples.markedLength});
    if (const auto& span = samples.span) {
        spans.addEnded({{clock.toOurs(samples.time - span->length), time}, span->units},
                       m_spanNames.admit(span->name, spans),
                       {placement.host, span->thread.empty() ? "main" : span->thread});
    }
    return time;
}

} // namespace countertop
