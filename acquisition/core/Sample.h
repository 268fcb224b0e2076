#pragma once

#include "acquisition/core/Time.h"
#include "acquisition/core/Unit.h"

#include <cmath>
#include <limits>
#include <span>

// The one implementation of join and split. It is inline because every query runs through it.

namespace countertop {

/// What happened between two instants, in base units. The span is never empty. Time without a sample is a gap.
struct Sample {
    TimeRange span;
    double value = 0;

    bool operator==(const Sample&) const = default;
};

/// Larger values could add up to infinity, and leave a gap as those that are no number do.
inline bool isSummable(double value)
{
    return std::abs(value) <= 1e200;
}

inline double plottedValue(Kind kind, double value, double seconds)
{
    return kind == Kind::Amount ? value / seconds : value;
}

inline double plottedValue(Kind kind, const Sample& sample)
{
    return plottedValue(kind, sample.value, toSeconds(sample.span.length()));
}

/// The part of `sample` inside `range`, which must overlap it: an amount in proportion to time, a level as it is.
inline Sample split(Kind kind, const Sample& sample, TimeRange range)
{
    const TimeRange part = sample.span.overlap(range);
    if (kind == Kind::Level || part == sample.span)
        return {part, sample.value};
    return {part, sample.value * (toSeconds(part.length()) / toSeconds(sample.span.length()))};
}

/// Any number of samples of one counter, joined.
struct Tally {
    TimeRange span{Timestamp::max(), Timestamp::min()}; ///< From the first sample to the last, gaps included.
    Duration covered{};
    double integral = 0; ///< The plotted value over time: an amount's sum, or a level times its seconds.
    double min = std::numeric_limits<double>::infinity();
    double max = -std::numeric_limits<double>::infinity();
    std::int64_t samples = 0;

    /// All of one sample, whose length in `seconds` is at hand.
    static Tally ofWhole(Kind kind, const Sample& sample, double seconds)
    {
        const double plotted = plottedValue(kind, sample.value, seconds);
        const double accrued = kind == Kind::Amount ? sample.value : sample.value * seconds;
        return {sample.span, sample.span.length(), accrued, plotted, plotted, 1};
    }

    /// The part of one sample that lies inside `range`, which must overlap it.
    static Tally of(Kind kind, const Sample& sample, TimeRange range = allTime)
    {
        const Sample part = split(kind, sample, range);
        Tally tally = ofWhole(kind, part, toSeconds(part.span.length()));
        // A sliver's own rate would be the same but for rounding.
        tally.min = tally.max = plottedValue(kind, sample);
        return tally;
    }

    [[gnu::flatten]] static Tally ofAll(std::span<const Tally> parts)
    {
        Tally all;
        for (const Tally& part : parts)
            all.join(part);
        return all;
    }

    void join(const Tally& other)
    {
        span = {std::min(span.begin, other.span.begin), std::max(span.end, other.span.end)};
        covered += other.covered;
        integral += other.integral;
        min = std::min(min, other.min);
        max = std::max(max, other.max);
        samples += other.samples;
    }

    bool isEmpty() const { return samples == 0; }

    /// How much of `range`, from 0 to 1, its samples cover.
    double shareOf(TimeRange range) const
    {
        return range.isEmpty() ? 0 : toSeconds(covered) / toSeconds(range.length());
    }

    /// Weighted by time, over the covered time alone. Must not be empty.
    double knownMean() const
    {
        // Rounding would push the mean of a constant just outside its own range. A ratio of totals may truly lie there.
        const double plain = integral / toSeconds(covered);
        const double inside = std::min(std::max(plain, min), max);
        return std::abs(inside - plain) > 1e-9 * std::abs(inside) + 1e-300 ? plain : inside;
    }

    std::optional<double> mean() const { return isEmpty() ? std::nullopt : std::optional(knownMean()); }
    bool operator==(const Tally&) const = default;
};

/// One sample in place of two that touch.
inline Sample join(Kind kind, const Sample& first, const Sample& second)
{
    Tally both = Tally::of(kind, first);
    both.join(Tally::of(kind, second));
    return {both.span, kind == Kind::Amount ? both.integral : both.knownMean()};
}

} // namespace countertop
