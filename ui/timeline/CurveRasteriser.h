#pragma once

#include "ui/timeline/Curve.h"
#include "ui/timeline/CurveSpans.h"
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
    void draw(int firstColumn, int endColumn);
    void fill(const Curve& curve, const CurveSpans& spans, const Strip& strip);

    SlidingImage m_canvas;
    std::vector<Curve> m_curves;
    QRect m_area;
    double m_baseline = 0;
};

} // namespace countertop
