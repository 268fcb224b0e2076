#include "ui/timeline/PlotExport.h"

#include "models/base/Error.h"
#include "models/base/Language.h"
#include "models/base/TimeText.h"
#include "models/base/Wording.h"
#include "models/dashboard/Dashboard.h"
#include "ui/timeline/PlotStack.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace countertop {
namespace {

constexpr int pictureWidth = 1280;
constexpr int pictureMargin = 16;
constexpr int headingHeight = 52;
constexpr int comfortablePlotHeight = 160;
constexpr int tallestPicture = 12'000;
constexpr qreal pngPixelRatio = 2;
constexpr int dotsPerInch = 96;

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
        m_stack.state().theme = &picture.theme;
        m_stack.setPlots(picture.plots);
        if (m_stack.minimumHeight() > tallestPicture)
            throw UsageError(tr("These are too many counters for one picture; choose fewer."));

        const Untranslated forFiles;
        const auto drawn = std::ranges::count_if(picture.plots, [](const Plot& plot) { return !plot.lanes.empty(); });
        m_plotsSize = {pictureWidth - 2 * pictureMargin,
                       m_stack.minimumHeight() + static_cast<int>(drawn) * comfortablePlotHeight / 2};
        m_stack.layOut(m_plotsSize);
        m_stack.setVisible({QPoint(), m_plotsSize});
        m_stack.refresh();
        m_stack.refreshReadouts();
    }

    QSize size() const
    {
        return {pictureWidth, headingHeight + m_plotsSize.height() + m_stack.footHeight() + pictureMargin};
    }

    void paint(QPaintDevice& device)
    {
        const Untranslated forFiles;
        AxesPainter axes;
        axes.paintOn(device, [&](QPainter& painter) {
            if (!m_picture.title.isEmpty()) {
                painter.fillRect(QRect(QPoint(), size()), m_picture.theme.window);
                paintHeading(painter);
            }
            painter.translate(pictureMargin, headingHeight);
            m_stack.paintBackdrop(painter, axes);
            m_stack.paintData(painter);
            m_stack.paintLegends(painter);
            m_stack.paintFoot(painter, m_plotsSize.height());
        });
    }

private:
    void paintHeading(QPainter& painter) const
    {
        const Session& session = m_view.session();
        QRect row(pictureMargin + 2, 0, m_plotsSize.width() - 4, headingHeight);
        painter.setFont(scaledFont(1.3, QFont::DemiBold));
        painter.setPen(m_picture.theme.text);
        const QString title = painter.fontMetrics().elidedText(m_picture.title, Qt::ElideMiddle, row.width() / 3);
        painter.drawText(row, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextSingleLine, title);
        row.setLeft(row.left() + painter.fontMetrics().horizontalAdvance(title) + 24);

        const QString facts =
            describe(session.catalogue()) + " · " + toDateTime(session.start().wallTime).toString("yyyy-MM-dd hh:mm");
        painter.setFont(smallFont());
        painter.setPen(m_picture.theme.faintText);
        painter.drawText(row, Qt::AlignRight | Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(facts, Qt::ElideMiddle, row.width()));
    }

    const PlotPicture& m_picture;
    Viewport m_view;
    PlotStack m_stack;
    QSize m_plotsSize;
};

void writePng(PicturePage& page, const QString& title, QIODevice& file)
{
    QImage image(page.size() * pngPixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pngPixelRatio);
    image.setText("Title", title);
    page.paint(image);
    if (!image.save(&file, "PNG") && image.isNull())
        throw Error(PicturePage::tr("There is not enough memory for the picture; choose fewer counters."));
}

void writeSvg(PicturePage& page, const QString& title, QIODevice& file)
{
    QSvgGenerator svg;
    svg.setOutputDevice(&file);
    svg.setSize(page.size());
    svg.setViewBox(QRect(QPoint(), page.size()));
    svg.setResolution(dotsPerInch);
    // Qt 6.4 writes the title as it is, and later versions escape it, so it keeps to what needs no escaping.
    svg.setTitle(QString(title).remove('<').remove('>').remove('&'));
    svg.setDescription("Countertop");
    page.paint(svg);
}

void writePdf(PicturePage& page, const QString& title, QIODevice& file)
{
    QPdfWriter pdf(&file);
    pdf.setTitle(title);
    pdf.setCreator("Countertop");
    pdf.setResolution(dotsPerInch);
    pdf.setPageSize(QPageSize(QSizeF(page.size()) / dotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    page.paint(pdf);
}

} // namespace

void readAheadForPicture(const Session& session, const Selection& counters, TimeRange range)
{
    for (const CounterIndex counter : counters) {
        session.tally(counter, range);
        session.outline(counter, range, std::max<Duration>(range.length() / pictureWidth, 1ns));
    }
}

QByteArray drawPlotsFor(const QString& path, const Session& session, const PlotPicture& picture, SeriesColours& colours)
{
    static const std::map<QString, decltype(&writePng)> writers{
        {"png", &writePng}, {"svg", &writeSvg}, {"pdf", &writePdf}};
    const auto writer = writers.find(QFileInfo(path).suffix().toLower());
    if (writer == writers.end())
        throw UsageError(
            PicturePage::tr("Cannot tell what kind of picture %1 should be; end its name with .png, .svg or .pdf.")
                .arg(path));

    PicturePage page(session, picture, colours); // NOLINT(misc-const-correctness): the writer changes it
    const bool isSimulated = session.catalogue().isSimulated();
    const QString title = isSimulated ? picture.title + " (simulated)" : picture.title;
    QBuffer drawn;
    drawn.open(QIODevice::WriteOnly);
    writer->second(page, title, drawn);
    return drawn.data();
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
    QBuffer svg;
    writeSvg(page, {}, svg);
    return {QString::fromUtf8(svg.data()),
            QRect(QPoint(), page.size()) - QMargins(pictureMargin, headingHeight, pictureMargin, pictureMargin)};
}

} // namespace countertop
