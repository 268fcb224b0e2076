#include "ui/timeline/HeatMapLane.h"

#include "models/base/Quantity.h"
#include "models/base/Wording.h"
#include "ui/timeline/ValueAxis.h"

#include <QPainter>
#include <QPainterPath>

namespace countertop {
namespace {

constexpr int loadShades = 101;
constexpr int noShade = -1;
constexpr int labelMargin = 10;

/// With its blank: " Usage" of "Core 0 Usage" and "Core 7 Usage". A number tells cores apart, even if these two share
/// it.
QString sharedLastWord(const QString& one, const QString& other)
{
    const QString word = one.mid(std::max<qsizetype>(one.lastIndexOf(' '), 0));
    return word.startsWith(' ') && other.endsWith(word) && !word.back().isDigit() ? word : QString();
}

std::array<QRgb, loadShades> shadesOf(const Theme& theme)
{
    std::array<QRgb, loadShades> shades{};
    const std::size_t lastStop = theme.heatRamp.size() - 1;
    for (std::size_t load = 0; load < shades.size(); ++load) {
        const float along = static_cast<float>(load * lastStop) / (loadShades - 1);
        const std::size_t stop = std::min(static_cast<std::size_t>(along), lastStop - 1);
        shades.at(load) =
            blend(theme.heatRamp.at(stop), theme.heatRamp.at(stop + 1), along - static_cast<float>(stop)).rgb();
    }
    return shades;
}

} // namespace

int HeatMapLane::minimumHeight() const
{
    const int cores = static_cast<int>(lane().counters.size());
    return std::max(2 * legendRowHeight() - 4, std::min({cores * 3, 64 + cores / 2, 240}));
}

int HeatMapLane::stretch() const
{
    return lane().counters.size() > 8 ? 2 : 0;
}

void HeatMapLane::place(const QRect& area, const QRect& legend)
{
    LaneView::place(area, legend);
    m_axes = labelledAxes();
    m_renderedTime.reset();
}

void HeatMapLane::refreshReadouts()
{
    if (!state().pointer)
        m_readout = busiest(lane().counters);
    if (showsLoad())
        return;
    Tally all;
    for (const CounterIndex core : lane().counters)
        all.join(state().queries().tally(core, allTime).value_or(Tally()));
    if (const double top = ValueAxis::covering(0, all.max, 6).high; std::exchange(m_fullScale, top) != top) {
        m_renderedTime.reset();
        m_isRendered = false;
    }
}

AxesSpec HeatMapLane::labelledAxes() const
{
    // The first core is at the top. Labels name evenly spaced cores, and keep clear of the lanes above and below.
    const Selection& cores = lane().counters;
    const auto count = static_cast<double>(cores.size());
    const double inset = std::max(0.5, 5 * count / area().height());
    const int gaps =
        std::clamp<int>(area().height() / 44, 1, static_cast<int>(std::max<std::size_t>(cores.size() - 1, 1)));
    const QFontMetrics metrics(scaledFont(0.85));
    const QString ending =
        sharedLastWord(shownName(state().counter(cores.front())), shownName(state().counter(cores.back())));
    AxesSpec spec{.area = area(), .low = 0, .high = count, .hasGrid = false};
    for (int label = 0; label <= gaps; ++label) {
        const std::size_t core = (cores.size() - 1) * label / gaps;
        const double middle =
            count - std::clamp(static_cast<double>(core) + 0.5, inset, std::max(inset, count - inset));
        const QString name = shownName(state().counter(cores[core]));
        spec.valueTicks.insert(middle, metrics.elidedText(name.endsWith(ending) ? name.chopped(ending.size()) : name,
                                                          Qt::ElideMiddle, area().left() - labelMargin));
    }
    return spec;
}

int HeatMapLane::rowCount() const
{
    return std::min(static_cast<int>(lane().counters.size()), std::max(area().height(), 1));
}

std::span<const CounterIndex> HeatMapLane::coresIn(int row) const
{
    const std::span<const CounterIndex> cores = lane().counters;
    const std::size_t first = cores.size() * row / rowCount();
    return cores.subspan(first, cores.size() * (row + 1) / rowCount() - first);
}

HeatMapLane::ShadedRow HeatMapLane::shadeRow(int row, const TimeScale& time, int firstColumn) const
{
    const int width = qRound(time.width);
    ShadedRow shaded{std::vector<int>(width - firstColumn, noShade)};
    // From a little earlier, so that the pieces are those of the whole view.
    const TimeRange range{std::max(time.timeAt(firstColumn) - 8 * state().time.perPixel(), time.range.begin),
                          time.range.end};
    for (const CounterIndex core : coresIn(row)) {
        const OrPending<Outline> answer = state().queries().outline(core, range, state().time.perPixel());
        if (!answer) {
            // The others' load would stand for the busiest.
            return {std::vector<int>(width - firstColumn, noShade), time.range.begin, true};
        }
        const Outline& pieces = *answer;
        for (const Tally& piece : pieces) {
            const int first = std::clamp(qRound(time.xOf(piece.span.begin)), 0, width - 1);
            const int end = std::clamp(qRound(time.xOf(piece.span.end)), first + 1, width);
            const int shade = qRound(std::clamp(piece.knownMean() * 100 / m_fullScale, 0.0, 100.0));
            for (int x = std::max(first, firstColumn); x < end; ++x)
                shaded.shades[x - firstColumn] = std::max(shaded.shades[x - firstColumn], shade);
        }
        if (!pieces.empty())
            shaded.settledUntil = std::min(shaded.settledUntil, pieces.back().span.begin);
    }
    return shaded;
}

void HeatMapLane::render(qreal pixelRatio)
{
    const int kept = m_canvas.slide(area().size() * pixelRatio, pixelRatio,
                                    m_renderedTime ? state().time.scrolledSince(*m_renderedTime) : std::nullopt);
    m_renderedTime = state().viewport.isFollowing() ? std::optional(state().time) : std::nullopt;
    const QSize size = m_canvas.image().size();
    const TimeScale time{state().time.range, 0, static_cast<double>(size.width())};
    if (kept == 0)
        m_settledUntil = time.range.begin;
    const int first = std::max(std::min(kept, static_cast<int>(time.xOf(m_settledUntil))) - 1, 0);

    const std::array<QRgb, loadShades> shades = shadesOf(*state().theme);
    Timestamp settled = Timestamp::max();
    setPending(false);
    for (int row = 0; row < rowCount(); ++row) {
        const ShadedRow shaded = shadeRow(row, time, first);
        settled = std::min(settled, shaded.settledUntil);
        setPending(isPending() || shaded.isPending);
        for (int y = size.height() * row / rowCount(); y < size.height() * (row + 1) / rowCount(); ++y) {
            std::ranges::transform(shaded.shades, m_canvas.row(y) + first,
                                   [&](int shade) { return shade == noShade ? 0 : shades[shade]; });
        }
    }
    m_settledUntil = std::max(settled == Timestamp::max() ? m_settledUntil : settled, time.range.begin);
}

void HeatMapLane::paintVectors(QPainter& painter) const
{
    // Each overlaps its known neighbour, or viewers would show hairlines between them.
    constexpr double overlap = 0.5;
    const TimeScale time{state().time.range, 0, static_cast<double>(std::max(area().width(), 1))};
    const double rowHeight = static_cast<double>(area().height()) / rowCount();
    std::array<QPainterPath, loadShades> bars;
    for (int row = 0; row < rowCount(); ++row) {
        const std::vector<int> shades = shadeRow(row, time, 0).shades;
        const double y = area().top() + (row + 0.5) * rowHeight;
        for (auto begin = shades.begin(); begin != shades.end();) {
            const auto end = std::find_if(begin, shades.end(), [&](int shade) { return shade != *begin; });
            if (*begin != noShade) {
                const double extra = end != shades.end() && *end != noShade ? overlap : 0;
                bars.at(*begin).moveTo(area().left() + static_cast<double>(begin - shades.begin()), y);
                bars.at(*begin).lineTo(area().left() + static_cast<double>(end - shades.begin()) + extra, y);
            }
            begin = end;
        }
    }
    const std::array<QRgb, loadShades> shades = shadesOf(*state().theme);
    for (std::size_t shade = 0; shade < bars.size(); ++shade)
        painter.strokePath(bars.at(shade), QPen(QColor(shades.at(shade)), rowHeight, Qt::SolidLine, Qt::FlatCap));
}

void HeatMapLane::paintData(QPainter& painter)
{
    if (isVectorOutput(painter)) {
        paintVectors(painter);
    } else {
        if (!std::exchange(m_isRendered, true))
            render(painter.device()->devicePixelRatio());
        painter.drawImage(area().topLeft(), m_canvas.image());
    }

    const int rows = rowCount();
    for (int row = 1; row < rows && area().height() / rows >= 6; ++row)
        painter.fillRect(area().left(), area().top() + area().height() * row / rows, area().width(), 1,
                         state().theme->card);
}

void HeatMapLane::paintLegend(QPainter& painter) const
{
    const Reading reading = state().pointer ? busiest(lane().counters) : m_readout;
    const bool isOneCore = lane().counters.size() == 1;
    paintLegendText(painter, legendRow(0),
                    isOneCore || !reading.hasValue()
                        ? reading.name
                        : (showsLoad() ? tr("Busiest: %1") : tr("Fastest: %1")).arg(reading.name),
                    formatFigure(reading.samples), false);

    const QRect row = legendRow(1);
    const QString idle = formatTick(0, lane().measure);
    const QString busy = formatTick(m_fullScale, lane().measure);
    painter.setFont(scaledFont(0.85));
    painter.setPen(state().theme->faintText);
    painter.drawText(row, Qt::AlignLeft | Qt::AlignVCenter, idle);
    painter.drawText(row, Qt::AlignRight | Qt::AlignVCenter, busy);

    QRectF bar = row.adjusted(painter.fontMetrics().horizontalAdvance(idle) + 8, 0,
                              -painter.fontMetrics().horizontalAdvance(busy) - 8, 0);
    bar = {bar.left(), bar.center().y() - 3, bar.width(), 6};
    QLinearGradient ramp(bar.topLeft(), bar.topRight());
    const auto& stops = state().theme->heatRamp;
    for (std::size_t stop = 0; stop < stops.size(); ++stop)
        ramp.setColorAt(static_cast<double>(stop) / static_cast<double>(stops.size() - 1), stops.at(stop));
    painter.setPen(Qt::NoPen);
    painter.setBrush(ramp);
    painter.drawRoundedRect(bar, 3, 3);
}

void HeatMapLane::paintPointer(QPainter& painter) const
{
    const QPoint pointer = state().pointer.value_or(QPointF()).toPoint();
    if (!area().contains(pointer))
        return;
    const Reading reading = busiest(coresIn((pointer.y() - area().top()) * rowCount() / area().height()));
    if (reading.hasValue())
        paintBubble(painter, pointer, tr("%1: %2").arg(reading.name, formatFigure(reading.samples)));
}

HeatMapLane::Reading HeatMapLane::busiest(std::span<const CounterIndex> cores) const
{
    Tally highest;
    CounterIndex busiestCore = cores.front();
    bool isAnyPending = false;
    for (const CounterIndex core : cores) {
        const OrPending<Tally> figure = readingOf(core);
        isAnyPending = isAnyPending || !figure;
        if (figure && figure->mean() > highest.mean()) {
            highest = *figure;
            busiestCore = core;
        }
    }
    if (isAnyPending)
        return {tr("Cores"), std::nullopt};
    return {highest.isEmpty() ? tr("Cores") : shownName(state().counter(busiestCore)), highest};
}

} // namespace countertop
