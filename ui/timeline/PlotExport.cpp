#include "ui/timeline/PlotExport.h"

#include "models/base/Error.h"
#include "models/base/Language.h"
#include "models/base/TimeText.h"
#include "models/base/Wording.h"
#include "models/dashboard/Dashboard.h"
#include "ui/timeline/PlotStack.h"

#include <QPainter>

namespace countertop {
namespace {

constexpr int comfortablePlotHeight = 160;
constexpr int tallestPicture = 12'000;

/// A heading, the plots and the ruler on one page.
class PicturePage {
    Q_DECLARE_TR_FUNCTIONS(countertop::PicturePage)

public:
    PicturePage(const Session& session, const PlotPicture& picture, SeriesColours& colours)
        : m_picture(picture)
        , m_view(session, Viewport::Mode::Saved)
        , m_stack(m_view, colours)
    {
        m_view.show(picture.range.overlap(session.range()));
        m_view.select(picture.selection.value_or(TimeRange()));
        m_view.setShowsTimeOfDay(picture.showsTimeOfDay);
        m_stack.state().theme = &picture.theme;
        m_stack.setPlots(picture.plots);
        if (m_stack.minimumHeight() > tallestPicture)
            throw UsageError(tr("These are too many counters for one picture; choose fewer."));

        const Untranslated forFiles;
        const auto drawn = std::ranges::count_if(picture.plots, [](const Plot& plot) { return !plot.lanes.empty(); });
        m_plotsSize = {Picture::width - 2 * Picture::margin,
                       m_stack.minimumHeight() + static_cast<int>(drawn) * comfortablePlotHeight / 2};
        m_stack.layOut(m_plotsSize);
        m_stack.setVisible({QPoint(), m_plotsSize});
        m_stack.refresh();
        m_stack.refreshReadouts();
    }

    Picture as(const QString& title)
    {
        return {title, size(), [this](QPaintDevice& device) { paint(device); }};
    }

private:
    QSize size() const
    {
        return {Picture::width, Picture::headingHeight + m_plotsSize.height() + m_stack.footHeight() + Picture::margin};
    }

    QString selectionText() const
    {
        const std::optional<TimeRange> selection = m_view.selection();
        if (!selection)
            return {};
        const TimeNotation notation = m_view.notation();
        const Duration resolution = TimeNotation::resolutionFor(selection->length());
        return QString("Selected: %1 to %2 (%3) · ")
            .arg(notation.text(selection->begin, resolution), notation.text(selection->end, resolution),
                 formatLength(selection->length()));
    }

    void paint(QPaintDevice& device)
    {
        const Untranslated forFiles;
        AxesPainter axes;
        axes.paintOn(device, [&](QPainter& painter) {
            const Session& session = m_view.session();
            if (!m_picture.title.isEmpty()) {
                Picture::paintHeading(painter, size(), m_picture.theme, m_picture.title,
                                      selectionText() + describe(session.catalogue()) + " · " +
                                          toDateTime(session.start().wallTime).toString("yyyy-MM-dd hh:mm"));
            }
            painter.translate(Picture::margin, Picture::headingHeight);
            m_stack.paintBackdrop(painter, axes);
            m_stack.paintData(painter);
            m_stack.paintLegends(painter);
            if (const std::optional<TimeRange> selection = m_view.selection())
                m_stack.paintBand(painter, *selection, true);
            m_stack.paintFoot(painter, m_plotsSize.height());
        });
    }

    const PlotPicture& m_picture;
    Viewport m_view;
    PlotStack m_stack;
    QSize m_plotsSize;
};

} // namespace

void readAheadForPicture(const Session& session, const Selection& counters, TimeRange range)
{
    Queries(session).spanRows(range, std::max<Duration>(range.length() / Picture::width, 1ns));
    for (const CounterIndex counter : counters) {
        session.tally(counter, range);
        session.outline(counter, range, std::max<Duration>(range.length() / Picture::width, 1ns));
    }
}

QByteArray drawPlotsFor(const QString& path, const Session& session, const PlotPicture& picture, SeriesColours& colours)
{
    PicturePage page(session, picture, colours);
    return page.as(session.catalogue().isSimulated() ? picture.title + " (simulated)" : picture.title).bytesFor(path);
}

void exportPlots(const Session& session, const PlotPicture& picture, SeriesColours& colours, const QString& path,
                 Overwrite overwrite)
{
    colours.choose(Dashboard::looksOf(session).colours);
    writeWholeFile(path, drawPlotsFor(path, session, picture, colours), overwrite);
}

SvgDrawing drawPlotsAsSvg(const Session& session, const PlotPicture& picture, SeriesColours& colours)
{
    PicturePage page(session, picture, colours);
    return SvgDrawing::of(page.as({}));
}

} // namespace countertop
