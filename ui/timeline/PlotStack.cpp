#include "ui/timeline/PlotStack.h"

#include "models/analysis/FunctionActivity.h"
#include "models/base/Wording.h"
#include "ui/common/Boxes.h"
#include "ui/common/Lettering.h"

#include <QPainter>

#include <cmath>

namespace countertop {
namespace {

constexpr int cardGap = 8;
constexpr int cardPadding = 14;
constexpr int cardBottomPadding = 12;
constexpr int laneGap = 14;
constexpr int mostHeightPerStretch = 70;

bool isInClip(const QPainter& painter, const QRect& rect)
{
    return !painter.hasClipping() || painter.clipBoundingRect().intersects(rect);
}

int titleHeight()
{
    return scaledFont(1).pixelSize() + 22;
}

} // namespace

PlotStack::PlotStack(const Viewport& viewport, SeriesColours& colours)
    : m_state{.viewport = viewport, .colours = colours}
{
}

bool PlotStack::setPlots(std::vector<Plot> plots)
{
    if (plots == m_plots)
        return false;
    m_plots = std::move(plots);
    m_cards.clear();
    for (const Plot& plot : m_plots) {
        Card& card = m_cards.emplace_back();
        for (const Lane& lane : plot.lanes) {
            if (lane.style == Lane::Style::Curves || lane.style == Lane::Style::LoadCurves)
                m_state.colours.keepApart(m_state.session().catalogue(), lane.counters);
            card.lanes.push_back(LaneView::create(m_state, lane));
        }
    }
    return true;
}

int PlotStack::minimumHeight() const
{
    int height = 0;
    for (const Card& card : m_cards) {
        height += cardGap + titleHeight() + (card.lanes.empty() ? 0 : cardBottomPadding - laneGap);
        for (const auto& lane : card.lanes)
            height += lane->minimumHeight() + laneGap;
    }
    return std::max(height - cardGap, 0);
}

void PlotStack::layOut(QSize size)
{
    const int em = scaledFont(1).pixelSize();
    const int dataLeft = 5 * em + 10;
    m_legendLeft = size.width() - std::clamp(size.width() / 5, 17 * em, 21 * em) - cardPadding;
    const int dataWidth = std::max(m_legendLeft - 18 - dataLeft, 20);
    m_state.time.left = dataLeft;
    m_state.time.width = dataWidth;

    int stretchLeft = 0;
    for (const Card& card : m_cards) {
        for (const auto& lane : card.lanes)
            stretchLeft += lane->stretch();
    }
    int spare = std::clamp(size.height() - minimumHeight(), 0, stretchLeft * mostHeightPerStretch);

    int y = 0;
    for (Card& card : m_cards) {
        const int top = std::exchange(y, y + titleHeight());
        for (const auto& lane : card.lanes) {
            const int extra = lane->stretch() == 0 ? 0 : spare * lane->stretch() / stretchLeft;
            spare -= extra;
            stretchLeft -= lane->stretch();
            const int height = lane->minimumHeight() + extra;
            lane->place({dataLeft, y, dataWidth, height},
                        {m_legendLeft, y, size.width() - cardPadding - m_legendLeft, height});
            y += height + (lane == card.lanes.back() ? cardBottomPadding : laneGap);
        }
        card.rect = {0, top, size.width(), y - top};
        y += cardGap;
    }
}

bool PlotStack::refresh()
{
    m_state.time.range = m_state.viewport.range();
    if (m_state.viewport.isFollowing())
        m_state.time.snapToPixels();
    const std::vector<LaneView*> lanes = visibleLanes();
    Selection counters;
    for (const LaneView* lane : lanes)
        std::ranges::copy(lane->outlined(), std::back_inserter(counters));
    std::vector<OrPending<Outline>> outlines =
        m_state.queries().outlines(counters, m_state.time.range, m_state.time.perPixel());
    std::span<OrPending<Outline>> untaken = outlines;
    std::vector<AxesSpec> axes;
    for (LaneView* lane : lanes) {
        const std::size_t count = lane->outlined().size();
        lane->refresh(untaken.first(count));
        untaken = untaken.subspan(count);
        axes.push_back(lane->axes());
    }
    m_timeTicks = TimeRuler::ticks(m_state);
    // Lines that moved with live data would have all of each lane repainted with each sample.
    std::vector<double> grid(m_state.viewport.isFollowing() ? 0 : m_timeTicks.size());
    std::ranges::transform(std::span(m_timeTicks).first(grid.size()), grid.begin(), &TimeRuler::Tick::x);
    const bool hasChanged = m_markers.refresh(m_state) || axes != m_axes || grid != m_timeGrid;
    m_axes = std::move(axes);
    m_timeGrid = std::move(grid);
    return hasChanged;
}

void PlotStack::refreshReadouts()
{
    for (LaneView* lane : visibleLanes())
        lane->refreshReadouts();
}

void PlotStack::paintBackdrop(QPainter& painter, AxesPainter& axes) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t i = 0; i < m_cards.size(); ++i) {
        const Card& card = m_cards[i];
        if (!card.rect.intersects(m_visible))
            continue;
        paintBox(painter, card.rect, 8, card.lanes.empty() ? m_state.theme->window : m_state.theme->card,
                 m_state.theme->border);
        paintTitle(painter, i);
    }

    axes.draw(m_axes, m_timeGrid, *m_state.theme);
}

