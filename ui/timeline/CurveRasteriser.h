#pragma once

#include "ui/timeline/Trace.h"

#include <QImage>

class QPainter;

namespace countertop {

struct Curve {
    enum class Style : std::uint8_t {
        Line,
        Shaded, ///< With a faint fill down to the baseline.
        Layer,  ///< With a stronger fill, which covers those of the curves before it.
        Dashed,
    };

    std::vector<TraceRun> runs;
    QColor colour;
    Style style = Style::Shaded;
};

/// Draws curves. Because they only ever go right, each pixel column is
/// one vertical span, which is many times cheaper than QPainter's wide antialiased pen.
class CurveRasteriser {
public:
    /// Returns an image of `area`, which the curves' coordinates are in.
    const QImage& render(std::span<const Curve> curves, const QRect& area, double baseline, qreal pixelRatio);

    const QImage& image() const { return m_image; }

private:
    struct Span {
        float top;
        float bottom;
    };
    using Edge = double TracePoint::*;

    void collectSpans(std::span<const TraceRun> runs, Edge top, Edge bottom);
    void fill(const Curve& curve, double baseline);
    void stroke(const QColor& colour, bool isDashed = false);

    QImage m_image;
    QPointF m_origin;
    std::vector<Span> m_spans; ///< Several for each pixel column, which smooths steep lines.
};

/// The same picture as lines and polygons, for SVG and PDF.
void drawVectorCurves(QPainter& painter, std::span<const Curve> curves, double baseline, const QColor& background);

} // namespace countertop
