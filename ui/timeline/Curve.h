#pragma once

#include "ui/timeline/Trace.h"

#include <QColor>

namespace countertop {

struct Curve {
    enum class Style : std::uint8_t {
        Line,
        Shaded, ///< With a faint fill down to the baseline.
        Layer,  ///< With a stronger fill, which covers those of the curves before it.
        Dashed,
    };

    static constexpr double penWidth = 1.6;
    static constexpr float extremesAlpha = 0.45F;
    static constexpr float fillAlphaAtTop = 0.22F;
    static constexpr float fillAlphaAtBottom = 0.05F;
    static constexpr float layerAlpha = 0.4F;

    std::vector<TraceRun> runs;
    QColor colour;
    Style style = Style::Shaded;

    bool isFilled() const { return style == Style::Shaded || style == Style::Layer; }

    /// Whether the band between the samples' extremes shows from under the line.
    bool hasExtremes() const
    {
        return std::ranges::any_of(runs, [](const TraceRun& run) {
            return std::ranges::any_of(run, [](const TracePoint& point) { return point.bottom - point.top > 1; });
        });
    }
};

} // namespace countertop
