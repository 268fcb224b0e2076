#pragma once

#include "models/session/Session.h"

#include <stop_token>

namespace countertop {

/// One counter against another. A point is the mean of both over one sample of the slower, or over several in a row
/// where there would be too many.
struct Scatter {
    static constexpr std::int64_t mostPoints = 5000;

    struct Point {
        TimeRange span;
        double x = 0;
        double y = 0;
    };

    /// By least squares, weighted by time.
    struct Line {
        double slope = 0;
        double intercept = 0;
        double correlation = 0;

        double at(double x) const { return intercept + slope * x; }
    };

    Counter across;
    Counter up;
    Timestamp start; ///< Of the session.
    bool isSimulated = false;
    std::vector<Point> points;
    Tally xs; ///< Of the points.
    Tally ys;
    std::optional<Line> line; ///< None unless both vary.

    static Scatter of(const Session& session, CounterIndex across, CounterIndex up, TimeRange range,
                      const std::stop_token& stop = {});

    Duration meanWindow() const { return xs.covered / std::max<std::int64_t>(xs.samples, 1); }
    QString spreadsheet() const;
};

} // namespace countertop
