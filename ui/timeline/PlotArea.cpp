#include "ui/timeline/PlotArea.h"

#include "models/text/Wording.h"
#include "ui/theme/ToolTip.h"
#include "ui/timeline/MarkerLines.h"

#include <QApplication>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>
#include <QWheelEvent>

#include <cmath>

namespace countertop {

PlotArea::PlotArea(Viewport& view, SeriesColours& colours, QWidget* parent)
    : QAbstractScrollArea(parent)
    , m_view(view)
    , m_stack(view, colours)
{
    setAccessibleName(tr("Timeline"));
    setFrameShape(QFrame::NoFrame);
    // Always there, though invisible when idle, so that the plots keep their width.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalScrollBar()->setSingleStep(24);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    m_stack.state().theme = &Theme::current();
    m_stack.state().isInteractive = true;

    connect(&view, &Viewport::changed, this, [this] {
        refresh();
        if (!m_view.isFollowing())
            refreshReadouts();
    });
    connect(&view, &Viewport::followingChanged, this, &PlotArea::redrawAll);
}

void PlotArea::setPlots(std::vector<Plot> plots)
{
    if (m_stack.setPlots(std::move(plots)))
        layOut();
}

void PlotArea::reveal(CounterIndex counter)
{
    if (const std::optional<QRect> card = m_stack.cardOf(counter)) {
        const int top = verticalScrollBar()->value();
        verticalScrollBar()->setValue(std::min(card->top(), std::max(top, card->bottom() + 1 - plotsHeight())));
    }
}

void PlotArea::refreshReadouts()
{
    if (!isVisible())
        return;
    m_stack.refreshReadouts();
    viewport()->update(m_stack.legendLeft() - 2, 0, viewport()->width(), plotsHeight());
}

int PlotArea::plotsHeight() const
{
    return viewport()->height() - TimeRuler::height();
}

QPoint PlotArea::inStack(QPointF point) const
{
    return point.toPoint() + QPoint(0, verticalScrollBar()->value());
}

void PlotArea::layOut()
{
    const int height = std::max(plotsHeight(), m_stack.minimumHeight());
    m_stack.layOut({viewport()->width(), height});
    verticalScrollBar()->setRange(0, height - plotsHeight());
    verticalScrollBar()->setPageStep(plotsHeight());
    verticalScrollBar()->setEnabled(height > plotsHeight());
    redrawAll();
    emit laidOut();
}

void PlotArea::refresh()
{
    if (!isVisible())
        return;
    if (m_stack.refresh())
        m_backdrop = {};
    if (m_backdrop.isNull() || m_stack.state().pointer) {
        viewport()->update();
        return;
    }
    for (const QRect& lane : m_stack.laneAreas())
        viewport()->update(lane.translated(0, -verticalScrollBar()->value()).adjusted(0, -2, 0, 2));
}

void PlotArea::redrawAll()
{
    m_backdrop = {};
    m_stack.setVisible({inStack({}), QSize(viewport()->width(), plotsHeight())});
    refresh();
    refreshReadouts();
}

void PlotArea::renderBackdrop()
{
    const Theme& theme = *m_stack.state().theme;
    m_backdrop = QPixmap(viewport()->size() * devicePixelRatio());
    m_backdrop.setDevicePixelRatio(devicePixelRatio());
    m_backdrop.fill(theme.window);
    m_axes.paintOn(m_backdrop, [&](QPainter& painter) {
        painter.translate(-inStack({}));
        m_stack.paintBackdrop(painter, m_axes);
        painter.resetTransform();
        painter.fillRect(0, plotsHeight(), viewport()->width(), TimeRuler::height(), theme.window);

        if (std::ranges::all_of(m_stack.plots(), [](const Plot& plot) { return plot.lanes.empty(); })) {
            painter.setPen(theme.faintText);
            painter.setFont(scaledFont(1.1));
            painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("Tick a counter in the list to plot it."));
        }
    });
}

void PlotArea::paintEvent(QPaintEvent* event)
{
    if (!m_backdrop.isNull() && m_backdrop.devicePixelRatio() != devicePixelRatio())
        redrawAll();
    if (m_backdrop.isNull())
        renderBackdrop();

    QPainter painter(viewport());
    painter.drawPixmap(0, 0, m_backdrop);
    painter.setRenderHint(QPainter::Antialiasing);
    if (event->rect().bottom() >= plotsHeight())
        TimeRuler::paint(painter, m_stack.state(), m_stack.timeTicks(), plotsHeight());

    painter.setClipRect(0, 0, viewport()->width(), plotsHeight());
    painter.translate(-inStack({}));
    if (event->rect().left() < m_stack.legendLeft() - 2)
        m_stack.paintData(painter);
    if (event->rect().right() >= m_stack.legendLeft() - 2)
        m_stack.paintLegends(painter);
    paintSelection(painter);
    m_stack.paintPointer(painter);
}

void PlotArea::paintSelection(QPainter& painter) const
{
    if (!m_drag || !m_drag->selects)
        return;
    for (const QRect& lane : m_stack.laneAreas()) {
        const QRectF band(QPointF(m_drag->fromX, lane.top()), QPointF(m_drag->toX, lane.bottom() + 1));
        painter.fillRect(band.normalized(), withAlpha(m_stack.state().theme->accent, 0.2F));
    }
}

