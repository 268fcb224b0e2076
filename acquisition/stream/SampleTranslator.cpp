#include "acquisition/stream/SampleTranslator.h"

namespace countertop {

Timestamp SampleTranslator::add(const StreamMessage& samples)
{
    m_lastEnds.resize(placement.counters.size());
    for (const auto& [number, extendsPrevious, sample, isEstimate] : samples.records) {
        const std::optional<CounterIndex> counter = placement.counters.at(position(number));
        TimeRange span{clock.toOurs(sample.span.begin), clock.toOurs(sample.span.end)};
        // The clock may have been corrected since, and samples that touch must go on touching.
        Seam& last = m_lastEnds[position(number)];
        if (last.theirs == sample.span.begin && std::chrono::abs(last.ours - span.begin) <= span.length() / 100 + 10us)
            span.begin = last.ours;
        span.end = std::max(span.end, span.begin + 1ns);
        last = {sample.span.end, span.end};
        if (counter && span.begin >= Timestamp())
            records.push_back({*counter, extendsPrevious, {span, sample.value}, isEstimate});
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
