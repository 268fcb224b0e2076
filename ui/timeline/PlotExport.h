#pragma once

#include "models/storage/PendingFile.h"
#include "models/view/PlotPlan.h"
#include "ui/common/SeriesColours.h"
#include "ui/timeline/Picture.h"

#include <QRect>

namespace countertop {

struct PlotPicture {
    QString title;
    std::vector<Plot> plots;
    TimeRange range;
    const Theme& theme;
    std::optional<TimeRange> selection;
    bool showsTimeOfDay = false;
};

/// On any thread, so that drawing, which only the window's can do, finds the samples in memory.
void readAheadForPicture(const Session& session, const Selection& counters, TimeRange range);

/// Draws the plots as the window does, as PNG, SVG or PDF according to the path's ending. Throws Error.
QByteArray drawPlotsFor(const QString& path, const Session& session, const PlotPicture& picture,
                        SeriesColours& colours);

/// Also writes the file.
void exportPlots(const Session& session, const PlotPicture& picture, SeriesColours& colours, const QString& path,
                 Overwrite overwrite);

/// For a page that has a heading of its own, and so wants no title. Throws Error.
SvgDrawing drawPlotsAsSvg(const Session& session, const PlotPicture& picture, SeriesColours& colours);

} // namespace countertop
