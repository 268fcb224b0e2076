#include "models/document/Queries.h"

#include "models/session/Reading.h"

#include <ranges>

namespace countertop {

OrPending<Tally> Queries::tally(CounterIndex counter, TimeRange range) const
{
    if (m_fetcher == nullptr || isDerived(counter))
        return isComputed(counter) ? std::optional(m_session->tally(counter, range)) : std::nullopt;
    range = range.overlap(m_session->range());
    if (const Series* series = m_session->seriesAtHand(counter)) {
        if (const std::optional<Tally> inMemory = series->tally(range, Reach::Memory))
            return inMemory;
    }
    const OrPending<std::vector<Outline>> read = m_fetcher->read({counter}, range, std::nullopt);
    return read ? std::optional(read->front().front()) : std::nullopt;
}

OrPending<Tally> Queries::atEdge(CounterIndex counter, TimeRange range, Timestamp TimeRange::* edge) const
{
    const auto within = [edge](TimeRange whole, Duration reach) {
        return edge == &TimeRange::begin ? TimeRange{whole.begin, whole.begin + reach}
                                         : TimeRange{whole.end - reach, whole.end};
    };
    const OrPending<Tally> near = tally(counter, within(range, std::clamp<Duration>(range.length() / 100, 1ns, 1s)));
    return near && near->samples > 1 ? tally(counter, within(near->span, 1ns)) : near;
}

OrPending<EdgeValues> Queries::edges(CounterIndex counter, TimeRange range) const
{
    const OrPending<Tally> first = atEdge(counter, range, &TimeRange::begin);
    const OrPending<Tally> last = atEdge(counter, range, &TimeRange::end);
    return first && last ? std::optional(EdgeValues{first->mean(), last->mean()}) : std::nullopt;
}

OrPending<Tally> Queries::latest(CounterIndex counter) const
{
    return isComputed(counter) ? std::optional(m_session->latest(counter)) : std::nullopt;
}

OrPending<Outline> Queries::outline(CounterIndex counter, TimeRange range, Duration resolution) const
{
    return std::move(outlines({counter}, range, resolution).front());
}

std::vector<OrPending<Outline>> Queries::outlines(const Selection& counters, TimeRange range, Duration resolution) const
{
    range = range.overlap(m_session->range());
    std::vector<OrPending<Outline>> answers(counters.size());
    Selection measured;
    std::vector<OrPending<Outline>*> answersOfMeasured;
    for (std::size_t i = 0; i < counters.size(); ++i) {
        if (m_fetcher != nullptr && !isDerived(counters[i])) {
            measured.push_back(counters[i]);
            answersOfMeasured.push_back(&answers[i]);
        } else if (isComputed(counters[i])) {
            answers[i] = m_session->outline(counters[i], range, resolution);
        }
    }
    const auto answerFromMemory = [&](std::size_t i) {
        const Series* series = m_session->seriesAtHand(measured[i]);
        *answersOfMeasured[i] = series != nullptr ? series->outline(range, resolution, Reach::Memory) : std::nullopt;
        return answersOfMeasured[i]->has_value();
    };
    if (std::ranges::all_of(std::views::iota(std::size_t{0}, measured.size()), answerFromMemory))
        return answers;

    // The fetcher is asked for all, so that the question stays the same whatever comes into memory or leaves it.
    OrPending<std::vector<Outline>> read = m_fetcher->read(measured, range, resolution);
    for (std::size_t i = 0; i < measured.size(); ++i) {
        if (read)
            *answersOfMeasured[i] = std::move((*read)[i]);
        else if (!answersOfMeasured[i]->has_value())
            answerFromMemory(i);
    }
    return answers;
}

OrPending<SpanRows> Queries::spanRows(TimeRange range, Duration resolution) const
{
    range = range.overlap(m_session->range());
    const std::shared_ptr<const SpanTrack>& track = m_session->spans();
    if (!track || range.isEmpty())
        return SpanRows();
    return m_fetcher != nullptr && SpanRows::needsFile(*track, range, resolution)
               ? m_fetcher->readSpans(range, resolution)
               : SpanRows::of(*track, range, resolution);
}

bool Queries::isEstimate(CounterIndex counter, TimeRange range) const
{
    return isComputed(counter) && m_session->estimates(counter).touches(range);
}

QString Queries::format(CounterIndex counter, const OrPending<Tally>& samples) const
{
    return samples && isComputed(counter) ? formatReading(*m_session, counter, *samples) : pendingSign;
}

} // namespace countertop
