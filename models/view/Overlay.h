#pragma once

#include "models/compare/Comparison.h"
#include "models/view/PlotPlan.h"

#include <stop_token>

namespace countertop {

/// A part of one side to lay over the other, and the moment in it that the two share.
struct Alignment {
    QString name;
    Timestamp time;
    TimeRange shown;
};

/// Never empty, and the one to begin with comes first: of a session its start and then its markers, and of repeated
/// runs the one of median length and then each.
std::vector<Alignment> alignmentsOf(const Candidate& candidate);

/// Both sides of a comparison as the counters of one session, which any timeline can draw.
struct Overlay {
    Session session;
    /// One for each counter, with A's curve and then B's.
    std::vector<Plot> plots;
    QStringList ids; ///< Of those counters.
    QString caption; ///< Where the two are aligned.

    /// More than some 200,000 samples of a counter are joined, with their means kept. Once `stop` is requested, the
    /// rest is left out.
    static Overlay of(const Comparison& comparison, const Alignment& a, const Alignment& b,
                      const std::stop_token& stop = {});
    /// Words the titles and the caption anew, after a comparison of the same two sides.
    void label(const Comparison& comparison, const Alignment& a, const Alignment& b);
};

} // namespace countertop
