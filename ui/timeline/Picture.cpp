#include "ui/timeline/Picture.h"

#include "models/base/Error.h"
#include "ui/common/Theme.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

#include <map>

namespace countertop {
namespace {

constexpr qreal pngPixelRatio = 2;
constexpr int dotsPerInch = 96;

void writePng(const Picture& page, QIODevice& file)
{
    QImage image(page.size * pngPixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pngPixelRatio);
    image.setText("Title", page.title);
    page.paint(image);
    if (!image.save(&file, "PNG") && image.isNull())
        throw Error(Picture::tr("There is not enough memory for the picture; choose fewer counters."));
}

void writeSvg(const Picture& page, QIODevice& file)
{
    QBuffer drawn;
    QSvgGenerator svg;
    svg.setOutputDevice(&drawn);
    svg.setSize(page.size);
    svg.setViewBox(QRect(QPoint(), page.size));
    svg.setResolution(dotsPerInch);
    // Qt 6.4 writes the title as it is, and later versions escape it, so it keeps to what needs no escaping.
    svg.setTitle(QString(page.title).remove('<').remove('>').remove('&'));
    svg.setDescription("Countertop");
    page.paint(svg);
    // XML has no way to write these, and Qt passes them on.
    static const QRegularExpression forbidden(R"([^\P{Cc}\n]|[\x{FFFE}\x{FFFF}])");
    file.write(QString::fromUtf8(drawn.data()).replace(forbidden, QChar(QChar::ReplacementCharacter)).toUtf8());
}

void writePdf(const Picture& page, QIODevice& file)
{
    QPdfWriter pdf(&file);
    pdf.setTitle(page.title);
    pdf.setCreator("Countertop");
    pdf.setResolution(dotsPerInch);
    pdf.setPageSize(QPageSize(QSizeF(page.size) / dotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    page.paint(pdf);
}

} // namespace

QByteArray Picture::bytesFor(const QString& path) const
{
    static const std::map<QString, decltype(&writePng)> writers{
        {"png", &writePng}, {"svg", &writeSvg}, {"pdf", &writePdf}};
    const auto writer = writers.find(QFileInfo(path).suffix().toLower());
    if (writer == writers.end())
        throw UsageError(
            tr("Cannot tell what kind of picture %1 should be; end its name with .png, .svg or .pdf.").arg(path));
    QBuffer drawn;
    drawn.open(QIODevice::WriteOnly);
    writer->second(*this, drawn);
    return drawn.data();
}

void Picture::paintHeading(QPainter& painter, QSize size, const Theme& theme, const QString& title,
                           const QString& facts)
{
    painter.fillRect(QRect(QPoint(), size), theme.window);
    QRect row(margin + 2, 0, size.width() - 2 * margin - 4, headingHeight);
    painter.setFont(smallFont());
    const int roomForTitle =
        std::max(row.width() / 3, row.width() - painter.fontMetrics().horizontalAdvance(facts) - 24);
    painter.setFont(scaledFont(1.3, QFont::DemiBold));
    painter.setPen(theme.text);
    const QString shown = painter.fontMetrics().elidedText(title, Qt::ElideMiddle, roomForTitle);
    painter.drawText(row, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextSingleLine, shown);
    row.setLeft(row.left() + painter.fontMetrics().horizontalAdvance(shown) + 22);

    painter.setFont(smallFont());
    painter.setPen(theme.faintText);
    painter.drawText(row, Qt::AlignRight | Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(facts, Qt::ElideMiddle, row.width()));
}

SvgDrawing SvgDrawing::of(const Picture& picture)
{
    return {QString::fromUtf8(picture.bytesFor("drawing.svg")),
            QRect(QPoint(), picture.size) -
                QMargins(Picture::margin, Picture::headingHeight, Picture::margin, Picture::margin)};
}

} // namespace countertop
