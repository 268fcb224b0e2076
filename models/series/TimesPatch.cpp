#include "models/series/TimesPatch.h"

#include "models/series/BlockCodec.h"

namespace countertop {
namespace {

// Each step drops rows of the base, keeps some, and then adds one with a gap and a length, unless that length is zero.
constexpr std::size_t numbersInStep = 4;

} // namespace

std::optional<std::vector<std::int64_t>> patchBetween(std::span<const TimeRange> base, std::span<const TimeRange> spans)
{
    const std::size_t mostNumbers = spans.size() / 4;
    std::vector<std::int64_t> patch;
    Timestamp end;
    while (!spans.empty()) {
        const auto dropped = std::ranges::lower_bound(base, spans.front().begin, {}, &TimeRange::begin) - base.begin();
        base = base.subspan(dropped);
        const auto kept = std::ranges::mismatch(base, spans).in1 - base.begin();
        end = kept > 0 ? base[kept - 1].end : end;
        base = base.subspan(kept);
        spans = spans.subspan(kept);

        const TimeRange added = spans.empty() ? TimeRange{end, end} : spans.front();
        patch.insert(patch.end(), {dropped, kept, (added.begin - end).count(), added.length().count()});
        if (patch.size() > mostNumbers)
            return std::nullopt;
        end = added.end;
        spans = spans.subspan(spans.empty() ? 0 : 1);
    }
    return patch;
}

std::vector<TimeRange> patched(std::span<const TimeRange> base, std::span<const std::int64_t> patch)
{
    if (patch.size() % numbersInStep != 0 || std::ranges::any_of(patch, [](std::int64_t one) { return one < 0; }))
        throw DamagedData();
    std::vector<TimeRange> spans;
    const auto end = [&] { return spans.empty() ? Timestamp() : spans.back().end; };
    for (; !patch.empty(); patch = patch.subspan(numbersInStep)) {
        const std::int64_t dropped = patch[0];
        const std::int64_t kept = patch[1];
        if (dropped > std::ssize(base) || kept > std::ssize(base) - dropped ||
            (kept > 0 && base[dropped].begin < end()))
            throw DamagedData();
        spans.insert(spans.end(), base.begin() + dropped, base.begin() + dropped + kept);
        base = base.subspan(dropped + kept);

        const Duration gap(patch[2]);
        const Duration length(patch[3]);
        if (gap > latestStoredTime - end() || length > latestStoredTime - end() - gap)
            throw DamagedData();
        if (length > 0s)
            spans.push_back({end() + gap, end() + gap + length});
    }
    return spans;
}

} // namespace countertop
