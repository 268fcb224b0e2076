#include "models/analysis/Scatter.h"

#include "models/base/Spreadsheet.h"

namespace countertop {
namespace {

/// Means over different times do not belong together.
constexpr double leastSharedTime = 0.95;

/// The time of the next `count` samples, up to the first gap among them.
TimeRange takeScatterWindow(SampleReader& reader, std::int64_t count)
{
    TimeRange window = reader.current().span;
    for (reader.advance(); --count > 0 && !reader.atEnd(); reader.advance()) {
        if (const TimeRange next = reader.current().span; next.begin - window.end <= next.length() / 50)
            window.end = next.end;
    }
    return window;
}

std::optional<Scatter::Line> fittedLine(const Scatter& scatter)
{
    const auto varies = [](const Tally& all) { return all.max - all.min > 1e-9 * std::abs(all.max); };
    if (scatter.points.size() < 3 || !varies(scatter.xs) || !varies(scatter.ys))
        return std::nullopt;
    const double meanX = scatter.xs.knownMean();
    const double meanY = scatter.ys.knownMean();
    double xx = 0;
    double xy = 0;
    double yy = 0;
    for (const auto& [span, x, y] : scatter.points) {
        const double weight = toSeconds(span.length());
        xx += weight * (x - meanX) * (x - meanX);
        xy += weight * (x - meanX) * (y - meanY);
        yy += weight * (y - meanY) * (y - meanY);
    }
    return Scatter::Line{xy / xx, meanY - xy / xx * meanX, std::clamp(xy / std::sqrt(xx * yy), -1.0, 1.0)};
}

} // namespace

Scatter Scatter::of(const Session& session, CounterIndex across, CounterIndex up, TimeRange range,
                    const std::stop_token& stop)
{
    const Catalogue& catalogue = session.catalogue();
    Scatter scatter{catalogue[across], catalogue[up], session.start().time, catalogue.isSimulated()};
    range = range.overlap(session.range());
    const Tally allAcross = session.tally(across, range);
    const Tally allUp = session.tally(up, range);
    if (allAcross.isEmpty() || allUp.isEmpty())
        return scatter;

    // Finer windows would repeat each of the slower one's values, and make up a spread that was never measured.
    const bool isAcrossSlower = allAcross.covered / allAcross.samples > allUp.covered / allUp.samples;
    range = range.overlap(allAcross.span).overlap(allUp.span);
    const CounterIndex slower = isAcrossSlower ? across : up;
    const std::int64_t perPoint = (session.tally(slower, range).samples + mostPoints - 1) / mostPoints;
    for (SampleReader reader(session.series(slower), range); !reader.atEnd() && !stop.stop_requested();) {
        const TimeRange whole = takeScatterWindow(reader, perPoint);
        const TimeRange window = whole.overlap(range);
        const Tally x = session.tally(across, window);
        const Tally y = session.tally(up, window);
        const TimeRange needed = perPoint == 1 ? whole : window;
        if (x.shareOf(needed) < leastSharedTime || y.shareOf(needed) < leastSharedTime)
            continue;
        scatter.points.push_back({window, x.knownMean(), y.knownMean()});
        scatter.xs.join(Tally::of(Kind::Level, {window, x.knownMean()}));
        scatter.ys.join(Tally::of(Kind::Level, {window, y.knownMean()}));
    }
    scatter.line = fittedLine(scatter);
    return scatter;
}

QString Scatter::spreadsheet() const
{
    const auto headingOf = [](const Counter& counter) {
        return textCell(QString::fromStdString(counter.id.text() + " [" + symbol(counter.plotted()) + ']'));
    };
    QString text = spreadsheetRow({"time_s", "duration_s", headingOf(across), headingOf(up)}, isSimulated);
    for (const auto& [span, x, y] : points) {
        text += spreadsheetRow({numberCell(toSeconds(span.begin - start)), numberCell(toSeconds(span.length())),
                                numberCell(x), numberCell(y)},
                               isSimulated);
    }
    return text;
}

} // namespace countertop
