#pragma once

#include "ui/timeline/CurveSpans.h"
#include "ui/timeline/SlidingImage.h"

namespace countertop {

/// Strokes curves within one strip of an image, with smooth edges.
class RoundPen {
public:
    RoundPen(SlidingImage& canvas, const Strip& strip);

    /// In spans, to each side.
    static int reachAt(qreal pixelRatio);

    void stroke(const CurveSpans& spans, CurveSpans::Of what, const QColor& colour, bool isDashed) const;

private:
    void strokeColumns(const CurveSpans& spans, CurveSpans::Of what, const QColor& colour, bool isDashed) const;

    SlidingImage* m_canvas;
    Strip m_strip;
    std::vector<CurveSpans::Height> m_outline; ///< Half its height at each span within reach, from left to right.
};

} // namespace countertop
