#include "models/series/SeriesBuilder.h"

#include "models/series/ClosingSummaries.h"

namespace countertop {
namespace {

constexpr std::size_t samplesPerSummary = 64;
constexpr std::size_t summariesPerSummary = 8;
constexpr Level fewestLevelsToClose = 3;

[[gnu::flatten]] Tally summaryOfSamples(Kind kind, std::span<const Sample> samples)
{
    Tally summary;
    for (const Sample& sample : samples)
        summary.join(Tally::of(kind, sample));
    return summary;
}

void appendSummaries(std::vector<Tally>& summaries, std::span<const Tally> parts, std::size_t partsPerSummary)
{
    for (std::size_t part = 0; part < parts.size(); ++part) {
        if (part % partsPerSummary == 0)
            summaries.emplace_back();
        summaries.back().join(parts[part]);
    }
}

SealedBlock blockOfSummaries(Level level, std::span<const Tally> summaries, BlockEncoder& encoder)
{
    return {level, {summaries.front().span.begin, summaries.back().span.end}, encoder.encode(summaries)};
}

} // namespace

SeriesBuilder::SeriesBuilder(Kind kind)
    : m_kind(kind)
{
}

void SeriesBuilder::append(const Sample& sample, bool extendsPrevious)
{
    if (sample.span.isEmpty() || sample.span.end <= m_end)
        return;
    if (!extendsPrevious && sample.span.begin >= m_end) {
        m_end = m_samples.emplace_back(sample).span.end;
        return;
    }
    const Sample fresh = split(m_kind, sample, {m_end, Timestamp::max()});
    if (extendsPrevious && !m_samples.empty() && fresh.span.begin == m_end)
        m_samples.back() = join(m_kind, m_samples.back(), fresh);
    else
        m_samples.push_back(fresh);
    m_end = fresh.span.end;
}

void SeriesBuilder::takeBack(Timestamp time)
{
    while (!m_samples.empty() && m_samples.back().span.begin >= time) {
        m_end = m_samples.back().span.begin;
        m_samples.pop_back();
    }
}

std::vector<SealedBlock> SeriesBuilder::seal(BlockEncoder& encoder)
{
    if (m_samples.empty())
        return {};
    std::vector<SealedBlock> sealed{{0, {m_samples.front().span.begin, m_end}, encoder.encode(m_samples)}};

    m_summaries.resize(std::max<Level>(topLevel(), 1));
    for (std::span<const Sample> rest = m_samples; !rest.empty();) {
        const std::size_t count = std::min(rest.size(), samplesPerSummary);
        m_summaries.front().push_back(summaryOfSamples(m_kind, rest.first(count)));
        rest = rest.subspan(count);
    }
    m_samples.clear();

    for (Level level = 1; summaries(level).size() >= summariesPerBlock; ++level) {
        const std::vector<Tally> parts = std::exchange(m_summaries[level - 1], {});
        sealed.push_back(blockOfSummaries(level, parts, encoder));
        addSummaries(level + 1, parts, summariesPerSummary);
    }
    return sealed;
}

std::span<const Tally> SeriesBuilder::summaries(Level level) const
{
    return level <= topLevel() ? std::span(m_summaries[level - 1]) : std::span<const Tally>();
}

void SeriesBuilder::addSummaries(Level level, std::span<const Tally> parts, std::size_t partsPerSummary)
{
    m_summaries.resize(std::max(topLevel(), level));
    appendSummaries(m_summaries[level - 1], parts, partsPerSummary);
}

std::vector<SealedBlock> closingSummaries(const SeriesBuilder& builder, BlockEncoder& encoder)
{
    std::vector<SealedBlock> blocks;
    if (builder.topLevel() < fewestLevelsToClose)
        return blocks;
    std::vector<Tally> below;
    for (Level level = 1; level <= builder.topLevel(); ++level) {
        std::vector<Tally> rest(builder.summaries(level).begin(), builder.summaries(level).end());
        appendSummaries(rest, below, summariesPerSummary);
        if (!rest.empty())
            blocks.push_back(blockOfSummaries(level, rest, encoder));
        below = std::move(rest);
    }
    return blocks;
}

} // namespace countertop
