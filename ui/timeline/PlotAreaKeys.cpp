#include "models/base/Wording.h"
#include "ui/common/Descriptions.h"
#include "ui/timeline/PlotArea.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace countertop {

void PlotArea::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool hasAlt = event->modifiers().testFlag(Qt::AltModifier);
    const double stride = m_stack.state().time.width / 50;
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        chooseCounter(key == Qt::Key_Up ? -1 : 1);
    } else if ((key == Qt::Key_Left || key == Qt::Key_Right) && hasAlt) {
        moveCrosshair(key == Qt::Key_Left ? -stride : stride);
    } else if (key == Qt::Key_Comma || key == Qt::Key_Period) {
        moveCrosshair(key == Qt::Key_Comma ? -1 : 1);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        switchChosenCurve();
    } else if (key == Qt::Key_Menu || event->keyCombination() == (Qt::SHIFT | Qt::Key_F10)) {
        const TimeScale& time = m_stack.state().time;
        const double x = m_stack.state().pointer.value_or(QPointF(time.left + time.width / 2, 0)).x();
        const std::vector<QRect> areas = m_stack.laneAreas();
        const LaneView* const chosen = chosenLane();
        m_laneOfMenu = areas.empty()
                           ? std::nullopt
                           : m_stack.laneAt((chosen != nullptr ? chosen->area() : areas.front()).center().y());
        emit menuRequested(mapToGlobal(QPoint(qRound(x), plotsHeight() / 2)), time.timeAt(x), std::nullopt);
    } else if (key == Qt::Key_Escape) {
        m_chosen.reset();
        movePointer(std::nullopt);
    } else {
        QAbstractScrollArea::keyPressEvent(event);
        return;
    }
    viewport()->update();
    announceDescription(*this);
}

void PlotArea::chooseCounter(int step)
{
    Selection plotted;
    for (const Plot& plot : m_stack.plots()) {
        for (const Lane& lane : plot.lanes)
            plotted.insert(plotted.end(), lane.counters.begin(), lane.counters.end());
    }
    if (plotted.empty())
        return;
    const auto now = std::ranges::find_if(plotted, [this](CounterIndex one) { return one == m_chosen; });
    const std::ptrdiff_t place = now == plotted.end() ? 0 : now - plotted.begin() + step;
    const CounterIndex counter = plotted[std::clamp<std::ptrdiff_t>(place, 0, std::ssize(plotted) - 1)];
    m_chosen = counter;

    // Scrolling takes the crosshair away.
    const std::optional<QPointF> pointer = m_stack.state().pointer;
    reveal(counter);
    const int bottom = m_stack.laneOf(counter)->rowOf(counter).bottom() + 1;
    verticalScrollBar()->setValue(std::max(verticalScrollBar()->value(), bottom - plotsHeight()));
    m_stack.state().pointer = pointer;
    if (pointer)
        moveCrosshair(0);
}

void PlotArea::moveCrosshair(double pixels)
{
    m_isCrosshairOfKeys = true;
    TimelineState& state = m_stack.state();
    const double wanted = state.pointer ? state.pointer->x() + pixels : state.time.left + state.time.width / 2;
    const double x = std::clamp(std::round(wanted), state.time.left, state.time.left + state.time.width - 1);
    // In a heat map it has to lie on the core's row. Elsewhere the legend has the value, and no label is needed.

    const LaneView* lane = chosenLane();
    const bool isOnRow = m_chosen && lane != nullptr && lane->style() == Lane::Style::HeatMap;
    state.pointer = QPointF(x, isOnRow ? lane->rowOf(*m_chosen).center().y() : -1);
}

std::optional<Timestamp> PlotArea::keyboardCrosshair() const
{
    const TimelineState& state = m_stack.state();
    return state.pointer && m_isCrosshairOfKeys ? std::optional(state.time.timeAt(state.pointer->x())) : std::nullopt;
}

void PlotArea::switchChosenCurve()
{
    const LaneView* lane = chosenLane();
    if (m_chosen && lane != nullptr && lane->legendEntryAt(lane->rowOf(*m_chosen).center()))
        switchCurve(*m_chosen);
}

const LaneView* PlotArea::chosenLane() const
{
    return m_chosen ? m_stack.laneOf(*m_chosen) : nullptr;
}

void PlotArea::paintChoice(QPainter& painter) const
{
    const LaneView* lane = chosenLane();
    if (!m_chosen || lane == nullptr || !hasFocus())
        return;
    painter.setPen(QPen(m_stack.state().theme->accent, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(lane->rowOf(*m_chosen)).adjusted(-5, 0, 5, 0), 4, 4);
}

QStringList PlotArea::description() const
{
    const LaneView* lane = chosenLane();
    if (!m_chosen || lane == nullptr)
        return {tr("Up and Down choose a counter, and Enter hides or shows its curve. Alt+Left and Alt+Right move the "
                   "crosshair, and the comma and the full stop move it by one pixel.")};

    const TimelineState& state = m_stack.state();
    const Counter& counter = state.counter(*m_chosen);
    const QString value = state.queries().format(*m_chosen, lane->readingOf(*m_chosen));
    QStringList parts{onMachine(shownName(counter), state.session().catalogue(), counter.host), value,
                      m_stack.meaningOfReadouts()};
    if (state.hidden.contains(*m_chosen))
        parts << tr("hidden");
    return {parts.join(" · "), translated(counter.description)};
}

} // namespace countertop
