#include "models/spans/SpanRows.h"

#include <algorithm>
#include <optional>

namespace countertop {
namespace {

/// One thread's spans while they are sorted into rows. Nesting is not stored, and follows from the long spans in view.
class RowMaker {
public:
    explicit RowMaker(Duration resolution)
        : m_resolution(resolution)
    {
    }

    bool isLong(const Span& span) const
    {
        return span.form != Span::Form::Several && span.range.length() >= m_resolution;
    }
    void addLong(const Span& span) { m_long.push_back(span); }

    /// After all long ones.
    void nest()
    {
        std::ranges::stable_sort(m_long, &comesBefore);
        std::vector<Timestamp> ends;
        const auto closeUntil = [&](Timestamp time) {
            for (; !ends.empty() && ends.back() <= time; ends.pop_back())
                m_stretches.push_back({std::max(ends.back(), m_stretches.back().begin), ends.size() - 1});
        };
        for (const Span& span : m_long) {
            closeUntil(span.range.begin);
            while (!ends.empty() && ends.back() < span.range.end &&
                   ends.back() - span.range.begin <= harmlessSpanOverlap)
                ends.pop_back();
            addTo(ends.size(), span);
            ends.push_back(span.range.end);
            m_stretches.push_back({span.range.begin, ends.size()});
        }
        closeUntil(Timestamp::max());
    }

    /// A joined one may reach across the edges of long ones, and is cut there.
    void addShort(Span span)
    {
        if (!stretchHolds(m_at, span.range.begin))
            m_at =
                std::ranges::upper_bound(m_stretches, span.range.begin, {}, &Stretch::begin) - m_stretches.begin() - 1;
        for (const Timestamp end = span.range.end;; ++m_at) {
            span.range.end = m_at + 1 < m_stretches.size() ? std::min(end, m_stretches[m_at + 1].begin) : end;
            if (!span.range.isEmpty())
                join(m_stretches[m_at], span);
            if (span.range.end == end)
                return;
            span.range.begin = span.range.end;
        }
    }

    std::vector<std::vector<Span>> rows()
    {
        for (std::vector<Span>& row : m_rows)
            std::ranges::sort(row, &comesBefore);
        return std::move(m_rows);
    }

private:
    /// It lasts until the next, and no long span begins or ends in it.
    struct Stretch {
        Timestamp begin;
        std::size_t depth = 0;
        std::optional<std::size_t> latest; ///< The place in its row of the last short span.
        Duration longest{};                ///< Of those that this stands for.
    };

    bool stretchHolds(std::size_t at, Timestamp time) const
    {
        return m_stretches[at].begin <= time && (at + 1 == m_stretches.size() || time < m_stretches[at + 1].begin);
    }

    void addTo(std::size_t depth, const Span& span)
    {
        if (depth >= SpanRows::mostRows)
            return;
        m_rows.resize(std::max(m_rows.size(), depth + 1));
        m_rows[depth].push_back(span);
    }

    void join(Stretch& stretch, const Span& span)
    {
        if (stretch.depth >= SpanRows::mostRows)
            return;
        Span* latest = stretch.latest ? &m_rows[stretch.depth][*stretch.latest] : nullptr;
        if (latest == nullptr || span.range.begin >= latest->range.end + m_resolution ||
            span.range.end + m_resolution <= latest->range.begin) {
            addTo(stretch.depth, span);
            stretch.latest = m_rows[stretch.depth].size() - 1;
            stretch.longest = span.range.length();
            return;
        }
        latest->range = {std::min(latest->range.begin, span.range.begin), std::max(latest->range.end, span.range.end)};
        latest->form = Span::Form::Several;
        if (span.range.length() > stretch.longest) {
            latest->name = span.name;
            stretch.longest = span.range.length();
        }
    }

    Duration m_resolution;
    std::vector<Span> m_long;
    std::vector<Stretch> m_stretches{{Timestamp::min()}};
    std::size_t m_at = 0;
    std::vector<std::vector<Span>> m_rows;
};

/// Where one list's names and threads are among those of all.
struct PlacedList {
    std::shared_ptr<const SpanList> list;
    std::vector<std::uint32_t> names;
    std::vector<RowMaker*> makers;

    template <typename Visit>
    void forEach(TimeRange range, const Visit& visit) const
    {
        for (Span span : list->spans) {
            if (span.range.begin >= range.end)
                return;
            span.name = names[span.name];
            if (span.range.end > range.begin)
                visit(*makers[span.thread], span);
        }
    }
};

} // namespace

SpanRows SpanRows::of(const SpanTrack& track, TimeRange range, Duration resolution)
{
    SpanRows result;
    std::unordered_map<std::string, std::uint32_t> placeOfName;
    std::map<SpanThread, RowMaker> makers;
    std::vector<PlacedList> lists;
    for (const auto& block : track.blocksIn(range)) {
        std::shared_ptr<const SpanList> list = block->isSketchEnough(range, resolution) ? nullptr : block->spans();
        PlacedList& placed = lists.emplace_back();
        placed.list = list ? std::move(list) : std::shared_ptr<const SpanList>(block, &block->sketch());
        for (const std::string& name : placed.list->names) {
            const auto [known, isNew] = placeOfName.try_emplace(name, result.names.size());
            if (isNew)
                result.names.push_back(name);
            placed.names.push_back(known->second);
        }
        for (const SpanThread& thread : placed.list->threads)
            placed.makers.push_back(&makers.try_emplace(thread, resolution).first->second);
        placed.forEach(range, [](RowMaker& maker, const Span& span) {
            if (maker.isLong(span))
                maker.addLong(span);
        });
    }
    for (auto& [thread, maker] : makers)
        maker.nest();
    for (const PlacedList& placed : lists) {
        placed.forEach(range, [](RowMaker& maker, const Span& span) {
            if (!maker.isLong(span))
                maker.addShort(span);
        });
    }
    for (auto& [thread, maker] : makers) {
        if (std::vector<std::vector<Span>> rows = maker.rows(); !rows.empty())
            result.threads.push_back({thread, std::move(rows)});
    }
    // "job 10" comes after "job 9".
    std::ranges::stable_sort(result.threads, {}, [](const Thread& one) {
        return std::pair(one.rows.front().front().range.begin, one.thread.name.size());
    });
    return result;
}

bool SpanRows::needsFile(const SpanTrack& track, TimeRange range, Duration resolution)
{
    return std::ranges::any_of(track.blocksIn(range), [&](const auto& block) {
        return block->isInFile() && !block->isSketchEnough(range, resolution);
    });
}

} // namespace countertop
