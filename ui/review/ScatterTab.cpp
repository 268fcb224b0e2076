#include "ui/review/ScatterTab.h"

#include "models/base/Language.h"
#include "models/base/Quantity.h"
#include "models/base/TimeText.h"

#include <QComboBox>
#include <QPainter>

namespace countertop {

ScatterTab::ScatterTab(SeriesColours& colours)
    : ChartTab(colours)
    , m_up(addChoice(tr("Plot")))
    , m_across(addChoice(tr("against")))
{
}

void ScatterTab::review(const ReviewSubject& subject)
{
    const std::optional<CounterIndex> up = choose(*m_up, subject, {"power/cpu", "power/system"}, 0);
    QStringList loads{"cpu/load", "gpu/load", "perf/context-switches", "kernel/context-switches"};
    loads.removeAll(m_up->currentData().toString());
    const std::optional<CounterIndex> across = choose(*m_across, subject, loads, 1);
    if (!up || !across) {
        cancel();
        present({});
        chart().setMessage(tr("Tick two counters in the list to plot one against the other."));
        return;
    }
    compute([subject, x = *across,
             y = *up](const std::stop_token& stop) { return Scatter::of(subject.session, x, y, subject.range, stop); },
            [this](const Scatter& scatter) { present(scatter); });
}

void ScatterTab::present(const Scatter& scatter)
{
    m_scatter = scatter;
    if (scatter.points.empty()) {
        setSummary({});
        chart().setMessage(tr("The range holds no whole sample that both counters cover."));
        return;
    }
    QStringList lines{tr("Points: %1, of %2 each").arg(scatter.points.size()).arg(formatLength(scatter.meanWindow()))};
    if (const std::optional<Scatter::Line> line = scatter.line) {
        lines << tr("Correlation %1").arg(numberLocale().toString(line->correlation, 'f', 2))
              << tr("Best line from %1").arg(describe(scatter.xs.min, line->at(scatter.xs.min)))
              << tr("to %1").arg(describe(scatter.xs.max, line->at(scatter.xs.max)));
    }
    setSummary(lines);
    chart().setAxes({scatter.xs.min, scatter.xs.max, scatter.across.plotted()},
                    {scatter.ys.min, scatter.ys.max, scatter.up.plotted()});
}

QString ScatterTab::describe(double x, double y) const
{
    return tr("%1 at %2").arg(formatValue(y, m_scatter.up.plotted()), formatValue(x, m_scatter.across.plotted()));
}

QString ScatterTab::draw(QPainter& painter, QPointF pointer)
{
    const bool isCrowded = m_scatter.points.size() > 500;
    const double radius = isCrowded ? 1.8 : 2.6;
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(colourOf(m_scatter.up), isCrowded ? 0.35F : 0.6F));
    const Scatter::Point* nearest = nullptr;
    double reach = 14;
    for (const Scatter::Point& point : m_scatter.points) {
        const QPointF at = chart().pointAt(point.x, point.y);
        painter.drawEllipse(at, radius, radius);
        if (const double distance = QLineF(at, pointer).length(); distance < reach) {
            reach = distance;
            nearest = &point;
        }
    }

    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(Theme::current().text, 1.2));
    if (nearest != nullptr)
        painter.drawEllipse(chart().pointAt(nearest->x, nearest->y), 4.5, 4.5);
    if (const std::optional<Scatter::Line> line = m_scatter.line) {
        painter.setClipRect(chart().area());
        painter.setPen(QPen(Theme::current().faintText, 1, Qt::DashLine));
        painter.drawLine(chart().pointAt(m_scatter.xs.min, line->at(m_scatter.xs.min)),
                         chart().pointAt(m_scatter.xs.max, line->at(m_scatter.xs.max)));
    }
    if (nearest == nullptr)
        return {};
    return describe(nearest->x, nearest->y) + " · " +
           formatClock(nearest->span.begin - m_scatter.start, nearest->span.length());
}

} // namespace countertop
