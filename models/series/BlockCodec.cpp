#include "models/series/BlockCodec.h"

#include "acquisition/sampling/SampleQueue.h"
#include "models/base/PerThread.h"
#include "models/series/TimesPatch.h"

#include <QCache>
#include <QtEndian>

#include <array>
#include <cmath>
#include <functional>

namespace countertop {
namespace {

constexpr std::size_t mostBlockRows = 1U << 16U;
// Above all that summable values can lead to, and yet no sum of these overflows.
constexpr double largestSample = 1e220;
constexpr double largestSummary = 1e260;
constexpr std::size_t rememberedTimeColumns = 16;
constexpr qsizetype rememberedDecodedTimes = 1 << 16;

template <typename Item, typename Field>
auto columnOf(std::span<const Item> items, Field field)
{
    std::vector<std::decay_t<std::invoke_result_t<Field, const Item&>>> column(items.size());
    std::ranges::transform(items, column.begin(), field);
    return column;
}

std::int64_t nanoseconds(Timestamp time)
{
    return time.time_since_epoch().count();
}

void require(bool isSound)
{
    if (!isSound)
        throw DamagedData();
}

TimeRange checkedSpan(std::int64_t begin, std::int64_t end)
{
    const TimeRange span{Timestamp(Duration(begin)), Timestamp(Duration(end))};
    require(begin >= 0 && !span.isEmpty() && span.end <= latestStoredTime);
    return span;
}

std::vector<TimeRange> decodeTimes(const QByteArray& times)
{
    ColumnReader reader(times, mostBlockRows);
    const std::vector<std::int64_t> edges = reader.takeIntegers();
    const std::vector<std::int64_t> gaps = reader.takeIntegers();
    require(edges.size() == gaps.size() + 1 && edges.front() >= 0);

    std::vector<TimeRange> spans(gaps.size());
    for (std::size_t row = 0; row < spans.size(); ++row) {
        require(gaps[row] >= 0 && edges[row + 1] >= 0 && gaps[row] < edges[row + 1] - edges[row]);
        spans[row] = checkedSpan(edges[row] + gaps[row], edges[row + 1]);
    }
    return spans;
}

/// A Zstandard frame ends with it. A patch names its base by it, so that it can never be applied to another.
std::int64_t checksumOf(const QByteArray& frame)
{
    require(frame.size() >= 4);
    return qFromLittleEndian<std::uint32_t>(frame.end() - 4);
}

using SharedTimes = std::shared_ptr<const TimeColumns>;

SharedTimes withSeconds(std::vector<TimeRange> spans)
{
    std::vector<double> seconds = columnOf<TimeRange>(spans, [](TimeRange span) { return toSeconds(span.length()); });
    return std::make_shared<const TimeColumns>(TimeColumns{std::move(spans), std::move(seconds)});
}

struct RecentTimes {
    QCache<QByteArray, SharedTimes> byKey{rememberedDecodedTimes};
};

/// Counters that were read together are also drawn together, and their times are the larger part of a block.
template <typename Decode>
SharedTimes rememberedTimes(const QByteArray& key, const Decode& decode)
{
    auto& recent = perThread<RecentTimes>().byKey;
    if (const SharedTimes* known = recent.object(key))
        return *known;
    SharedTimes times = withSeconds(decode());
    const std::array<qsizetype, 3> costs{std::ssize(times->spans), key.size() / qsizetype{sizeof(TimeRange)}, 64};
    recent.insert(key, new SharedTimes(times), std::ranges::max(costs));
    return times;
}

SharedTimes sharedTimesOf(const EncodedBlock& block)
{
    require(block.times != nullptr);
    const QByteArray& whole = block.baseTimes ? *block.baseTimes : *block.times;
    SharedTimes base = rememberedTimes(whole, [&] { return decodeTimes(whole); });
    if (!block.baseTimes)
        return base;
    return rememberedTimes(whole + *block.times, [&] {
        const std::vector<std::int64_t> numbers = ColumnReader(*block.times, mostBlockRows).takeIntegers();
        require(!numbers.empty() && numbers.front() == checksumOf(whole));
        return patched(base->spans, std::span(numbers).subspan(1));
    });
}

std::vector<double> takeUpTo(double largest, ColumnReader& reader, std::size_t rows)
{
    const bool areSmall = reader.areNextDoublesScaled();
    std::vector<double> column = reader.takeDoubles();
    require(column.size() == rows);
    require(areSmall || std::ranges::all_of(column, [largest](double value) { return std::abs(value) <= largest; }));
    return column;
}

std::vector<std::int64_t> takeRows(ColumnReader& reader, std::size_t rows)
{
    std::vector<std::int64_t> column = reader.takeIntegers();
    require(column.size() == rows);
    return column;
}

} // namespace

EncodedBlock BlockEncoder::encode(std::span<const Sample> samples)
{
    ColumnWriter writer;
    writer.addDoubles(columnOf(samples, &Sample::value));
    return blockOf(columnOf(samples, &Sample::span), writer);
}

EncodedBlock BlockEncoder::encode(std::span<const Tally> summaries)
{
    ColumnWriter writer;
    writer.addIntegers(columnOf(summaries, [](const Tally& one) { return (one.span.length() - one.covered).count(); }));
    writer.addIntegers(columnOf(summaries, &Tally::samples));
    writer.addDoubles(columnOf(summaries, &Tally::integral));
    writer.addDoubles(columnOf(summaries, &Tally::min));
    writer.addDoubles(columnOf(summaries, &Tally::max));
    return blockOf(columnOf(summaries, &Tally::span), writer);
}

EncodedBlock BlockEncoder::blockOf(std::vector<TimeRange> spans, const ColumnWriter& values)
{
    auto known = std::ranges::find(m_recentTimes, spans, &KnownTimes::spans);
    if (known == m_recentTimes.end()) {
        m_recentTimes.push_front(encodeTimes(std::move(spans)));
        m_recentTimes.resize(std::min(m_recentTimes.size(), rememberedTimeColumns));
        known = m_recentTimes.begin();
    }
    return {known->encoded, values.compressed(), known->base};
}

BlockEncoder::KnownTimes BlockEncoder::encodeTimes(std::vector<TimeRange> spans) const
{
    ColumnWriter writer;
    for (const KnownTimes& other : m_recentTimes) {
        if (m_sharing == Sharing::EqualTimes || other.base)
            continue;
        if (std::optional<std::vector<std::int64_t>> patch = patchBetween(other.spans, spans)) {
            patch->insert(patch->begin(), checksumOf(*other.encoded));
            writer.addIntegers(*patch);
            return {std::move(spans), std::make_shared<QByteArray>(writer.compressed()), other.encoded};
        }
    }

    std::vector<std::int64_t> edges{spans.empty() ? 0 : nanoseconds(spans.front().begin)};
    std::vector<std::int64_t> gaps;
    for (const TimeRange& span : spans) {
        gaps.push_back(nanoseconds(span.begin) - edges.back());
        edges.push_back(nanoseconds(span.end));
    }
    writer.addIntegers(edges);
    writer.addIntegers(gaps);
    return {std::move(spans), std::make_shared<QByteArray>(writer.compressed()), {}};
}

SampleColumns decodeSampleColumns(const EncodedBlock& block)
{
    SharedTimes times = sharedTimesOf(block);
    ColumnReader reader(block.values, mostBlockRows);
    std::vector<double> values = takeUpTo(largestSample, reader, times->spans.size());
    return {std::move(times), std::move(values)};
}

std::vector<Sample> decodeSamples(const EncodedBlock& block)
{
    const auto [times, values] = decodeSampleColumns(block);
    std::vector<Sample> samples(values.size());
    std::ranges::transform(times->spans, values, samples.begin(),
                           [](TimeRange span, double value) { return Sample{span, value}; });
    return samples;
}

std::vector<Tally> decodeSummaries(const EncodedBlock& block)
{
    const SharedTimes shared = sharedTimesOf(block);
    const std::vector<TimeRange>& spans = shared->spans;
    ColumnReader reader(block.values, mostBlockRows);
    const std::vector<std::int64_t> uncovered = takeRows(reader, spans.size());
    const std::vector<std::int64_t> counts = takeRows(reader, spans.size());
    const std::vector<double> integrals = takeUpTo(largestSummary, reader, spans.size());
    const std::vector<double> minima = takeUpTo(largestSummary, reader, spans.size());
    const std::vector<double> maxima = takeUpTo(largestSummary, reader, spans.size());

    std::vector<Tally> summaries(spans.size());
    for (std::size_t row = 0; row < summaries.size(); ++row) {
        const std::int64_t length = spans[row].length().count();
        require(uncovered[row] >= 0 && uncovered[row] < length && counts[row] > 0 && counts[row] <= length);
        summaries[row] = {spans[row], Duration(length - uncovered[row]), integrals[row], minima[row], maxima[row],
                          counts[row]};
    }
    return summaries;
}

QByteArray encodeJournal(std::span<const Record> records)
{
    ColumnWriter writer;
    writer.addIntegers(columnOf(records, [](const Record& one) {
        return 2 * static_cast<std::int64_t>(one.counter) + (one.extendsPrevious ? 1 : 0);
    }));
    writer.addIntegers(columnOf(records, [](const Record& one) { return nanoseconds(one.sample.span.begin); }));
    writer.addIntegers(columnOf(records, [](const Record& one) { return nanoseconds(one.sample.span.end); }));
    writer.addDoubles(columnOf(records, [](const Record& one) { return one.sample.value; }));
    return writer.compressed();
}

std::vector<Record> decodeJournal(const QByteArray& bytes)
{
    ColumnReader reader(bytes, SampleQueue::defaultCapacity);
    const std::vector<std::int64_t> tags = reader.takeIntegers();
    const std::vector<std::int64_t> begins = takeRows(reader, tags.size());
    const std::vector<std::int64_t> ends = takeRows(reader, tags.size());
    const std::vector<double> values = takeUpTo(largestSample, reader, tags.size());

    std::vector<Record> records(tags.size());
    for (std::size_t row = 0; row < records.size(); ++row) {
        require(std::in_range<std::uint32_t>(tags[row]));
        records[row] = {static_cast<CounterIndex>(tags[row] / 2),
                        tags[row] % 2 == 1,
                        {checkedSpan(begins[row], ends[row]), values[row]}};
    }
    return records;
}

} // namespace countertop
