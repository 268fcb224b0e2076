#include "ui/review/HistogramTab.h"

#include "models/base/Quantity.h"
#include "models/base/TimeText.h"
#include "models/view/PlotPlan.h"

#include <QCheckBox>
#include <QPainter>

namespace countertop {

HistogramTab::HistogramTab(SeriesColours& colours)
    : ChartTab(colours)
    , m_choice(addChoice(tr("Counter")))
    , m_logarithmic(new QCheckBox(tr("Logarithmic")))
{
    m_logarithmic->setObjectName("logarithmic");
    addOption(m_logarithmic);
    connect(m_logarithmic, &QCheckBox::clicked, this,
            [this](bool isChecked) { emit axisChosen(m_counter.id, m_axis.withLogarithm(isChecked)); });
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
    const auto work = [subject, counter = *chosen](const std::stop_token& stop) {
        const AxisChoice axis = axisFor(subject.session, {counter});
        return std::pair(Histogram::of(subject.session, counter, subject.range, stop, axis), axis);
    };
    compute(work, [this, counter = subject.session.catalogue()[*chosen], range = subject.range](const auto& done) {
        m_counter = counter;
        m_axis = done.second;
        m_logarithmic->setChecked(m_axis.isLogarithmic.value_or(false));
        present(done.first, range);
    });
}

void HistogramTab::present(const Histogram& histogram, TimeRange range)
{
    m_histogram = histogram;
    m_logarithmic->setEnabled(!histogram.all.isEmpty());
    if (histogram.all.isEmpty()) {
        setSummary({});
        chart().setMessage(tr("This counter has no sample in the range."));
        return;
    }
    const int fullest = histogram.fullestBin();
    QStringList summary{
        tr("Mean %1 (dashed)").arg(formatValue(histogram.all.mean(), histogram.measure)),
        tr("Most often %1").arg(describeBin(fullest)),
        tr("Covers %1 of the range").arg(formatValue(100 * histogram.all.shareOf(range), {Unit::Percent}))};
    if (histogram.percentIn(fullest) <= 0)
        summary.removeAt(1);
    if (histogram.outside > 0s)
        summary << tr("%1 lies off the axis")
                       .arg(formatValue(100 * toSeconds(histogram.outside) / toSeconds(histogram.all.covered),
                                        {Unit::Percent}));
    setSummary(summary);
    chart().setAxes({histogram.bins.low(), histogram.bins.high(), histogram.measure, histogram.isLogarithmic},
                    {0, histogram.percentIn(fullest), {Unit::Percent}});
}

QString HistogramTab::describeBin(int bin) const
{
    if (m_histogram.all.min == m_histogram.all.max && bin == m_histogram.fullestBin())
        return formatValue(m_histogram.all.min, m_histogram.measure);
    const auto textOf = [this](double edge) {
        return m_histogram.isLogarithmic ? formatValue(edge, m_histogram.measure)
                                         : formatTick(edge, m_histogram.measure);
    };
    return tr("%1 to %2").arg(textOf(m_histogram.edge(bin)), textOf(m_histogram.edge(bin + 1)));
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
    const double mean = std::floor(chart().pointAt(m_histogram.placeOf(m_histogram.all.knownMean()), 0).x()) + 0.5;
    if (std::isnan(mean) || mean < chart().area().left() || mean > chart().area().right() + 1)
        return readout;
    painter.setPen(QPen(Theme::current().text, 1, Qt::DashLine));
    painter.drawLine(QLineF(mean, chart().area().top(), mean, chart().area().bottom()));
    return readout;
}

} // namespace countertop
