#include "ui/timeline/LaneView.h"

#include "models/base/Quantity.h"
#include "ui/common/Boxes.h"
#include "ui/common/Lettering.h"
#include "ui/timeline/CurveLane.h"
#include "ui/timeline/HeatMapLane.h"
#include "ui/timeline/SpanLane.h"
#include "ui/timeline/StateLane.h"

#include <QPainter>

namespace countertop {

std::unique_ptr<LaneView> LaneView::create(const TimelineState& state, Lane lane)
{
    if (lane.style == Lane::Style::HeatMap)
        return std::make_unique<HeatMapLane>(state, std::move(lane));
    if (lane.style == Lane::Style::States)
        return std::make_unique<StateLane>(state, std::move(lane));
    if (lane.style == Lane::Style::Spans)
        return std::make_unique<SpanLane>(state, std::move(lane));
    return std::make_unique<CurveLane>(state, lane);
}

LaneView::LaneView(const TimelineState& state, Lane lane)
    : m_state(state)
    , m_lane(std::move(lane))
{
}

void LaneView::place(const QRect& area, const QRect& legend)
{
    m_area = area;
    m_legend = legend;
}

void LaneView::takeIn(OrPending<Outline>& answer, Outline& shown)
{
    if (answer) {
        shown = std::move(*answer);
        return;
    }
    m_isPending = true;
    for (Tally& piece : shown)
        piece.span = piece.span.overlap(m_state.time.range);
    std::erase_if(shown, [](const Tally& piece) { return piece.span.isEmpty(); });
}

QString LaneView::formatFigure(const OrPending<Tally>& samples) const
{
    return samples ? formatValue(samples->mean(), m_lane.measure) : pendingSign;
}

int LaneView::legendRowHeight()
{
    return scaledFont(1).pixelSize() + 8;
}

QRect LaneView::legendRow(std::size_t row) const
{
    const int height = legendRowHeight();
    return {m_legend.left(), m_legend.top() - 4 + static_cast<int>(row) * height, m_legend.width(), height};
}

QRect LaneView::rowOf(CounterIndex counter) const
{
    const auto row = static_cast<int>(std::ranges::find(m_lane.counters, counter) - m_lane.counters.begin());
    if (m_lane.style != Lane::Style::HeatMap)
        return legendRow(row);
    const auto rows = static_cast<int>(m_lane.counters.size());
    return {m_area.left(), m_area.top() + (m_area.height() * row + rows - 1) / rows, m_area.width(),
            std::max(m_area.height() / rows, 1)};
}

OrPending<Tally> LaneView::readingOf(CounterIndex counter) const
{
    return m_state.pointer ? tallyUnderPointer(counter) : m_state.viewport.readout(counter);
}

void LaneView::paintSwatch(QPainter& painter, std::size_t row, const QColor& colour, bool isFilled) const
{
    const QRect rect = legendRow(row);
    paintBox(painter, {rect.left(), rect.top() + rect.height() / 2 - 4, 8, 8}, 2,
             isFilled ? colour : QColor(Qt::transparent), colour);
}

int LaneView::roomForName(const QRect& row, const QString& value)
{
    // Room for the widest value, so that a long name is not cut anew with each reading.
    const QFont font = scaledFont(1, QFont::DemiBold);
    return row.width() - std::max(Lettering("88.8 M/s", font).width(), Lettering(value, font).width()) - 4;
}

void LaneView::paintLegendText(QPainter& painter, const QRect& row, const QString& name, const QString& value,
                               bool isDimmed) const
{
    const QFont valueFont = scaledFont(1, QFont::DemiBold);
    const Lettering figure(value, valueFont);
    painter.setPen(isDimmed ? m_state.theme->faintText : m_state.theme->text);
    figure.draw(painter, row, Qt::AlignRight);

    painter.setPen(isDimmed ? withAlpha(m_state.theme->faintText, 0.6F) : m_state.theme->faintText);
    Lettering(name, scaledFont(1), roomForName(row, value), Qt::ElideMiddle).draw(painter, row, Qt::AlignLeft);
}

OrPending<Tally> LaneView::tallyUnderPointer(CounterIndex counter) const
{
    const double x = m_state.pointer.value_or(QPointF()).x();
    const Timestamp middle = m_state.time.timeAt(x + 0.5);
    const OrPending<Tally> pixel =
        m_state.queries().tally(counter, {m_state.time.timeAt(x), m_state.time.timeAt(x + 1)});
    return !pixel || pixel->samples > 2 ? pixel : m_state.queries().tally(counter, {middle, middle + 1ns});
}

void LaneView::paintBubble(QPainter& painter, QPointF at, const QString& text) const
{
    painter.setFont(smallFont());
    QRectF box(QPointF(), QSizeF(painter.fontMetrics().size(Qt::TextSingleLine, text)) + QSizeF(16, 8));
    box.moveBottomLeft(at + QPointF(12, -6));
    if (box.right() > m_area.right())
        box.moveRight(at.x() - 12);
    box.moveTop(std::max(box.top(), m_area.top() - 6.0));

    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(m_state.theme->text, 0.92F));
    painter.drawRoundedRect(box, 5, 5);
    painter.setPen(m_state.theme->card);
    painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine, text);
}

} // namespace countertop
