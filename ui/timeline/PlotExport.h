#pragma once

#include "models/file/PendingFile.h"
#include "models/view/PlotPlan.h"
#include "ui/theme/SeriesColours.h"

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

} // namespace countertop
