#pragma once

#include "ui/timeline/LaneView.h"

#include <QCoreApplication>

namespace countertop {

/// The one time axis under all plots.
class TimeRuler {
    Q_DECLARE_TR_FUNCTIONS(countertop::TimeRuler)

public:
    struct Tick {
        double x = 0;
        QString label;

        bool operator==(const Tick&) const = default;
    };

    static int height();
    static std::vector<Tick> ticks(const TimelineState& state);
    static QString labelAt(const TimelineState& state, double x);

    /// With the crosshair's time, in place of the labels that it would touch.
    static void paint(QPainter& painter, const TimelineState& state, std::span<const Tick> ticks, int top);
};

} // namespace countertop
