#include "models/spans/SpanBlock.h"

#include "models/series/Columns.h"
#include "models/series/Packing.h"

#include <QCache>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <optional>

namespace countertop {
namespace {

constexpr std::size_t mostSketchedSpans = 256;
constexpr int grainsInSketch = 128;
constexpr std::size_t mostRowsInSpanColumn = 1U << 18U;
constexpr qsizetype rememberedSpans = 400'000;
constexpr std::int64_t farthestSpanTime = (std::int64_t{1} << 62) - 1;

SpanList inDrawingOrder(SpanList list)
{
    std::ranges::stable_sort(list.spans, &comesBefore);
    return list;
}

SpanList sketchOf(const SpanList& list, Duration grain)
{
    struct Clump {
        std::size_t place;
        Duration longest;
    };
    std::vector<Span> kept;
    std::vector<std::optional<Clump>> latest(list.threads.size());
    for (const Span& span : list.spans) {
        std::optional<Clump>& clump = latest[span.thread];
        const Duration length = span.range.length();
        if (length < grain && clump && span.range.begin < kept[clump->place].range.end + grain) {
            Span& joined = kept[clump->place];
            joined = {{joined.range.begin, std::max(joined.range.end, span.range.end)},
                      0,
                      length > clump->longest ? span.name : joined.name,
                      span.thread,
                      Span::Form::Several};
            clump->longest = std::max(clump->longest, length);
            continue;
        }
        clump = length < grain ? std::optional(Clump{kept.size(), length}) : std::nullopt;
        kept.push_back(span);
    }
    SpanListBuilder sketch;
    for (const Span& span : kept)
        sketch.add(span, list);
    return sketch.take();
}

/// The time in which most of them lie. A long one that ends among short ones does not add to it.
Duration spreadOf(const SpanList& list)
{
    const auto [first, last] = std::ranges::minmax(list.spans, {}, [](const Span& span) { return span.range.end; });
    return std::min(last.range.end - first.range.end, list.spans.back().range.begin - list.spans.front().range.begin);
}

} // namespace

QByteArray encodeSpans(const SpanList& list)
{
    std::vector<std::string> texts = list.names;
    for (const SpanThread& thread : list.threads)
        texts.insert(texts.end(), {thread.host, thread.name});

    ColumnWriter writer;
    writer.addIntegers(std::array{std::int64_t{std::ssize(list.names)}});
    writer.addTexts(texts);
    writer.addIntegers(list.spans, [](const Span& span) { return span.range.begin.time_since_epoch().count(); });
    writer.addIntegers(list.spans, [](const Span& span) { return span.range.length().count(); });
    writer.addIntegers(list.spans, &Span::name);
    writer.addIntegers(list.spans, &Span::thread);
    writer.addIntegers(list.spans, [](const Span& span) { return static_cast<int>(span.form); });
    std::vector<double> units(list.spans.size());
    std::ranges::transform(list.spans, units.begin(), &Span::units);
    writer.addDoubles(units);
    return writer.compressed();
}

SpanList decodeSpans(const QByteArray& bytes)
{
    ColumnReader reader(bytes, mostRowsInSpanColumn);
    const std::vector<std::int64_t> nameCount = reader.takeIntegers();
    const std::vector<std::string> texts = reader.takeTexts();
    if (nameCount.size() != 1 || nameCount.front() < 0 || nameCount.front() > std::ssize(texts))
        throw DamagedData();
    SpanList list{.names = {texts.begin(), texts.begin() + nameCount.front()}};
    for (std::size_t text = list.names.size(); text + 1 < texts.size(); text += 2)
        list.threads.push_back({texts[text], texts[text + 1]});

    std::array<std::vector<std::int64_t>, 5> columns;
    std::ranges::generate(columns, [&] { return reader.takeIntegers(); });
    const std::vector<double> units = reader.takeDoubles();
    if (units.size() > SpanBlock::mostSpans ||
        std::ranges::any_of(columns, [&](const auto& column) { return column.size() != units.size(); }))
        throw DamagedData();
    const auto& [begins, lengths, names, threads, forms] = columns;
    const auto isBelow = [](std::int64_t number, std::size_t count) {
        return number >= 0 && std::cmp_less(number, count);
    };
    list.spans.reserve(units.size());
    for (std::size_t row = 0; row < units.size(); ++row) {
        const bool isSound = begins[row] >= (row > 0 ? begins[row - 1] : -farthestSpanTime) && lengths[row] > 0 &&
                             begins[row] < farthestSpanTime && lengths[row] <= farthestSpanTime - begins[row] &&
                             isBelow(names[row], list.names.size()) && isBelow(threads[row], list.threads.size()) &&
                             isBelow(forms[row], 3) && units[row] >= 0 && units[row] <= 1e30;
        if (!isSound)
            throw DamagedData();
        const Timestamp begin{Duration(begins[row])};
        list.spans.push_back({{begin, begin + Duration(lengths[row])},
                              units[row],
                              static_cast<std::uint32_t>(names[row]),
                              static_cast<std::uint32_t>(threads[row]),
                              static_cast<Span::Form>(forms[row])});
    }
    return list;
}

SpanBlock::SpanBlock(SpanList list)
    : SpanBlock(inDrawingOrder(std::move(list)), {}, {})
{
}

SpanBlock::SpanBlock(SpanList sketch, Duration grain, Store store)
    : m_sketch(std::make_shared<const SpanList>(std::move(sketch)))
    , m_grain(grain)
    , m_store(std::move(store))
    , m_cacheKey([] {
        static std::atomic<std::uint64_t> blocks;
        return ++blocks;
    }())
{
    const auto widen = [](TimeRange& range, TimeRange more) {
        range = {std::min(range.begin, more.begin), std::max(range.end, more.end)};
    };
    for (const Span& span : m_sketch->spans) {
        widen(m_range, span.range);
        if (span.form == Span::Form::Several)
            widen(m_joined, span.range);
    }
}

std::shared_ptr<const SpanBlock> SpanBlock::compressed(SpanList list)
{
    list = inDrawingOrder(std::move(list));
    if (list.spans.size() <= mostSketchedSpans)
        return std::make_shared<const SpanBlock>(std::move(list));
    Duration grain = std::max(spreadOf(list) / grainsInSketch, 2ns);
    SpanList sketch = sketchOf(list, grain);
    // Each thread keeps one at least.
    while (sketch.spans.size() > mostSketchedSpans + 2 * list.threads.size() && grain < 24h * 365)
        sketch = sketchOf(list, grain *= 2);
    const auto bytes = std::make_shared<const QByteArray>(encodeSpans(list));
    return std::make_shared<const SpanBlock>(
        std::move(sketch), grain, Store{[bytes] { return *bytes; }, [] {}, static_cast<std::size_t>(bytes->size())});
}

bool SpanBlock::isSketchEnough(TimeRange range, Duration resolution) const
{
    return m_grain / 2 <= resolution || m_joined.overlap(range).isEmpty();
}

std::shared_ptr<const SpanList> SpanBlock::spans() const
{
    if (m_grain == 0s)
        return m_sketch;
    static std::mutex mutex;
    static QCache<std::uint64_t, std::shared_ptr<const SpanList>> decoded(rememberedSpans);
    if (const std::lock_guard lock(mutex); const auto* known = decoded.object(m_cacheKey))
        return *known;
    try {
        auto list = std::make_shared<const SpanList>(decodeSpans(bytes()));
        if (!std::ranges::all_of(list->spans, [this](const Span& span) { return m_range.contains(span.range); }))
            throw DamagedData();
        const std::lock_guard lock(mutex);
        decoded.insert(m_cacheKey, new std::shared_ptr(list),
                       std::ssize(list->spans) + 4 * (std::ssize(list->names) + std::ssize(list->threads)));
        return list;
    } catch (const DamagedData&) {
        m_store.noteDamage();
        return nullptr;
    }
}

} // namespace countertop
