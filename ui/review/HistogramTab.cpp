#include "ui/review/HistogramTab.h"

#include "models/base/Quantity.h"
#include "models/base/TimeText.h"

#include <QPainter>

namespace countertop {

HistogramTab::HistogramTab(SeriesColours& colours)
    : ChartTab(colours)
    , m_choice(addChoice(tr("Counter")))
{
}

void HistogramTab::review(const ReviewSubject& subject)
{
    const std::optional<CounterIndex> chosen = choose(*m_choice, subject, {}, 0);
    if (!chosen) {
        cancel();
        present({}, {});
        chart().setMessage(tr("Tick a counter in the list to see its histogram."));
        return;
    }
    compute([subject, counter = *chosen](
                const std::stop_token& stop) { return Histogram::of(subject.session, counter, subject.range, stop); },
            [this, counter = subject.session.catalogue()[*chosen], range = subject.range](const Histogram& done) {
                m_counter = counter;
                present(done, range);
            });
}

void HistogramTab::present(const Histogram& histogram, TimeRange range)
{
    m_histogram = histogram;
    if (histogram.all.isEmpty()) {
        setSummary({});
        chart().setMessage(tr("This counter has no sample in the range."));
        return;
    }
    const int fullest = histogram.fullestBin();
    setSummary({tr("Mean %1 (dashed)").arg(formatValue(histogram.all.mean(), histogram.measure)),
                tr("Most often %1").arg(describeBin(fullest)),
                tr("Covers %1 of the range").arg(formatValue(100 * histogram.all.shareOf(range), {Unit::Percent}))});
    chart().setAxes({histogram.bins.low(), histogram.bins.high(), histogram.measure},
                    {0, histogram.percentIn(fullest), {Unit::Percent}});
}

QString HistogramTab::describeBin(int bin) const
{
    if (m_histogram.all.min == m_histogram.all.max && bin == m_histogram.fullestBin())
        return formatValue(m_histogram.all.min, m_histogram.measure);
    return tr("%1 to %2")
        .arg(formatTick(m_histogram.bins.edge(bin), m_histogram.measure),
             formatTick(m_histogram.bins.edge(bin + 1), m_histogram.measure));
}

QString HistogramTab::draw(QPainter& painter, QPointF pointer)
{
    QString readout;
    const RoundScale& bins = m_histogram.bins;
    for (int bin = 0; bin < bins.steps; ++bin) {
        const double percent = m_histogram.percentIn(bin);
        QRect bar(chart().pointAt(bins.edge(bin), percent).toPoint(),
                  chart().pointAt(bins.edge(bin + 1), 0).toPoint() - QPoint(1, 1));
        const bool isPointedAt = pointer.x() >= bar.left() && pointer.x() < bar.right() + 1;
        if (isPointedAt) {
            readout =
                tr("%1: %2, %3 of the time")
                    .arg(describeBin(bin), formatLength(m_histogram.times[bin]), formatValue(percent, {Unit::Percent}));
        }
        // The rarest values are often the ones that matter.
        bar.setTop(std::min(bar.top(), bar.bottom() - 1));
        if (percent > 0)
            painter.fillRect(bar.adjusted(1, 0, 0, 0), withAlpha(colourOf(m_counter), isPointedAt ? 1.0F : 0.75F));
    }
    const double mean = std::floor(chart().pointAt(m_histogram.all.knownMean(), 0).x()) + 0.5;
    painter.setPen(QPen(Theme::current().text, 1, Qt::DashLine));
    painter.drawLine(QLineF(mean, chart().area().top(), mean, chart().area().bottom()));
    return readout;
}

} // namespace countertop
