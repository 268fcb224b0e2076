#include "ui/timeline/TimeRuler.h"

#include "models/base/TimeText.h"

#include <QPainter>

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
    const Duration step = roundStepOfAtLeast(time.lengthOf(8.0 * smallFont().pixelSize()));

    std::vector<Tick> found;
    if (state.viewport.isFollowing()) {
        for (Duration ago = 0s; ago <= time.range.length(); ago += step)
            found.push_back({time.xOf(time.range.end - ago), ago == 0s ? tr("now") : "−" + formatLength(ago)});
        return found;
    }
    const Timestamp start = state.session().start().time;
    const Duration first = std::max(time.range.begin - start, Duration::zero());
    for (Duration at = (first + step - 1ns) / step * step; start + at <= time.range.end; at += step)
        found.push_back({time.xOf(start + at), formatClock(at, step)});
    return found;
}

QString TimeRuler::labelAt(const TimelineState& state, double x)
{
    const Timestamp time = state.time.timeAt(x + 0.5);
    if (state.viewport.isFollowing())
        return "−" + formatLength(state.time.range.end - time);
    return formatClock(time - state.session().start().time, state.time.perPixel());
}

void TimeRuler::paint(QPainter& painter, const TimelineState& state, std::span<const Tick> ticks, int top)
{
    painter.setFont(smallFont());
    const auto boxAround = [&](double x, const QString& label) {
        const double width = painter.fontMetrics().horizontalAdvance(label) + 16;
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
        if (const QRectF box = boxAround(tick.x, tick.label); !box.intersects(pointerBox))
            painter.drawText(box, Qt::AlignCenter, tick.label);
    }
}

} // namespace countertop
