#pragma once

#include "acquisition/core/Time.h"

#include <algorithm>
#include <span>
#include <vector>

namespace countertop {

/// The stretches in which one counter's values are estimates.
class EstimatedTime {
public:
    /// In the order of time. Stretches that touch become one.
    void add(TimeRange span)
    {
        if (!m_stretches.empty() && span.begin <= m_stretches.back().end)
            m_stretches.back().end = std::max(m_stretches.back().end, span.end);
        else
            m_stretches.push_back(span);
    }

    void dropBefore(Timestamp time) { m_stretches.erase(m_stretches.begin(), firstEndingAfter(time)); }

    bool touches(TimeRange range) const
    {
        const auto first = firstEndingAfter(range.begin);
        return !range.isEmpty() && first != m_stretches.end() && first->begin < range.end;
    }

    Duration lengthIn(TimeRange range) const
    {
        Duration length{};
        for (auto one = firstEndingAfter(range.begin); one != m_stretches.end() && one->begin < range.end; ++one)
            length += std::max<Duration>(one->overlap(range).length(), 0s);
        return length;
    }

    std::span<const TimeRange> stretches() const { return m_stretches; }

private:
    std::vector<TimeRange>::const_iterator firstEndingAfter(Timestamp time) const
    {
        return std::ranges::upper_bound(m_stretches, time, {}, &TimeRange::end);
    }

    std::vector<TimeRange> m_stretches;
};

} // namespace countertop
