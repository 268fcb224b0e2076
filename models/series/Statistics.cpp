#include "models/series/Statistics.h"

#include <array>
#include <functional>
#include <numeric>
#include <utility>

namespace countertop {
namespace {

constexpr std::int64_t mostSamplesToSort = 1 << 15;
constexpr std::size_t narrowingBins = 1U << 14U;

template <typename Visit>
[[gnu::flatten]] void forEachPlotted(const Series& series, TimeRange range, const std::stop_token& stop, Visit visit)
{
    for (Timestamp done = range.begin; done < range.end && !stop.stop_requested();) {
        const std::vector<Sample> samples = series.samplesAfter(done);
        for (const Sample& sample : samples) {
            if (sample.span.begin < range.end)
                visit(plottedValue(series.kind(), sample), sample.span.overlap(range).length());
        }
        done = samples.empty() ? range.end : samples.back().span.end;
    }
}

/// The samples whose values lie in some range.
struct ValueBin {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();
    Duration time{};
    std::int64_t samples = 0;

    void add(double value, Duration length)
    {
        *this = {std::min(low, value), std::max(high, value), time + length, samples + 1};
    }
};

/// Closes in on one percentile, pass by pass, in little memory. Most of a long trace may lie in a sliver of its range,
/// as a device's sleep does.
class PercentileSearch {
public:
    PercentileSearch(const Tally& all, int percent)
        : m_percent(percent)
    {
        narrowTo({all.min, all.max, all.covered, all.samples});
    }

    bool isDone() const { return m_bin.low >= m_bin.high; }
    double value() const { return m_bin.high; }

    void add(double value, Duration time)
    {
        if (value < m_bin.low || value > m_bin.high || isDone())
            return;
        if (m_scale > 0)
            m_parts[static_cast<std::size_t>(std::min((value - m_bin.low) * m_scale, narrowingBins - 1.0))].add(value,
                                                                                                                time);
        else
            m_parts.push_back({value, value, time, 1});
    }

    void endPass()
    {
        std::erase_if(m_parts, [](const ValueBin& part) { return part.samples == 0; });
        std::ranges::sort(m_parts, {}, &ValueBin::low);
        // By the samples themselves, of which damage may have left fewer than their summaries tell.
        if (std::exchange(m_isFirstPass, false)) {
            const Duration covered = std::transform_reduce(m_parts.begin(), m_parts.end(), Duration(), std::plus(),
                                                           std::mem_fn(&ValueBin::time));
            m_needed = covered / 100 * m_percent + (covered % 100 * m_percent + 99ns) / 100;
        }
        ValueBin found{m_bin.high, m_bin.high};
        for (const ValueBin& part : m_parts) {
            found = part;
            if (part.time >= m_needed || &part == &m_parts.back())
                break;
            m_needed -= part.time;
        }
        narrowTo(found);
    }

private:
    void narrowTo(const ValueBin& bin)
    {
        m_bin = bin;
        m_scale = bin.samples > mostSamplesToSort ? std::min(narrowingBins / (bin.high - bin.low), 1e300) : 0;
        // Values that are too close to be told apart by it are one.
        if (m_scale * (bin.high - bin.low) < 2 && m_scale > 0)
            m_bin.low = bin.high;
        m_parts.assign(m_scale > 0 && !isDone() ? narrowingBins : 0, {});
    }

    int m_percent;
    bool m_isFirstPass = true;
    Duration m_needed{}; ///< Of the time within the bin.
    ValueBin m_bin;
    double m_scale = 0; ///< Zero if the samples are few enough to be listed.
    std::vector<ValueBin> m_parts;
};

} // namespace

std::optional<Percentiles> percentiles(const Series& series, TimeRange range, const std::stop_token& stop)
{
    const Tally all = series.tally(range);
    if (all.isEmpty())
        return std::nullopt;
    std::array searches{PercentileSearch(all, 50), PercentileSearch(all, 95), PercentileSearch(all, 99)};
    while (!std::ranges::all_of(searches, &PercentileSearch::isDone) && !stop.stop_requested()) {
        forEachPlotted(series, range, stop, [&](double value, Duration time) {
            for (PercentileSearch& search : searches)
                search.add(value, time);
        });
        std::ranges::for_each(searches, &PercentileSearch::endPass);
    }
    if (stop.stop_requested())
        return std::nullopt;
    return Percentiles{searches[0].value(), searches[1].value(), searches[2].value()};
}

} // namespace countertop
