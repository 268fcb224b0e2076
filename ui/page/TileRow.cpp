#include "ui/page/TileRow.h"

#include "models/base/Quantity.h"
#include "models/base/Wording.h"
#include "models/session/Reading.h"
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
    const int narrowest = 12 * scaledFont(1).pixelSize();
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
            const QString inView = tr("In view: %1").arg(caption(m_counters[tile], m_view.readout(m_counters[tile])));
            QToolTip::showText(help->globalPos(), plainToolTip({translated(counter.description), inView}), this,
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
    write(left + 15, nameLine, onMachine(shownName(counter), catalogue, counter.host), scaledFont(1), theme.faintText);

    const int numberLine = nameLine + 2 * em + 4;
    const OrPending<Tally> readout = m_view.readout(index);
    Quantity value = readout ? toQuantity(readout->mean(), counter.plotted()) : Quantity{pendingSign, {}};
    if (readout && m_view.queries().isEstimate(index, readout->span))
        value.number.prepend(estimateSign);
    int x = write(left, numberLine, value.number, scaledFont(bigNumberScale, QFont::DemiBold), theme.text);
    x = write(x + 4, numberLine, value.unit, scaledFont(1.1), theme.text);
    if (!m_view.isFollowing() && !value.unit.isEmpty())
        write(x + 6, numberLine, tr("mean"), smallFont(), theme.faintText);

    x = left;
    const int captionLine = rect.bottom() - 10;
    if (catalogue.machineOf(counter.host).simulated)
        x = write(x, captionLine, tr("Simulated"), scaledFont(0.9, QFont::DemiBold), theme.warning) + 8;
    // A number that was cut would read as another.
    QStringList parts = caption(index, readout).split(" · ");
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
        const OrPending<Tally> readout = m_view.readout(index);
        tiles << QStringList{onMachine(shownName(counter), session.catalogue(), counter.host),
                             m_view.queries().format(index, readout), caption(index, readout)}
                     .join(" · ");
        if (session.catalogue().machineOf(counter.host).simulated)
            tiles.last() += " · " + tr("Simulated");
    }
    return tiles;
}

QString TileRow::caption(CounterIndex index, const OrPending<Tally>& readout) const
{
    const Session& session = m_view.session();
    const Counter& counter = session.catalogue()[index];
    const TimeRange range = m_view.range().overlap(session.range());
    const OrPending<Tally> answer = m_view.isFollowing() ? m_view.queries().tally(index, range) : readout;
    if (!answer)
        return tr("reading");
    const Tally& inView = *answer;
    if (inView.isEmpty())
        return tr("no samples");

    QStringList parts;
    if (m_view.queries().isEstimate(index, range))
        parts << tr("estimate");
    // Live, the newest interval is always still open.
    if (const double covered = 100 * inView.shareOf(range); covered < 98.5 && !m_view.isFollowing())
        parts << tr("%1 % covered").arg(qRound(covered));
    if (const auto total = counter.total(); total && !m_view.isFollowing())
        parts << tr("total %1").arg(formatValue(inView.integral, *total));
    parts << tr("peak %1").arg(formatValue(inView.max, counter.plotted()));
    return parts.join(" · ");
}

} // namespace countertop
