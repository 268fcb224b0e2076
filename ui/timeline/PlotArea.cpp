#include "ui/timeline/PlotArea.h"

#include "models/base/TimeText.h"
#include "models/base/Wording.h"
#include "ui/common/Descriptions.h"
#include "ui/common/ToolTip.h"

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
    describeOnDemand(*this, QAccessible::Chart, [this] { return description(); });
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
    connect(&view, &Viewport::selectionChanged, this, &PlotArea::showSelection);
    connect(&view, &Viewport::notationChanged, this, &PlotArea::redrawAll);
    connect(&view, &Viewport::activityChanged, viewport(), qOverload<>(&QWidget::update));
    m_clickTimer.setSingleShot(true);
    connect(&m_clickTimer, &QTimer::timeout, this, &PlotArea::rangePicked);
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
    return viewport()->height() - m_stack.footHeight();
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
    const int heightBefore = plotsHeight();
    m_stack.state().time.pixelRatio = devicePixelRatio();
    if (m_stack.refresh())
        m_isBackdropStale = true;
    if (plotsHeight() != heightBefore || m_stack.hasOutgrownLayout())
        layOut();
    if (m_isBackdropStale || m_stack.state().pointer || m_view.selection()) {
        viewport()->update();
        return;
    }
    viewport()->update(0, plotsHeight(), m_stack.legendLeft() + 30, m_stack.footHeight());
    viewport()->update(m_stack.changedArea().translated(0, -verticalScrollBar()->value()));
}

void PlotArea::redrawAll()
{
    m_isBackdropStale = true;
    m_stack.setVisible({inStack({}), QSize(viewport()->width(), plotsHeight())});
    refresh();
    refreshReadouts();
}

void PlotArea::renderBackdrop()
{
    const Theme& theme = *m_stack.state().theme;
    m_isBackdropStale = false;
    if (const QSize size = viewport()->size() * devicePixelRatio(); m_backdrop.size() != size)
        m_backdrop = QPixmap(size);
    m_backdrop.setDevicePixelRatio(devicePixelRatio());
    m_backdrop.fill(theme.window);
    m_axes.paintOn(m_backdrop, [&](QPainter& painter) {
        painter.translate(-inStack({}));
        m_stack.paintBackdrop(painter, m_axes);
        painter.resetTransform();
        painter.fillRect(0, plotsHeight(), viewport()->width(), m_stack.footHeight(), theme.window);

        if (std::ranges::all_of(m_stack.plots(), [](const Plot& plot) { return plot.lanes.empty(); })) {
            painter.setPen(theme.faintText);
            painter.setFont(scaledFont(1.1));
            painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("Tick a counter in the list to plot it."));
        }
    });
}

void PlotArea::paintEvent(QPaintEvent* event)
{
    if (!m_isBackdropStale && m_backdrop.devicePixelRatio() != devicePixelRatio())
        redrawAll();
    if (m_isBackdropStale)
        renderBackdrop();

    // QPainter copies and blends images many times faster within one rectangle than within a region.
    QPainter painter(viewport());
    for (const QRect& part : event->region()) {
        painter.resetTransform();
        painter.setClipRect(part);
        paintPart(painter, part);
    }
}

void PlotArea::paintPart(QPainter& painter, const QRect& part)
{
    painter.drawPixmap(0, 0, m_backdrop);
    painter.setRenderHint(QPainter::Antialiasing);
    if (part.bottom() >= plotsHeight())
        m_stack.paintFoot(painter, plotsHeight());

    if (part.top() >= plotsHeight())
        return;
    painter.setClipRect(part & QRect(0, 0, viewport()->width(), plotsHeight()));
    painter.translate(-inStack({}));
    if (part.left() < m_stack.legendLeft() - 2)
        m_stack.paintData(painter);
    if (part.right() >= m_stack.legendLeft() - 2)
        m_stack.paintLegends(painter);
    paintSelection(painter);
    m_stack.paintPointer(painter);
    paintChoice(painter);
}

void PlotArea::showSelection()
{
    // The legends need more room with one.
    if (std::exchange(m_hasSelection, m_view.selection().has_value()) != m_view.selection().has_value())
        layOut();
    refreshReadouts();
    viewport()->update();
}

void PlotArea::paintSelection(QPainter& painter) const
{

    if (const std::optional<TimeRange> selection = m_view.selection())
        m_stack.paintBand(painter, *selection, true);
    if (const FunctionActivity* const activity = m_view.activity())
        m_stack.paintActivity(painter, *activity);
    if (m_drag && m_drag->hasMoved && m_drag->action == DragAction::Zoom)
        m_stack.paintBand(painter, m_drag->span(m_stack.state()), false);
    if (m_drag && m_drag->hasMoved && m_drag->editsMarker())
        m_stack.paintBand(painter, m_drag->editedMarker(m_stack.state()).range(), false);
}

bool PlotArea::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Show)
        layOut();
    if (event->type() == QEvent::Leave)
        movePointer(std::nullopt);
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), toolTipAt(help->pos()), viewport());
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
    const TimelineState& state = m_stack.state();
    if (std::exchange(m_chosen, std::nullopt))
        viewport()->update();
    if (const auto counter = m_stack.legendEntryAt(point); counter && isLeft && isOverPlots) {
        switchCurve(*counter);
    } else if (m_stack.isStackSwitchAt(point) && isLeft) {
        emit stackSwitched();
    } else if (const Source* source = m_stack.explanationAt(point); source != nullptr && isLeft && isOverPlots) {
        emit explanationRequested(source->id);
    } else {
        m_drag = dragFrom(event->position(), event->modifiers());
        if (m_drag && !isLeft)
            m_drag = TimelineDrag::panning(state, event->position().x());
    }
}

