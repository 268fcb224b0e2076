#include "models/analysis/SpanSweep.h"

#include <cmath>

namespace countertop {
namespace {

constexpr std::size_t mostRestingThreads = 4096;

} // namespace

void Spread::add(double value)
{
    const double before = std::exchange(mean, mean + (value - mean) / static_cast<double>(++count));
    squares += (value - before) * (value - mean);
    min = std::min(min, value);
    max = std::max(max, value);
}

std::optional<double> Spread::stddev() const
{
    if (count < 2)
        return std::nullopt;
    // Equal values may still differ by rounding.
    const double deviation = std::sqrt(std::max(squares, 0.0) / static_cast<double>(count - 1));
    return deviation > 1e-10 * std::abs(mean) ? deviation : 0;
}

void MeterShare::add(const MeterShare& to, const MeterShare& from)
{
    joules += to.joules - from.joules;
    seconds += to.seconds - from.seconds;
    covered += to.covered - from.covered;
}

SpanSweep::SpanSweep(const Session& session, TimeRange range, const std::vector<Selection>& meters)
    : m_range(range)
    , m_now{range.begin}
{
    for (const Selection& parts : std::span(meters).first(std::min(meters.size(), mostMeters))) {
        for (const CounterIndex part : parts)
            m_cursors.push_back(
                {m_meters.size(), session.series(part).kind(), SampleReader(session.series(part), range)});
        m_meters.push_back({parts});
    }
}

void SpanSweep::add(const Span& span, const SpanList& list)
{
    const TimeRange part = span.range.overlap(m_range);
    closeUntil(part.begin);
    advanceTo(part.begin);
    auto& named = *m_threads.try_emplace(list.threads[span.thread].name).first;
    Thread& thread = named.second;
    creditInnermost(thread);
    m_busyThreads += thread.open.empty() ? 1 : 0;
    const Timestamp outerEnd = thread.open.empty() ? part.end : thread.open.back().end;
    m_crossed += std::min(outerEnd - part.begin, part.end - outerEnd) > harmlessSpanOverlap ? 1 : 0;
    m_unfinished += span.form == Span::Form::Unfinished ? 1 : 0;
    m_cut += part != span.range ? 1 : 0;

    SpanTally& tally = tallyOf(span, list);
    const double share = split(Kind::Amount, {span.range, 1}, part).value;
    ++tally.calls;
    tally.callsInRange += share;
    tally.units += share * span.units;
    tally.lengths.add(toSeconds(span.range.length()));
    tally.longest = part.length() > tally.longest.length() ? part : tally.longest;

    Recursion& recursion = thread.recursions[&tally];
    if (recursion.depth++ == 0)
        recursion.outermost = m_now;
    thread.open.push_back({&tally, &recursion, part.end, part == span.range && span.form == Span::Form::Whole, m_now});
    m_endings.push({part.end, &named, std::prev(thread.open.end())});
}

void SpanSweep::finish()
{
    closeUntil(m_range.end);
    advanceTo(m_range.end);
    for (const Cursor& cursor : m_cursors) {
        Duration& resolution = m_meters[cursor.meter].resolution;
        resolution = std::max(resolution, fromSeconds(cursor.seconds > 0 ? cursor.squares / cursor.seconds : 0));
    }
}

SpanTally& SpanSweep::tallyOf(const Span& span, const SpanList& list)
{
    const auto [known, isNew] = m_tallies.try_emplace(list.names[span.name]);
    if (isNew)
        known->second = {.host = list.threads[span.thread].host,
                         .name = known->first,
                         .costs = std::vector<SpanTally::Cost>(m_meters.size())};
    return known->second;
}

void SpanSweep::closeUntil(Timestamp time)
{
    for (; !m_endings.empty() && m_endings.top().time <= time; m_endings.pop())
        close(m_endings.top());
}

void SpanSweep::close(const Ending& ending)
{
    advanceTo(ending.time);
    Thread& thread = ending.thread->second;
    creditInnermost(thread);
    const Open& span = *ending.span;
    const bool isOutermost = --span.recursion->depth == 0;
    if (isOutermost)
        span.tally->time += m_now.time - span.recursion->outermost.time;
    for (std::size_t meter = 0; meter < m_meters.size(); ++meter) {
        SpanTally::Cost& cost = span.tally->costs[meter];
        if (isOutermost)
            cost.total.add(m_now.shares[meter], span.recursion->outermost.shares[meter]);
        MeterShare ofCall;
        ofCall.add(m_now.shares[meter], span.begin.shares[meter]);
        if (span.isWhole && ofCall.covered == m_now.time - span.begin.time)
            cost.ofCalls.add(ofCall.joules);
    }
    thread.open.erase(ending.span);
    m_busyThreads -= thread.open.empty() ? 1 : 0;
    if (thread.open.empty() && m_threads.size() > mostRestingThreads)
        m_threads.erase(m_threads.find(ending.thread->first));
}

Tally SpanSweep::Cursor::take(TimeRange range)
{
    Tally all;
    for (; !samples.atEnd() && samples.current().span.begin < range.end; samples.advance()) {
        const Sample& sample = samples.current();
        if (sample.span.end <= range.begin)
            continue;
        const Tally part = Tally::of(kind, sample, range);
        all.join(part);
        seconds += toSeconds(part.covered);
        squares += toSeconds(part.covered) * toSeconds(sample.span.length());
        if (sample.span.end > range.end)
            break;
    }
    return all;
}

void SpanSweep::advanceTo(Timestamp time)
{
    const TimeRange piece{m_now.time, time};
    if (piece.isEmpty())
        return;
    m_now.time = time;
    m_outsideTime += m_busyThreads == 0 ? piece.length() : 0s;
    auto cursor = m_cursors.begin();
    for (std::size_t place = 0; place < m_meters.size(); ++place) {
        double joules = 0;
        Duration covered = piece.length();
        for (; cursor != m_cursors.end() && cursor->meter == place; ++cursor) {
            const Tally part = cursor->take(piece);
            joules += part.integral;
            covered = std::min(covered, part.covered);
        }
        Meter& meter = m_meters[place];
        meter.joules += joules;
        meter.covered += covered;
        if (m_busyThreads == 0) {
            meter.outsideJoules += joules;
            continue;
        }
        // A battery that charges gives negative joules, which are shared alike.
        const double seconds = toSeconds(piece.length());
        const double price = m_divider.divide(std::abs(joules), covered, m_busyThreads * seconds).joulesPerSecond;
        m_now.shares[place].add({std::copysign(price * seconds, joules), toSeconds(covered) / m_busyThreads, covered},
                                {});
    }
}

void SpanSweep::creditInnermost(Thread& thread)
{
    if (!thread.open.empty() && m_now.time > thread.lastEdge.time) {
        SpanTally& tally = *thread.open.back().tally;
        tally.selfTime += m_now.time - thread.lastEdge.time;
        ++tally.selfStretches;
        for (std::size_t meter = 0; meter < m_meters.size(); ++meter)
            tally.costs[meter].self.add(m_now.shares[meter], thread.lastEdge.shares[meter]);
    }
    thread.lastEdge = m_now;
}

} // namespace countertop
