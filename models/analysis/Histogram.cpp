#include "models/analysis/Histogram.h"

#include "models/base/Spreadsheet.h"

#include <QCoreApplication>

namespace countertop {

Histogram Histogram::of(const Session& session, CounterIndex counter, TimeRange range, const std::stop_token& stop,
                        const AxisChoice& axis)
{
    constexpr int mostBins = 60;
    range = range.overlap(session.range());
    Histogram histogram{session.catalogue()[counter].plotted(), session.tally(counter, range)};
    histogram.isSimulated = session.catalogue().isSimulated();
    if (histogram.all.isEmpty())
        return histogram;

    constexpr double widestRatio = 1e7;
    const double high = axis.max.value_or(std::max(histogram.all.max, axis.min.value_or(histogram.all.max)));
    histogram.isLogarithmic = axis.isLogarithmic.value_or(false) && high > 0;
    const double least = std::min(histogram.all.min, high);
    const double low = axis.min.value_or(histogram.isLogarithmic ? std::max(least, high / widestRatio) : least);
    histogram.bins = RoundScale::covering(histogram.placeOf(low), histogram.placeOf(high), mostBins);
    histogram.times.resize(histogram.bins.steps);
    const Series& series = session.series(counter);
    for (SampleReader reader(series, range); !reader.atEnd() && !stop.stop_requested(); reader.advance()) {
        const Tally one = Tally::of(series.kind(), reader.current(), range);
        const bool isInside = one.max >= low && one.max <= high;
        (isInside ? histogram.times[histogram.bins.stepOf(histogram.placeOf(one.max))] : histogram.outside) +=
            one.covered;
    }
    return histogram;
}

QString Histogram::spreadsheet() const
{
    const QString unit = QString::fromStdString(symbol(measure));
    QString text = spreadsheetRow({textCell(QCoreApplication::translate("Histogram", "From [%1]").arg(unit)),
                                   textCell(QCoreApplication::translate("Histogram", "To [%1]").arg(unit)),
                                   QCoreApplication::translate("Histogram", "Time [s]"),
                                   QCoreApplication::translate("Histogram", "Share [%]")},
                                  isSimulated);
    for (int bin = 0; bin < std::ssize(times); ++bin) {
        text += spreadsheetRow({numberCell(edge(bin)), numberCell(edge(bin + 1)), numberCell(toSeconds(times[bin])),
                                numberCell(percentIn(bin))},
                               isSimulated);
    }
    return text;
}

} // namespace countertop