void PlotArea::switchCurve(CounterIndex counter)
{
    if (std::set<CounterIndex>& hidden = m_stack.state().hidden; !hidden.insert(counter).second)
        hidden.erase(counter);
    redrawAll();
}

const MarkerStrip::Label* PlotArea::labelAt(QPointF position) const
{
    return m_stack.markers().labelAt(position - QPointF(0, plotsHeight()));
}

std::optional<TimelineDrag> PlotArea::dragFrom(QPointF position, Qt::KeyboardModifiers modifiers) const
{
    constexpr double slack = 6; // So that a drag can begin at the very edge.
    const TimelineState& state = m_stack.state();
    if (const MarkerStrip::Label* label = labelAt(position))
        return TimelineDrag::onLabel(state, position.x(), *label);
    if (!state.time.covers(position.x() - slack) && !state.time.covers(position.x() + slack))
        return std::nullopt;
    return position.y() < plotsHeight() ? TimelineDrag::onPlots(state, position.x(), modifiers)
                                        : TimelineDrag::panning(state, position.x());
}

void PlotArea::mouseMoveEvent(QMouseEvent* event)
{
    if (m_drag) {
        TimelineDrag& drag = *m_drag;
        drag.toX = event->position().x();
        drag.hasMoved = drag.hasMoved || std::abs(drag.toX - drag.fromX) >= QApplication::startDragDistance() / 2.0;
        // Any drag holds a live view still.
        if (drag.hasMoved)
            m_view.show(drag.pannedView());
        if (drag.hasMoved && (drag.action == DragAction::Select || drag.action == DragAction::ResizeSelection))
            m_view.select(drag.span(m_stack.state()));
    }
    movePointer(event->position());
}

void PlotArea::mouseReleaseEvent(QMouseEvent* event)
{
    if (const std::optional<TimelineDrag> drag = std::exchange(m_drag, std::nullopt); drag && drag->hasMoved)
        finishDrag(*drag);
    else if (drag)
        finishClick(*drag, *event);
    movePointer(event->position());
    viewport()->update();
}

void PlotArea::finishDrag(const TimelineDrag& drag)
{
    const TimelineState& state = m_stack.state();
    if (drag.editsMarker())
        emit markerMoved(drag.marker, drag.editedMarker(state));
    else if (drag.action == DragAction::Zoom && !drag.span(state).isEmpty())
        m_view.show(drag.span(state));
    else if (drag.action == DragAction::Select && m_view.selection())
        emit rangePicked();
}

void PlotArea::finishClick(const TimelineDrag& click, const QMouseEvent& event)
{
    if (event.button() == Qt::RightButton) {
        const MarkerStrip::Label* label = labelAt(event.position());
        m_laneOfMenu = m_stack.laneAt(inStack(event.position()).y());
        emit menuRequested(event.globalPosition().toPoint(), click.time.timeAt(click.fromX),
                           label != nullptr ? std::optional(label->marker) : std::nullopt);
    } else if (click.editsMarker() && click.marker.isRange()) {
        m_view.select(click.marker.range());
        // The panel moves the label, which would spoil a double click.
        m_clickTimer.start(QApplication::doubleClickInterval());
    } else if (const auto span = m_stack.spanRangeAt(inStack(event.position()));
               span && event.position().y() < plotsHeight()) {
        m_view.select(span->overlap(m_view.session().range()));
        emit rangePicked();
    } else if (click.action == DragAction::Select) {
        m_view.select({});
    }
}

void PlotArea::mouseDoubleClickEvent(QMouseEvent* event)
{
    m_clickTimer.stop();
    if (const MarkerStrip::Label* label = labelAt(event->position()))
        emit renameRequested(label->marker);
    else if (m_stack.state().time.covers(event->position().x()) && !isLinkAt(inStack(event->position())))
        m_view.fitAll();
    else
        mousePressEvent(event);
}

void PlotArea::movePointer(std::optional<QPointF> position)
{
    const QPoint point = inStack(position.value_or(QPointF(-1, -1)));
    const bool isOverLink = !m_drag && position && position->y() < plotsHeight() && isLinkAt(point);
    const std::optional<TimelineDrag> drag =
        m_drag || !position ? m_drag : dragFrom(*position, QApplication::keyboardModifiers());
    if (isOverLink)
        viewport()->setCursor(Qt::PointingHandCursor);
    else
        viewport()->setCursor(drag ? drag->cursor() : Qt::ArrowCursor);

    TimelineState& state = m_stack.state();
    const bool isOverData = state.time.covers(point.x()) && !isOverLink;
    m_isCrosshairOfKeys = false;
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

QString PlotArea::toolTipAt(QPoint position) const
{
    const QPoint point = inStack(position);
    QStringList paragraphs;
    if (const MarkerStrip::Label* label = labelAt(position)) {
        const Marker& marker = label->marker;
        const QString time = m_view.notation().text(marker.time, TimeNotation::resolutionFor(marker.length));
        paragraphs = {QString::fromStdString(marker.text),
                      marker.isRange()
                          ? tr("%1 from %2. Click to review it, drag to move it, double-click to rename it.")
                                .arg(formatLength(marker.length), time)
                          : tr("At %1. Drag to move it, double-click to rename it.").arg(time)};
    } else if (const auto index = m_stack.legendEntryAt(point)) {
        const Counter& counter = m_stack.state().counter(*index);
        paragraphs = {shownName(counter), translated(counter.description), tr("Click to hide or show its curve.")};
    } else if (const Source* source = m_stack.explanationAt(point); source != nullptr && source->problem) {
        paragraphs = {translated(source->problem->reason), translated(source->problem->remedy)};
    }
    return plainToolTip(paragraphs);
}

} // namespace countertop