void PlotStack::paintTitle(QPainter& painter, std::size_t index) const
{
    const Plot& plot = m_plots[index];
    const Card& card = m_cards[index];
    const Theme& theme = *m_state.theme;
    QRect rest = titleRow(card);
    const auto write = [&](const QString& text, const QFont& font, const QColor& colour) {
        const Lettering fitted(text, font, rest.width(), Qt::ElideRight);
        painter.setPen(colour);
        fitted.draw(painter, rest, Qt::AlignLeft);
        rest.setLeft(rest.left() + fitted.width() + 12);
    };

    if (const QRect link = stackSwitch(index); !link.isEmpty()) {
        painter.setFont(smallFont());
        painter.setPen(theme.accent);
        painter.drawText(link, Qt::AlignRight | Qt::AlignVCenter,
                         plot.lanes.front().stacked.empty() ? tr("Stack parts") : tr("Show lines"));
        rest.setRight(link.left());
    }
    write(plot.title, scaledFont(1, QFont::DemiBold), card.lanes.empty() ? theme.faintText : theme.text);
    if (m_state.session().catalogue().machineOf(plot.host).simulated && !plot.isOfSpans())
        write(tr("Simulated"), scaledFont(0.9, QFont::DemiBold), theme.warning);
    if (!plot.lanes.empty() && !plot.lanes.front().stacked.empty())
        write(tr("Filled areas are stacked"), smallFont(), theme.faintText);
    if (!plot.note.isEmpty())
        write(plot.note, smallFont(), theme.faintText);
    if (plot.unavailable && plot.unavailable->problem) {
        const QString link = m_state.viewport.isLive() ? tr("What to do") : QString();
        const int linkRoom = QFontMetrics(smallFont()).horizontalAdvance(link) + 14;
        rest.setRight(rest.right() - linkRoom);
        write(translated(plot.unavailable->problem->reason), smallFont(), theme.faintText);
        rest.adjust(-4, 0, linkRoom, 0);
        write(link, smallFont(), theme.accent);
    }
}

void PlotStack::paintData(QPainter& painter)
{
    painter.setRenderHint(QPainter::Antialiasing, isVectorOutput(painter));
    for (LaneView* lane : visibleLanes()) {
        if (!isInClip(painter, lane->area() + LaneView::penRoom))
            continue;
        lane->paintData(painter);
        if (lane->isPending())
            paintPendingNote(painter, lane->area());
    }
    m_markers.paintLines(painter, m_state, laneAreas());
}

/// So that what is missing is not taken for a gap.
void PlotStack::paintPendingNote(QPainter& painter, const QRect& area) const
{
    painter.fillRect(area, withAlpha(m_state.theme->card, 0.6F));
    painter.setFont(smallFont());
    painter.setPen(m_state.theme->faintText);
    painter.drawText(area, Qt::AlignCenter, QCoreApplication::translate("Plot", "Reading…"));
}

