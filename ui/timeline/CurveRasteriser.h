#pragma once

#include "ui/timeline/Curve.h"
#include "ui/timeline/SlidingImage.h"

namespace countertop {

/// Draws curves. Because they only ever go right, each pixel column is one vertical span, which is many times cheaper
/// than QPainter's wide antialiased pen.
class CurveRasteriser {
public:
    /// Returns an image of `area`, which the curves' coordinates are in. If time has `scrolled` by whole device pixels
    /// since the last call, it draws only the columns in which the curves differ from those.
    const QImage& render(std::vector<Curve> curves, const QRect& area, double baseline, qreal pixelRatio,
                         std::optional<int> scrolled = {});

    const QImage& image() const { return m_canvas.image(); }

private:
    struct Span {
        float top;
        float bottom;
    };
    struct Columns {
        int begin = 0;
        int end = 0;
    };
    using Edge = double TracePoint::*;

    int penReach() const;
    void draw(Columns columns);
    void collectSpans(std::span<const TraceRun> runs, Edge top, Edge bottom, Columns columns);
    void fill(const Curve& curve, Columns columns);
    void stroke(const QColor& colour, bool isDashed, Columns columns);

    SlidingImage m_canvas;
    std::vector<Curve> m_curves;
    QRect m_area;
    double m_baseline = 0;
    // Of the spans. There are several for each pixel column, which smooths steep lines.
    std::vector<float> m_tops;
    std::vector<float> m_bottoms;
};

} // namespace countertop