bool PlotArea::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Show)
        layOut();
    if (event->type() == QEvent::Leave)
        movePointer(std::nullopt);
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), toolTipAt(inStack(help->pos())), viewport());
        return true;
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void PlotArea::changeEvent(QEvent* event)
{
    QAbstractScrollArea::changeEvent(event);
    if (std::exchange(m_stack.state().theme, &Theme::current()) != &Theme::current() ||
        event->type() == QEvent::FontChange)
        layOut();
}

void PlotArea::resizeEvent(QResizeEvent* /*event*/)
{
    layOut();
}

void PlotArea::scrollContentsBy(int /*dx*/, int /*dy*/)
{
    m_stack.state().pointer.reset();
    redrawAll();
}

void PlotArea::wheelEvent(QWheelEvent* event)
{
    constexpr double zoomPerNotch = 1.25;
    constexpr double pixelsPerNotch = 60;
    const TimeScale& time = m_stack.state().time;
    const QPointF notches = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;

    if (!time.covers(event->position().x()))
        QAbstractScrollArea::wheelEvent(event);
    else if (std::abs(notches.x()) > std::abs(notches.y()))
        m_view.pan(time.lengthOf(-notches.x() * pixelsPerNotch));
    else if (event->modifiers().testFlag(Qt::ShiftModifier))
        m_view.pan(time.lengthOf(-notches.y() * pixelsPerNotch));
    else
        m_view.zoom(std::pow(zoomPerNotch, -notches.y()), time.timeAt(event->position().x()));
}

void PlotArea::mousePressEvent(QMouseEvent* event)
{
    const QPoint point = inStack(event->position());
    const bool isLeft = event->button() == Qt::LeftButton;
    const bool isOverPlots = event->position().y() < plotsHeight();
    TimelineState& state = m_stack.state();

    if (const auto counter = m_stack.legendEntryAt(point); counter && isLeft && isOverPlots) {
        if (!state.hidden.insert(*counter).second)
            state.hidden.erase(*counter);
        redrawAll();
    } else if (m_stack.isStackSwitchAt(point) && isLeft) {
        emit stackSwitched();
    } else if (const Source* source = m_stack.explanationAt(point); source != nullptr && isLeft && isOverPlots) {
        emit explanationRequested(source->id);
    } else if (state.time.covers(point.x())) {
        const bool selects = event->button() == Qt::RightButton || event->modifiers().testFlag(Qt::ShiftModifier);
        m_drag = Drag{event->position().x(), event->position().x(), state.time, selects};
    }
}

void PlotArea::mouseMoveEvent(QMouseEvent* event)
{
    if (m_drag) {
        Drag& drag = *m_drag;
        const double x = event->position().x();
        drag.toX = drag.selects ? std::clamp(x, drag.time.left, drag.time.left + drag.time.width) : x;
        drag.hasMoved = drag.hasMoved || std::abs(drag.toX - drag.fromX) >= QApplication::startDragDistance() / 2.0;
        const Duration offset = drag.selects ? 0s : drag.time.lengthOf(drag.fromX - drag.toX);
        if (drag.hasMoved)
            m_view.show({drag.time.range.begin + offset, drag.time.range.end + offset});
    }
    movePointer(event->position());
}

void PlotArea::mouseReleaseEvent(QMouseEvent* event)
{
    if (const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt); drag && drag->selects && drag->hasMoved) {
        const auto [left, right] = std::minmax(drag->fromX, drag->toX);
        m_view.show({drag->time.timeAt(left), drag->time.timeAt(right)});
    }
    movePointer(event->position());
}

void PlotArea::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (m_stack.state().time.covers(event->position().x()) && !isLinkAt(inStack(event->position())))
        m_view.fitAll();
    else
        mousePressEvent(event);
}

void PlotArea::movePointer(std::optional<QPointF> position)
{
    const QPoint point = inStack(position.value_or(QPointF(-1, -1)));
    const bool isOverLink = !m_drag && isLinkAt(point);
    if (m_drag && m_drag->hasMoved)
        viewport()->setCursor(m_drag->selects ? Qt::SizeHorCursor : Qt::ClosedHandCursor);
    else
        viewport()->setCursor(isOverLink ? Qt::PointingHandCursor : Qt::ArrowCursor);

    TimelineState& state = m_stack.state();
    const bool isOverData = state.time.covers(point.x()) && !isOverLink;
    const bool wasOverData = state.pointer.has_value();
    state.pointer = isOverData ? std::optional<QPointF>(point) : std::nullopt;
    if (wasOverData && !isOverData)
        m_stack.refreshReadouts();
    if (wasOverData || isOverData || m_drag)
        viewport()->update();
}

bool PlotArea::isLinkAt(QPoint point) const
{
    return m_stack.legendEntryAt(point) || m_stack.isStackSwitchAt(point) || m_stack.explanationAt(point) != nullptr;
}

QString PlotArea::toolTipAt(QPoint point) const
{
    QStringList paragraphs;
    if (const auto index = m_stack.legendEntryAt(point)) {
        const Counter& counter = m_stack.state().counter(*index);
        paragraphs = {worded(counter.name), worded(counter.description), tr("Click to hide or show its curve.")};
    } else if (const Source* source = m_stack.explanationAt(point); source != nullptr && source->problem) {
        paragraphs = {worded(source->problem->reason), worded(source->problem->remedy)};
    } else if (m_stack.state().time.covers(point.x())) {
        paragraphs = markersNear(m_stack.state(), point.x());
    }
    return plainToolTip(paragraphs);
}

} // namespace countertop
