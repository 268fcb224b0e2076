#include "models/series/BlockCodec.h"

#include <QCache>

#include <cmath>
#include <functional>

namespace countertop {
namespace {

constexpr std::size_t mostBlockRows = 1U << 16U;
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

/// Counters that were read together are also drawn together, and their times are the larger part of a block. The
/// result holds until the next call.
const std::vector<TimeRange>& sharedTimesOf(const EncodedBlock& block)
{
    thread_local QCache<QByteArray, std::vector<TimeRange>> recent(rememberedDecodedTimes);
    static_assert(rememberedDecodedTimes >= mostBlockRows, "QCache would delete a larger one at once");
    require(block.times != nullptr);
    if (const std::vector<TimeRange>* known = recent.object(*block.times))
        return *known;
    std::vector<TimeRange> spans = decodeTimes(*block.times);
    const qsizetype cost = std::max<qsizetype>(std::ssize(spans), block.times->size() / qsizetype{sizeof(TimeRange)});
    recent.insert(*block.times, new std::vector(std::move(spans)),
                  std::clamp<qsizetype>(cost, 64, rememberedDecodedTimes));
    return *recent.object(*block.times);
}

std::vector<double> takeFinite(ColumnReader& reader, std::size_t rows)
{
    std::vector<double> column = reader.takeDoubles();
    require(column.size() == rows && std::ranges::all_of(column, [](double value) { return std::isfinite(value); }));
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
    return {encodeTimes(columnOf(samples, &Sample::span)), writer.compressed()};
}

EncodedBlock BlockEncoder::encode(std::span<const Tally> summaries)
{
    ColumnWriter writer;
    writer.addIntegers(columnOf(summaries, [](const Tally& one) { return (one.span.length() - one.covered).count(); }));
    writer.addIntegers(columnOf(summaries, &Tally::samples));
    writer.addDoubles(columnOf(summaries, &Tally::integral));
    writer.addDoubles(columnOf(summaries, &Tally::min));
    writer.addDoubles(columnOf(summaries, &Tally::max));
    return {encodeTimes(columnOf(summaries, &Tally::span)), writer.compressed()};
}

std::shared_ptr<const QByteArray> BlockEncoder::encodeTimes(std::vector<TimeRange> spans)
{
    if (const auto known = std::ranges::find(m_recentTimes, spans, &KnownTimes::spans); known != m_recentTimes.end())
        return known->encoded;

    std::vector<std::int64_t> edges{spans.empty() ? 0 : nanoseconds(spans.front().begin)};
    std::vector<std::int64_t> gaps;
    for (const TimeRange& span : spans) {
        gaps.push_back(nanoseconds(span.begin) - edges.back());
        edges.push_back(nanoseconds(span.end));
    }
    ColumnWriter writer;
    writer.addIntegers(edges);
    writer.addIntegers(gaps);

    m_recentTimes.push_front({std::move(spans), std::make_shared<QByteArray>(writer.compressed())});
    if (m_recentTimes.size() > rememberedTimeColumns)
        m_recentTimes.pop_back();
    return m_recentTimes.front().encoded;
}

std::vector<Sample> decodeSamples(const EncodedBlock& block)
{
    const std::vector<TimeRange>& spans = sharedTimesOf(block);
    ColumnReader reader(block.values, mostBlockRows);
    const std::vector<double> values = takeFinite(reader, spans.size());

    std::vector<Sample> samples(spans.size());
    for (std::size_t row = 0; row < samples.size(); ++row)
        samples[row] = {spans[row], values[row]};
    return samples;
}

std::vector<Tally> decodeSummaries(const EncodedBlock& block)
{
    const std::vector<TimeRange>& spans = sharedTimesOf(block);
    ColumnReader reader(block.values, mostBlockRows);
    const std::vector<std::int64_t> uncovered = takeRows(reader, spans.size());
    const std::vector<std::int64_t> counts = takeRows(reader, spans.size());
    const std::vector<double> integrals = takeFinite(reader, spans.size());
    const std::vector<double> minima = takeFinite(reader, spans.size());
    const std::vector<double> maxima = takeFinite(reader, spans.size());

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
    const std::vector<double> values = takeFinite(reader, tags.size());

    std::vector<Record> records(tags.size());
    for (std::size_t row = 0; row < records.size(); ++row) {
        require(tags[row] >= 0 && tags[row] <= std::numeric_limits<std::uint32_t>::max());
        records[row] = {static_cast<CounterIndex>(tags[row] / 2),
                        tags[row] % 2 == 1,
                        {checkedSpan(begins[row], ends[row]), values[row]}};
    }
    return records;
}

} // namespace countertop
