#include "ui/timeline/CurveLane.h"

#include "models/base/Quantity.h"
#include "models/base/Wording.h"
#include "models/view/Stacking.h"
#include "ui/timeline/VectorCurves.h"

#include <QPainter>

#include <array>
#include <ranges>

namespace countertop {
namespace {

constexpr int pixelsPerDivision = 27;
constexpr int pixelsPerDecade = 17;
// Of a stroke and its slant, beyond the sample that it is for.
constexpr int inkReach = 4;

} // namespace

CurveLane::CurveLane(const TimelineState& state, const Lane& lane)
    : LaneView(state, lane)
{
    for (const CounterIndex counter : lane.counters)
        m_entries.push_back({counter});
}

int CurveLane::minimumHeight() const
{
    const int ofAxis = lane().measure.unit == Unit::Count ? 30 : 54;
    return std::max(lane().axis.isLogarithmic.value_or(false) ? 6 * pixelsPerDecade : ofAxis,
                    legendHeight(leastLinesOfSelection()));
}

int CurveLane::stretch() const
{
    if (lane().measure.unit == Unit::Count)
        return 2;
    return lane().measure.unit == Unit::Watt || lane().axis.isLogarithmic.value_or(false) ? 6 : 3;
}

void CurveLane::place(const QRect& area, const QRect& legend)
{
    LaneView::place(area, legend);
    m_axisFitsHeight = false;
    layOutLegend();
}

Selection CurveLane::outlined() const
{
    Selection shown = lane().counters;
    std::erase_if(shown, [this](CounterIndex counter) { return state().hidden.contains(counter); });
    return shown;
}

void CurveLane::refresh(std::span<OrPending<Outline>> outlines)
{
    setPending(false);
    auto outline = outlines.begin();
    for (Entry& entry : m_entries) {
        if (state().hidden.contains(entry.counter))
            entry.pieces.clear();
        else
            takeIn(*outline++, entry.pieces);
        entry.inView = Tally::ofAll(entry.pieces);
    }
    stackParts();
    const Tally inView = extentInView();
    const bool hadSamples = std::exchange(m_hasSamples, !inView.isEmpty());
    const ValueAxis before = m_axis;
    fitAxis(inView);
    if (m_axis != before || m_hasSamples != hadSamples || m_axes.area != area())
        labelAxis();
    m_isRasterised = false;
    m_earlierInk = std::exchange(m_ink, inkedArea());
}

/// A band along the bottom, and columns for the spikes. On a quiet machine that is a small part of the lane, and
/// copying pixels is the larger part of a frame.
QRegion CurveLane::inkedArea() const
{
    constexpr int columns = 24;
    constexpr int mostSpikyColumns = 8;
    const QRect all = area() + penRoom;
    if (!m_hasSamples || isPending() || m_axis.low < 0 || !state().viewport.isFollowing() || all.width() < columns)
        return all;

    const auto columnAt = [&](double x) {
        return std::clamp(static_cast<int>((x - all.left()) * columns / all.width()), 0, columns - 1);
    };
    std::array<double, columns> peaks{};
    for (const Entry& entry : m_entries) {
        for (const Tally& piece : entry.stackTop.empty() ? entry.pieces : entry.stackTop) {
            const int last = columnAt(state().time.xOf(piece.span.end) + inkReach);
            for (int column = columnAt(state().time.xOf(piece.span.begin) - inkReach); column <= last; ++column)
                peaks.at(column) = std::max(peaks.at(column), piece.max);
        }
    }
    std::array<double, columns> sorted = peaks;
    std::ranges::sort(sorted, std::greater());
    // Of the heights that leave few columns above them, the one that leaves the least to paint.
    const auto paintedWith = [&](int spiky) { return spiky * sorted.front() + (columns - spiky) * sorted.at(spiky); };
    const double band = sorted.at(std::ranges::min(std::views::iota(0, mostSpikyColumns + 1), {}, paintedWith));

    const auto topOf = [&](double value) {
        return std::max(static_cast<int>(yOf(value, m_axis, area())) - inkReach, all.top());
    };
    QRegion ink(QRect(QPoint(all.left(), topOf(band)), all.bottomRight()));
    for (int column = 0; column < columns; ++column) {
        if (peaks.at(column) > band) {
            ink += QRect(QPoint(all.left() + all.width() * column / columns, topOf(sorted.front())),
                         QPoint(all.left() + all.width() * (column + 1) / columns - 1, all.bottom()));
        }
    }
    return ink;
}

void CurveLane::stackParts()
{
    const Entry* below = nullptr;
    for (const CounterIndex counter : lane().stacked) {
        Entry& entry = *std::ranges::find(m_entries, counter, &Entry::counter);
        entry.stackTop = below == nullptr ? entry.pieces : stackOn(below->stackTop, entry.pieces);
        // A part with nothing in view would take all those above it away.
        below = entry.stackTop.empty() ? below : &entry;
    }
}

Tally CurveLane::extentInView() const
{
    Tally extent;
    for (const Entry& entry : m_entries) {
        if (!isLimit(entry))
            extent.join(entry.stackTop.empty() ? entry.inView : Tally::ofAll(entry.stackTop));
    }
    // A limit far above the readings would flatten them; it stays in the legend.
    const double highestLimit = extent.isEmpty() ? std::numeric_limits<double>::infinity() : 2.5 * extent.max;
    for (const Entry& entry : m_entries) {
        for (const Tally& piece : isLimit(entry) ? std::span(entry.pieces) : std::span<const Tally>())
            extent.join(piece.max <= highestLimit ? piece : Tally());
    }
    return extent;
}

QColor CurveLane::colourOf(const Entry& entry) const
{
    // A limit has the colour of what it limits.
    const Counter& counter = state().counter(entry.counter);
    const auto limited = std::ranges::find_if(
        m_entries, [&](const Entry& other) { return isLimitOf(counter, state().counter(other.counter)); });
    return state().colourOf(limited != m_entries.end() ? limited->counter : entry.counter);
}

void CurveLane::refreshReadouts()
{
    const std::optional<TimeRange> selection = state().viewport.selection();
    for (Entry& entry : m_entries) {
        // The pieces hold all that is in view, unless samples can still come. A derived mean is not that of its parts.
        const bool isInPieces = !isPending() && !state().viewport.isLive() && !selection &&
                                state().time.range == state().viewport.range() && !entry.pieces.empty() &&
                                !state().counter(entry.counter).derivation;
        entry.readout = isInPieces ? entry.inView : state().viewport.readout(entry.counter);
        entry.edges = selection && !isLimit(entry) ? state().queries().edges(entry.counter, *selection) : EdgeValues();
    }
}

/// Noise that reaches zero would stretch the axis over many empty decades, so there its mean counts.
double CurveLane::leastAboveZero() const
{
    double least = std::numeric_limits<double>::infinity();
    for (const Entry& entry : m_entries) {
        for (const Tally& piece : entry.pieces) {
            if (const double value = piece.min > 0 ? piece.min : piece.knownMean(); value > 0)
                least = std::min(least, value);
        }
    }
    return least;
}

void CurveLane::fitAxis(const Tally& inView)
{
    const AxisChoice& choice = lane().axis;
    const bool isLogarithmic = choice.isLogarithmic.value_or(false);
    const int divisions =
        std::clamp(area().height() / (isLogarithmic ? pixelsPerDecade : pixelsPerDivision), 1, isLogarithmic ? 8 : 6);
    const double least = isLogarithmic ? leastAboveZero() : inView.min;
    // While data stream in, an axis that moved with every sample would be hard to read.
    const bool canStay =
        std::exchange(m_axisFitsHeight, true) && state().viewport.isFollowing() && m_axis.stillSuits(least, inView.max);
    if (!isLogarithmic && lane().style == Lane::Style::LoadCurves)
        m_axis = ValueAxis::percent(divisions).withEndsOf(choice, divisions);
    else if (!canStay)
        m_axis = (isLogarithmic ? ValueAxis::logarithmic : ValueAxis::covering)(least, inView.max, divisions)
                     .withEndsOf(choice, divisions);
}

void CurveLane::labelAxis()
{
    m_axes = {area(), m_axis.placeOf(m_axis.low), m_axis.placeOf(m_axis.high), {}};
    for (const double tick : m_axis.ticks())
        m_axes.valueTicks.insert(m_axis.placeOf(tick), m_hasSamples ? formatTick(tick, lane().measure) : QString());
}

std::vector<Curve> CurveLane::curves() const
{
    std::vector<Curve> shown;
    const auto add = [&](const Entry& entry, std::span<const Tally> pieces, Curve::Style style) {
        // Grid lines run through the middle of their pixels.
        if (!pieces.empty())
            shown.push_back(
                {trace(pieces, state().time, m_axis, QRectF(area()).translated(0, 0.5)), colourOf(entry), style});
    };

    for (const CounterIndex layer : lane().stacked) {
        const Entry& entry = *std::ranges::find(m_entries, layer, &Entry::counter);
        add(entry, entry.stackTop, Curve::Style::Layer);
    }
    // Each layer is filled down to zero, so the lower ones are drawn over the higher.
    std::ranges::reverse(shown);
    for (const Entry& entry : m_entries) {
        if (isLimit(entry)) {
            std::vector<Tally> onScale = entry.pieces;
            std::erase_if(onScale, [this](const Tally& piece) { return piece.max > m_axis.high; });
            add(entry, onScale, Curve::Style::Dashed);
        } else if (entry.stackTop.empty()) {
            add(entry, entry.pieces, shown.empty() ? Curve::Style::Shaded : Curve::Style::Line);
        }
    }
    return shown;
}

void CurveLane::paintData(QPainter& painter)
{
    const double baseline = yOf(0, m_axis, area());
    if (!m_hasSamples) {
        painter.setFont(smallFont());
        painter.setPen(state().theme->faintText);
        painter.drawText(area(), Qt::AlignCenter, isPending() ? QString() : tr("No samples in view"));
    } else if (isVectorOutput(painter)) {
        drawVectorCurves(painter, curves(), baseline, state().theme->card);
    } else {
        if (!std::exchange(m_isRasterised, true)) {
            m_rasteriser.render(curves(), area() + penRoom, baseline, painter.device()->devicePixelRatio(),
                                state().time.scrolledSince(std::exchange(m_rasterisedTime, state().time)));
        }
        painter.drawImage((area() + penRoom).topLeft(), m_rasteriser.image());
    }
}

void CurveLane::paintPointer(QPainter& painter) const
{
    const QPointF pointer = state().pointer.value_or(QPointF());
    QString nearestText;
    double nearestDistance = std::numeric_limits<double>::infinity();
    for (const Entry& entry : m_entries) {
        const Tally piece = underPointer(entry.pieces);
        const Tally drawn = entry.stackTop.empty() ? piece : underPointer(entry.stackTop);
        if (drawn.isEmpty() || isLimit(entry) || isPending())
            continue;
        const double y = yOf(drawn.knownMean(), m_axis, area()) + 0.5;
        paintDot(painter, {pointer.x() + 0.5, y}, entry);

        if (std::abs(y - pointer.y()) >= nearestDistance)
            continue;
        nearestDistance = std::abs(y - pointer.y());
        const QString name = shownName(state().counter(entry.counter));
        const QString mean = state().queries().format(entry.counter, piece);
        nearestText = piece.samples == 1 ? tr("%1: %2").arg(name, mean)
                                         : tr("%1: mean %2, from %3 to %4")
                                               .arg(name, mean, formatValue(piece.min, lane().measure),
                                                    formatValue(piece.max, lane().measure));
    }
    if (!nearestText.isEmpty() && (area() + penRoom).contains(pointer.toPoint()))
        paintBubble(painter, pointer, nearestText);
}

void CurveLane::paintEdge(QPainter& painter, double x, std::optional<double> EdgeValues::* edge) const
{
    for (const Entry& entry : m_entries) {
        const std::optional<double> value = entry.edges.value_or(EdgeValues()).*edge;
        if (value && !entry.pieces.empty() && entry.stackTop.empty())
            paintDot(painter, {x + 0.5, yOf(std::clamp(*value, m_axis.low, m_axis.high), m_axis, area()) + 0.5}, entry);
    }
}

void CurveLane::paintDot(QPainter& painter, QPointF centre, const Entry& entry) const
{
    painter.setPen(QPen(state().theme->card, 1.5));
    painter.setBrush(colourOf(entry));
    painter.drawEllipse(centre, 3.8, 3.8);
}

Tally CurveLane::underPointer(std::span<const Tally> pieces) const
{
    const Timestamp time = state().time.timeAt(state().pointer.value_or(QPointF()).x() + 0.5);
    const auto piece = std::ranges::partition_point(pieces, [&](const Tally& one) { return one.span.end <= time; });
    return piece != pieces.end() && piece->span.begin <= time ? *piece : Tally();
}

} // namespace countertop
