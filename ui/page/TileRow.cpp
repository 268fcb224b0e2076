#include "ui/page/TileRow.h"

#include "models/base/Wording.h"
#include "models/view/Tile.h"
#include "ui/common/Boxes.h"
#include "ui/common/Descriptions.h"
#include "ui/common/Lettering.h"
#include "ui/common/ToolTip.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace countertop {
namespace {

constexpr int tileGap = 8;
constexpr int tilePadding = 14;
constexpr double bigNumberScale = 1.85;

} // namespace

TileRow::TileRow(const Viewport& view, SeriesColours& colours, QWidget* parent)
    : QWidget(parent)
    , m_view(view)
    , m_colours(colours)
{
    describeOnDemand(*this, QAccessible::StaticText, [this] { return description(); });
    setAccessibleName(tr("Headline figures"));
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(&view, &Viewport::changed, this, [this] {
        if (!m_view.isFollowing())
            update();
    });
    connect(&view, &Viewport::selectionChanged, this, qOverload<>(&QWidget::update));
}

void TileRow::setCounters(Selection counters)
{
    m_counters = std::move(counters);
    setVisible(!m_counters.empty());
    update();
}

QSize TileRow::sizeHint() const
{
    return {0, 5 * scaledFont(1).pixelSize() + 20};
}

std::size_t TileRow::fittingTiles() const
{
    const int narrowest = 13 * scaledFont(1).pixelSize();
    return std::min<std::size_t>(m_counters.size(), std::max(1, (width() + tileGap) / (narrowest + tileGap)));
}

QRect TileRow::tileRect(std::size_t tile) const
{
    const auto leftOf = [this](std::size_t at) { return static_cast<int>(at * (width() + tileGap) / fittingTiles()); };
    return {leftOf(tile), 0, leftOf(tile + 1) - tileGap - leftOf(tile), height()};
}

bool TileRow::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    for (std::size_t tile = 0; tile < fittingTiles(); ++tile) {
        if (tileRect(tile).contains(help->pos())) {
            const Counter& counter = m_view.session().catalogue()[m_counters[tile]];
            const QString figures = Tile::of(m_view, m_counters[tile]).text();
            QToolTip::showText(help->globalPos(), plainToolTip({translated(counter.description), figures}), this,
                               tileRect(tile));
        }
    }
    return true;
}

void TileRow::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t tile = 0; tile < fittingTiles(); ++tile)
        paintTile(painter, tileRect(tile), m_counters[tile]);
}

void TileRow::paintTile(QPainter& painter, const QRect& rect, CounterIndex index)
{
    const Theme& theme = Theme::current();
    const Catalogue& catalogue = m_view.session().catalogue();
    const Counter& counter = catalogue[index];
    const Tile tile = Tile::of(m_view, index);
    const int em = scaledFont(1).pixelSize();
    const int right = rect.right() - tilePadding + 4;
    const auto write = [&](int x, int baseline, const QString& text, const QFont& font, const QColor& colour) {
        const Lettering fitted(text, font, right - x, Qt::ElideRight);
        painter.setPen(colour);
        fitted.draw(painter, x, baseline);
        return x + fitted.width();
    };

    paintBox(painter, rect, 8, theme.card, theme.border);

    const int left = rect.left() + tilePadding;
    const int nameLine = 10 + em;
    const QColor colour = m_colours.of(counter, theme);
    paintBox(painter, {left, nameLine - qRound(em * 0.36) - 4, 8, 8}, 2, colour, colour);
    write(left + 15, nameLine, tile.name, scaledFont(1), theme.faintText);

    const int numberLine = nameLine + 2 * em + 4;
    int x = write(left, numberLine, tile.value.number, scaledFont(bigNumberScale, QFont::DemiBold), theme.text);
    x = write(x + 4, numberLine, tile.value.unit, scaledFont(1.1), theme.text);
    for (qsizetype line = 0; line < tile.meaning.size(); ++line)
        write(x + 7, numberLine - static_cast<int>(tile.meaning.size() - 1 - line) * qRound(em * 0.88),
              tile.meaning[line], scaledFont(0.8), theme.faintText);

    x = left;
    const int captionLine = rect.bottom() - 10;
    if (catalogue.machineOf(counter.host).simulated)
        x = write(x, captionLine, tr("Simulated"), scaledFont(0.9, QFont::DemiBold), theme.warning) + 8;
    // A number that was cut would read as another.
    QStringList parts = tile.details;
    while (!parts.isEmpty() && x + Lettering(parts.join(" · "), smallFont()).width() >= right)
        parts.removeLast();
    write(x, captionLine, parts.join(" · "), smallFont(), theme.faintText);
}

QStringList TileRow::description() const
{
    const Session& session = m_view.session();
    QStringList tiles;
    for (const CounterIndex index : m_counters) {
        const Counter& counter = session.catalogue()[index];
        tiles << Tile::of(m_view, index).text();
        if (session.catalogue().machineOf(counter.host).simulated)
            tiles.last() += " · " + tr("Simulated");
    }
    return tiles;
}

} // namespace countertop
