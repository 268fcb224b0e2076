#pragma once

#include "models/dashboard/AxisChoice.h"
#include "models/document/Queries.h"

#include <QString>

namespace countertop {

/// Counters that share one axis.
struct Lane {
    enum class Style : std::uint8_t {
        Curves,
        LoadCurves, ///< Always from 0 to 100 %.
        HeatMap,    ///< A row for each counter.
        States,
        Spans, ///< Of all threads; it has no counters.
    };

    Style style = Style::Curves;
    Measure measure;
    Selection counters; ///< With the limits of any of them last.
    Selection stacked;  ///< Those that are drawn on top of each other, bottom one first.

    AxisChoice axis;

    bool operator==(const Lane&) const = default;
};

/// Lanes under one title. Without lanes, it is one line that says why.
struct Plot {
    QString title;
    std::vector<Lane> lanes;
    std::optional<Source> unavailable; ///< A source that would add to this plot if it could be read.
    QString note;
    bool canStack = false;
    std::string host;      ///< Each machine has plots of its own.
    Selection withoutLane; ///< The throttle reasons that have not occurred.

    bool isOfSpans() const { return !lanes.empty() && lanes.front().style == Lane::Style::Spans; }

    bool operator==(const Plot&) const = default;
};

enum class MissingPlots : std::uint8_t {
    Omit,
    ExplainPower, ///< For a recording, whose gaps can no longer be mended. Its reader still asks where the joules are.
    Explain,
};
enum class PowerParts : bool { Lines, Stacked };

/// First come the plots of the session's dashboard. It arranges counters so that none flattens another: a lane has one
/// unit and one order of magnitude.
std::vector<Plot> planPlots(const Queries& queries, const Selection& shown, MissingPlots missing,
                            PowerParts parts = PowerParts::Lines);

/// The dashboard's for the first of them that has one. Without a choice, a current that is sampled over a thousand
/// times a second is logarithmic: it is a small device's, whose sleep would lie on zero.
AxisChoice axisFor(const Queries& queries, const Selection& counters);
/// For all that are curves.
void makeLogarithmic(std::vector<Plot>& plots);

/// What a saved session shows without a dashboard: everything, unless that is more than anyone would scroll through.
/// Of a log, what its import has chosen.
Selection shownByDefault(const Session& session);
/// What its dashboard arranges, or else the default.
Selection initiallyShown(const Session& session);

} // namespace countertop