void PlotStack::paintLegends(QPainter& painter) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    for (const LaneView* lane : visibleLanes()) {
        if (isInClip(painter, lane->legend() + QMargins(0, laneGap, 0, laneGap)))
            lane->paintLegend(painter);
    }

    const Lettering meaning(meaningOfReadouts(), scaledFont(0.85));
    painter.setPen(m_state.theme->faintText);
    for (const Card& card : m_cards) {
        const QRect row(0, card.rect.top(), card.rect.width() - cardPadding, titleRow(card).height());
        const bool hasFigures = !card.lanes.empty() && card.lanes.front()->style() != Lane::Style::Spans;
        if (hasFigures && row.intersects(m_visible) && isInClip(painter, row))
            meaning.draw(painter, row, Qt::AlignRight);
    }
}

void PlotStack::paintPointer(QPainter& painter) const
{
    if (!m_state.pointer)
        return;
    for (const Card& card : m_cards) {
        if (!card.lanes.empty()) {
            const QRect lanes = card.lanes.front()->area() | card.lanes.back()->area();
            painter.fillRect(QRectF(m_state.pointer->x(), lanes.top(), 1, lanes.height()),
                             withAlpha(m_state.theme->text, 0.5F));
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const LaneView* lane : visibleLanes())
        lane->paintPointer(painter);
}

std::optional<Lane> PlotStack::laneAt(int y) const
{
    for (const LaneView* view : visibleLanes()) {
        if (y >= view->area().top() && y <= view->area().bottom())
            return view->lane();
    }
    return std::nullopt;
}

void PlotStack::paintActivity(QPainter& painter, const FunctionActivity& activity) const
{
    constexpr int stripHeight = 4;
    const TimeScale& time = m_state.time;
    const std::vector<LaneView*> lanes = visibleLanes();
    if (lanes.empty())
        return;
    const QColor colour = m_state.theme->series[4];
    for (int x = qRound(time.left); x < time.left + time.width; ++x) {
        const auto share = static_cast<float>(std::min(activity.cpusIn({time.timeAt(x), time.timeAt(x + 1)}), 1.0));
        for (const LaneView* lane : share > 1e-6F ? lanes : std::vector<LaneView*>()) {
            painter.fillRect(x, lane->area().top(), 1, lane->area().height(), withAlpha(colour, 0.2F * share));
            // Even one sample is seen here.
            if (lane == lanes.front())
                painter.fillRect(x, lane->area().top(), 1, stripHeight, withAlpha(colour, 0.6F + 0.4F * share));
        }
    }
}

void PlotStack::paintBand(QPainter& painter, TimeRange range, bool isSelection) const
{
    const TimeScale& time = m_state.time;
    const Theme& theme = *m_state.theme;
    const TimeRange inView = range.overlap(time.range);
    const std::vector<LaneView*> lanes = visibleLanes();
    if (inView.end < inView.begin || lanes.empty())
        return;

    const int top = std::max(lanes.front()->area().top(), m_visible.top());
    const int bottom = std::min(lanes.back()->area().bottom(), m_visible.bottom()) + 1;
    const auto xOf = [&](Timestamp at) { return std::floor(time.xOf(at)); };
    painter.fillRect(QRectF(QPointF(xOf(inView.begin), top), QPointF(xOf(inView.end), bottom)),
                     withAlpha(theme.accent, 0.13F));
    for (const Timestamp edge : {range.begin, range.end}) {
        if (!time.range.contains({edge, edge}))
            continue;
        painter.fillRect(QRectF(xOf(edge), top, 1, bottom - top), theme.accent);
        if (isSelection && m_state.isInteractive) {
            painter.setPen(QPen(theme.card, 1));
            painter.setBrush(theme.accent);
            painter.drawRoundedRect(QRectF(xOf(edge) - 3, (top + bottom) / 2.0 - 13, 7, 26), 3.5, 3.5);
        }
        for (const LaneView* lane : isSelection ? lanes : std::vector<LaneView*>())
            lane->paintEdge(painter, xOf(edge), edge == range.begin ? &EdgeValues::first : &EdgeValues::last);
    }
}

void PlotStack::paintFoot(QPainter& painter, int top) const
{
    m_markers.paint(painter, m_state, top);
    TimeRuler::paint(painter, m_state, m_timeTicks, top + m_markers.height());
}

std::vector<QRect> PlotStack::laneAreas() const
{
    std::vector<QRect> areas;
    for (const LaneView* lane : visibleLanes())
        areas.push_back(lane->area());
    return areas;
}

QRegion PlotStack::changedArea() const
{
    // Markers' lines run through the whole of each lane.
    QRegion changed;
    for (const LaneView* lane : visibleLanes())
        changed += m_markers.height() > 0 ? lane->area() + LaneView::penRoom : lane->changedArea();
    if (m_state.time.pixelRatio == std::floor(m_state.time.pixelRatio))
        return changed;
    // An image's place and size are rounded apart, so its last column or row can lie beyond its area.
    QRegion widened;
    for (const QRect& part : changed)
        widened += part + QMargins(1, 1, 1, 1);
    return widened;
}

std::optional<QRect> PlotStack::cardOf(CounterIndex counter) const
{
    const auto holdsIt = [&](const Lane& lane) { return std::ranges::count(lane.counters, counter) > 0; };
    for (std::size_t i = 0; i < m_cards.size(); ++i) {
        if (std::ranges::any_of(m_plots[i].lanes, holdsIt))
            return m_cards[i].rect;
    }
    return std::nullopt;
}

const LaneView* PlotStack::laneOf(CounterIndex counter) const
{
    for (std::size_t plot = 0; plot < m_plots.size(); ++plot) {
        for (std::size_t lane = 0; lane < m_plots[plot].lanes.size(); ++lane) {
            if (std::ranges::count(m_plots[plot].lanes[lane].counters, counter) > 0)
                return m_cards[plot].lanes[lane].get();
        }
    }
    return nullptr;
}

QString PlotStack::meaningOfReadouts() const
{
    if (m_state.pointer)
        return tr("at %1").arg(TimeRuler::labelAt(m_state, m_state.pointer->x()));
    if (m_state.viewport.selection())
        return tr("mean of the selection");
    return m_state.viewport.isFollowing() ? tr("now") : tr("mean in view");
}

std::optional<CounterIndex> PlotStack::legendEntryAt(QPoint point) const
{
    for (const LaneView* lane : visibleLanes()) {
        if (const auto counter = lane->legendEntryAt(point))
            return counter;
    }
    return std::nullopt;
}

std::optional<TimeRange> PlotStack::spanRangeAt(QPoint point) const
{
    for (const LaneView* lane : visibleLanes()) {
        if (const auto range = lane->spanRangeAt(point))
            return range;
    }
    return std::nullopt;
}

bool PlotStack::hasOutgrownLayout() const
{
    return std::ranges::any_of(visibleLanes(), [](const LaneView* lane) {
        return lane->style() == Lane::Style::Spans && lane->minimumHeight() > lane->area().height();
    });
}

bool PlotStack::isStackSwitchAt(QPoint point) const
{
    for (std::size_t plot = 0; plot < m_plots.size(); ++plot) {
        if (stackSwitch(plot).contains(point))
            return true;
    }
    return false;
}

QRect PlotStack::stackSwitch(std::size_t plot) const
{
    if (!m_plots[plot].canStack || !m_state.isInteractive)
        return {};
    QRect link = titleRow(m_cards[plot]);
    link.setRight(qRound(m_state.time.left + m_state.time.width));
    link.setLeft(link.right() - 8 * smallFont().pixelSize());
    return link;
}

const Source* PlotStack::explanationAt(QPoint point) const
{
    for (std::size_t i = 0; i < m_cards.size(); ++i) {
        const std::optional<Source>& source = m_plots[i].unavailable;
        if (source && titleRow(m_cards[i]).contains(point) && !isStackSwitchAt(point))
            return &*source;
    }
    return nullptr;
}

std::vector<LaneView*> PlotStack::visibleLanes() const
{
    std::vector<LaneView*> lanes;
    for (const Card& card : m_cards) {
        for (const auto& lane : card.lanes) {
            if (lane->area().adjusted(0, -laneGap, 0, laneGap).intersects(m_visible))
                lanes.push_back(lane.get());
        }
    }
    return lanes;
}

QRect PlotStack::titleRow(const Card& card) const
{
    const bool isOneLine = card.lanes.empty();
    const int right = isOneLine ? card.rect.width() - cardPadding : m_legendLeft;
    // The top label of the first axis reaches a little into the row.
    return {cardPadding, card.rect.top(), right - cardPadding, titleHeight() - (isOneLine ? 0 : 4)};
}

} // namespace countertop
