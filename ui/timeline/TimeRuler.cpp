#include "ui/timeline/TimeRuler.h"

#include "ui/common/Lettering.h"

#include <QPainter>

#include <cmath>

namespace countertop {
namespace {

Duration roundStepOfAtLeast(Duration least)
{
    for (Duration decade = 1ns; decade <= 1s; decade *= 10) {
        for (const int multiple : {1, 2, 5}) {
            if (decade * multiple >= least)
                return decade * multiple;
        }
    }
    for (const Duration step :
         std::initializer_list<Duration>{10s, 15s, 30s, 1min, 2min, 5min, 10min, 15min, 30min, 1h, 2h, 3h, 6h, 12h}) {
        if (step >= least)
            return step;
    }
    return std::chrono::ceil<std::chrono::days>(least);
}

} // namespace

int TimeRuler::height()
{
    return smallFont().pixelSize() + 14;
}

std::vector<TimeRuler::Tick> TimeRuler::ticks(const TimelineState& state)
{
    const TimeScale& time = state.time;
    const double emsApart =
        time.range.length() < (state.viewport.notation().isTimeOfDay ? Duration(10s) : 1ms) ? 11 : 8;
    const Duration step = roundStepOfAtLeast(time.lengthOf(emsApart * smallFont().pixelSize()));

    std::vector<Tick> found;
    const TimeNotation notation = state.viewport.notation();
    const Timestamp zero = notation.zeroFor(time.range.begin);
    const Duration first = std::max(time.range.begin - zero, Duration::zero());
    for (Timestamp at = zero + (first + step - 1ns) / step * step; at <= time.range.end; at += step)
        found.push_back({time.xOf(at), notation.tickText(at, step)});
    return found;
}

QString TimeRuler::labelAt(const TimelineState& state, double x)
{
    return state.viewport.notation().text(state.time.timeAt(x + 0.5), state.time.perPixel());
}

void TimeRuler::paint(QPainter& painter, const TimelineState& state, std::span<const Tick> ticks, int top)
{
    painter.setFont(smallFont());
    const auto boxAround = [&](double x, const QString& label) {
        const double width = Lettering(label, smallFont()).width() + 16;
        return QRectF(x - width / 2, top + 3, width, height() - 6);
    };

    QRectF pointerBox;
    if (state.pointer) {
        const QString label = labelAt(state, state.pointer->x());
        pointerBox = boxAround(state.pointer->x(), label);
        painter.setPen(Qt::NoPen);
        painter.setBrush(state.theme->text);
        painter.drawRoundedRect(pointerBox, 5, 5);
        painter.setPen(state.theme->card);
        painter.drawText(pointerBox, Qt::AlignCenter, label);
    }
    painter.setPen(state.theme->faintText);
    for (const Tick& tick : ticks) {
        const QRectF box = boxAround(std::floor(tick.x), tick.label);
        if (box.intersects(pointerBox))
            continue;
        painter.fillRect(QRectF(std::floor(tick.x), top + 1, 1, 3), withAlpha(state.theme->faintText, 0.5F));
        Lettering(tick.label, smallFont()).draw(painter, box.toRect().adjusted(8, 1, 0, 1), Qt::AlignLeft);
    }
}

} // namespace countertop
