#include "acquisition/core/Headlines.h"
#include "tests/support/Sessions.h"
#include "tests/support/TestMain.h"
#include "ui/timeline/CurveRasteriser.h"
#include "ui/timeline/PlotArea.h"

namespace countertop::test {
namespace {

/// The topmost inked row of each column of one curve, or -1, with 0 to 100 spread over 100 rows.
QList<int> skyline(const Session& session, int width, qreal pixelRatio = 1)
{
    const QRect area(0, 0, width, 100);
    const TimeScale time{session.range(), 0, static_cast<double>(width)};
    const Curve curve{trace(session.outline(CounterIndex{0}, time.range, time.perPixel()), time, {0, 100, 100}, area),
                      Qt::blue};
    CurveRasteriser rasteriser;
    const QImage image = rasteriser.render({&curve, 1}, area, 100, pixelRatio);

    QList<int> tops(image.width(), -1);
    for (int x = 0; x < image.width(); ++x) {
        for (int y = image.height() - 1; y >= 0; --y)
            tops[x] = qAlpha(image.pixel(x, y)) > 70 ? y : tops[x];
    }
    return tops;
}

} // namespace

class DrawingTest : public QObject {
    Q_OBJECT

private slots:
    void aGapIsNotDrawnAndNotZero()
    {
        Session session = makeSession({makeCounter("load", Kind::Level, Unit::Percent)});
        session.append({{record(0, 0s, 4s, 75), record(0, 6s, 10s, 25)}}, at(10s));
        const QList<int> tops = skyline(session, 100);
        QCOMPARE(tops[20], 24);
        QCOMPARE(tops.mid(42, 16), QList<int>(16, -1));
        QCOMPARE(tops[80], 74);
        QCOMPARE(skyline(session, 100, 2)[40], 48);
    }

    void oneSampleInAHundredThousandIsVisible()
    {
        Session session = makeSession({makeCounter("load", Kind::Level, Unit::Percent)});
        for (int tick = 0; tick < 100'000; ++tick)
            session.append({{record(0, 1s * tick, 1s * (tick + 1), tick == 30'000 ? 90 : 10)}}, at(1s * (tick + 1)));
        const QList<int> tops = skyline(session, 500);
        const auto highest = std::ranges::min_element(tops);
        COMPARE_NEAR(*highest, 10, 2);
        COMPARE_NEAR(static_cast<double>(highest - tops.begin()), 150, 2);
        QCOMPARE(tops[300], 89);
    }

    void axesEndOnRoundNumbersAndIncludeZero()
    {
        QCOMPARE(ValueAxis::covering(20, 87, 4).ticks(), (std::vector<double>{0, 25, 50, 75, 100}));
        QCOMPARE(ValueAxis::covering(-3, 5, 4).ticks(), (std::vector<double>{-4, -2, 0, 2, 4, 6}));
        QCOMPARE(ValueAxis::covering(0, 0, 4).ticks(), (std::vector<double>{0, 1}));
    }

    void oneBusyCoreAmong480IsVisible()
    {
        constexpr std::uint32_t busyCore = 301;
        std::vector<Counter> cores;
        std::vector<Record> records;
        for (std::uint32_t core = 0; core < 480; ++core) {
            cores.push_back(coreLoadCounter(static_cast<int>(core)));
            records.push_back(record(core, 0s, 10s, core == busyCore ? 100 : 0));
        }
        Session session = makeSession(cores);
        session.append(records, at(10s));

        Viewport view(session, Viewport::Mode::Saved);
        SeriesColours colours;
        PlotArea plots(view, colours);
        plots.setPlots(planPlots(session, session.catalogue().all(), MissingPlots::Omit));
        plots.resize(900, 330);
        plots.show();
        const QImage image = plots.viewport()->grab().toImage();

        QCOMPARE(plots.stack().laneAreas().size(), 1U);
        const QRect lane = plots.stack().laneAreas().front();
        QVERIFY(lane.height() < 480);
        QList<int> busyRows;
        for (int y = lane.top(); y <= lane.bottom(); ++y) {
            if (image.pixelColor(lane.center().x(), y) == Theme::current().heatRamp.back())
                busyRows << y - lane.top();
        }
        QCOMPARE(busyRows.size(), 1);
        COMPARE_NEAR(busyRows[0], lane.height() * (busyCore / 480.0), 1.5);
    }

    void aCounterKeepsItsColourAndItsNeighboursGetOthers()
    {
        SeriesColours colours;
        QSet<QRgb> seen;
        const std::array ids{"rail/a", "power/cpu", "power/system", "rail/b", "power/gpu", "power/dram"};
        for (int round = 0; round < 2; ++round) {
            for (const char* id : ids)
                seen << colours.of(makeCounter(id, Kind::Amount, Unit::Joule), Theme::light()).rgb();
        }
        QCOMPARE(seen.size(), std::ssize(ids));
    }
};

const bool hasDrawingTest = registerTest<DrawingTest>();

} // namespace countertop::test

#include "DrawingTest.moc"
