#pragma once

#include "models/file/PendingFile.h"
#include "models/view/PlotPlan.h"
#include "ui/theme/SeriesColours.h"

#include <QRect>

namespace countertop {

struct PlotPicture {
    QString title;
    std::vector<Plot> plots;
    TimeRange range;
    const Theme& theme;
};

/// Draws the plots as the window does, into a PNG, SVG or PDF file according to the path's ending. Throws Error.
void exportPlots(const Session& session, const PlotPicture& picture, SeriesColours& colours, const QString& path,
                 Overwrite overwrite);

struct SvgDrawing {
    QString text;
    QRect plots; ///< The part without heading and margins.
};

/// For a page that has a heading of its own, and so wants no title. Throws Error.
SvgDrawing drawPlotsAsSvg(const Session& session, const PlotPicture& picture, SeriesColours& colours);

} // namespace countertop
