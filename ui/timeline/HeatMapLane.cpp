#include "ui/timeline/HeatMapLane.h"

#include "models/text/Quantity.h"
#include "models/text/Wording.h"
#include "ui/timeline/ValueAxis.h"

#include <QPainter>

namespace countertop {
namespace {

constexpr int loadShades = 101;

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

void HeatMapLane::refreshReadouts()
{
    if (!state().pointer)
        m_readout = busiest(lane().counters);
    if (showsLoad())
        return;
    Tally all;
    for (const CounterIndex core : lane().counters)
        all.join(state().session().tally(core, allTime));
    if (const double top = ValueAxis::covering(0, all.max, 6).high; std::exchange(m_fullScale, top) != top)
        refresh();
}

AxesSpec HeatMapLane::axes() const
{
    // The first core is at the top. Labels name evenly spaced cores, and keep clear of the lanes above and below.
    const Selection& cores = lane().counters;
    const auto count = static_cast<double>(cores.size());
    const double inset = std::max(0.5, 5 * count / area().height());
    const int gaps =
        std::clamp<int>(area().height() / 44, 1, static_cast<int>(std::max<std::size_t>(cores.size() - 1, 1)));
    AxesSpec spec{.area = area(), .low = 0, .high = count, .hasGrid = false};
    for (int label = 0; label <= gaps; ++label) {
        const std::size_t core = (cores.size() - 1) * label / gaps;
        const double middle =
            count - std::clamp(static_cast<double>(core) + 0.5, inset, std::max(inset, count - inset));
        spec.valueTicks.insert(middle, worded(state().counter(cores[core]).name));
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

void HeatMapLane::render()
{
    constexpr int unknown = -1;
    const int width = std::max(area().width(), 1);
    const TimeScale time{state().time.range, 0, static_cast<double>(width)};
    const std::array<QRgb, loadShades> shades = shadesOf(*state().theme);

    m_image = QImage(width, rowCount(), QImage::Format_ARGB32_Premultiplied);
    std::vector<int> loads;
    for (int row = 0; row < m_image.height(); ++row) {
        loads.assign(width, unknown);
        for (const CounterIndex core : coresIn(row)) {
            for (const Tally& piece : state().session().outline(core, time.range, time.perPixel())) {
                const int first = std::clamp(qRound(time.xOf(piece.span.begin)), 0, width - 1);
                const int end = std::clamp(qRound(time.xOf(piece.span.end)), first + 1, width);
                const int load = qRound(std::clamp(piece.knownMean() * 100 / m_fullScale, 0.0, 100.0));
                for (int x = first; x < end; ++x)
                    loads[x] = std::max(loads[x], load);
            }
        }
        std::ranges::transform(loads, reinterpret_cast<QRgb*>(m_image.scanLine(row)),
                               [&](int load) { return load == unknown ? 0 : shades[load]; });
    }
}

void HeatMapLane::paintData(QPainter& painter)
{
    if (m_image.isNull())
        render();
    // A PDF gives an image the opacity of the current brush.
    painter.setBrush(Qt::black);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    // Viewers of SVG and PDF smooth what they enlarge, so those get the rows at their full height.
    painter.drawImage(area(), isVectorOutput(painter) ? m_image.scaled(area().size() * 2) : m_image);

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
                    isOneCore || !reading.load
                        ? reading.name
                        : (showsLoad() ? tr("Busiest: %1") : tr("Fastest: %1")).arg(reading.name),
                    formatValue(reading.load, lane().measure), false);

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
    if (reading.load)
        paintBubble(painter, pointer, tr("%1: %2").arg(reading.name, formatValue(reading.load, lane().measure)));
}

HeatMapLane::Reading HeatMapLane::busiest(std::span<const CounterIndex> cores) const
{
    std::optional<double> highest;
    CounterIndex busiestCore = cores.front();
    for (const CounterIndex core : cores) {
        const Tally figure = state().pointer ? tallyUnderPointer(core) : state().viewport.readout(core);
        if (const std::optional<double> load = figure.mean(); load > highest) {
            highest = load;
            busiestCore = core;
        }
    }
    return {highest ? worded(state().counter(busiestCore).name) : tr("Cores"), highest};
}

} // namespace countertop
