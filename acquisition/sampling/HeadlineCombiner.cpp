#include "acquisition/sampling/HeadlineCombiner.h"

#include <cmath>

namespace countertop {
namespace {

// While one part is in a gap, the others would pile up without end.
constexpr std::size_t mostWaitingSamples = 2048;

/// Halves the older half. Joining keeps the joules for a part that is merely slow; across a gap, the older one has to
/// go.
void coarsen(Kind kind, std::vector<Sample>& samples)
{
    const std::size_t pairs = samples.size() / 4;
    for (std::size_t pair = 0; pair < pairs; ++pair) {
        const Sample first = samples[2 * pair];
        const Sample second = samples[2 * pair + 1];
        samples[pair] = first.span.end == second.span.begin ? join(kind, first, second) : second;
    }
    const auto begin = samples.begin() + static_cast<std::ptrdiff_t>(pairs);
    samples.erase(begin, begin + static_cast<std::ptrdiff_t>(pairs));
}

} // namespace

HeadlineCombiner::HeadlineCombiner(Combination combination, std::span<const Kind> partKinds)
    : m_combination(combination)
{
    for (const Kind kind : partKinds)
        m_parts.emplace_back(Part{kind, {}}).waiting.reserve(mostWaitingSamples);
}

void HeadlineCombiner::add(std::size_t part, const Sample& sample)
{
    std::vector<Sample>& waiting = m_parts[part].waiting;
    if (waiting.size() == mostWaitingSamples)
        coarsen(m_parts[part].kind, waiting);
    waiting.push_back(sample);
}

std::optional<Sample> HeadlineCombiner::next()
{
    while (std::ranges::none_of(m_parts, [](const Part& part) { return part.waiting.empty(); })) {
        TimeRange common = allTime;
        for (const Part& part : m_parts)
            common = common.overlap(part.waiting.front().span);

        const std::optional<Sample> combined = common.isEmpty() ? std::nullopt : std::optional(combine(common));
        for (Part& part : m_parts) {
            if (part.waiting.front().span.end == common.end)
                part.waiting.erase(part.waiting.begin());
        }
        if (combined)
            return combined;
    }
    return std::nullopt;
}

Sample HeadlineCombiner::combine(TimeRange span) const
{
    Tally all;
    for (const Part& part : m_parts)
        all.join(Tally::of(part.kind, part.waiting.front(), span));
    if (m_combination == Combination::HighestLevel)
        return {span, all.max};
    // Whole nanojoules undo the rounding of the sum, so that it can be stored as an integer like its parts. Of a small
    // device's short samples, they would take much or all.
    constexpr double leastRoundedJoules = 10e-6;
    return {span, std::abs(all.integral) < leastRoundedJoules ? all.integral : std::round(all.integral * 1e9) / 1e9};
}

} // namespace countertop
