#include "acquisition/core/Headlines.h"
#include "tests/support/Sessions.h"
#include "tests/support/TestMain.h"
#include "ui/timeline/CurveRasteriser.h"
#include "ui/timeline/OverviewStrip.h"
#include "ui/timeline/PlotArea.h"
#include "ui/timeline/PlotExport.h"

#include <QPainter>
#include <QTemporaryDir>

#include <random>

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
    const QImage image = rasteriser.render({curve}, area, 100, pixelRatio);

    QList<int> tops(image.width(), -1);
    for (int x = 0; x < image.width(); ++x) {
        for (int y = image.height() - 1; y >= 0; --y)
            tops[x] = qAlpha(image.pixel(x, y)) > 70 ? y : tops[x];
    }
    return tops;
}

int largestChannelDifference(const QImage& one, const QImage& other)
{
    int largest = one.size() == other.size() ? 0 : 255;
    for (qsizetype byte = 0; byte < std::min(one.sizeInBytes(), other.sizeInBytes()); ++byte)
        largest = std::max(largest, std::abs(one.constBits()[byte] - other.constBits()[byte]));
    return largest;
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

    void aLineLooksLikeQtsRoundPen_data()
    {
        QTest::addColumn<double>("pixelRatio");
        QTest::addColumn<int>("height");
        QTest::addColumn<double>("penPixels");
        QTest::newRow("plain") << 1.0 << 60 << 5.0 / 3;
        QTest::newRow("at 200 %") << 2.0 << 60 << 3.0;
        QTest::newRow("at the foot of a tall picture") << 1.0 << 1500 << 5.0 / 3;
    }

    void aLineLooksLikeQtsRoundPen()
    {
        QFETCH(const double, pixelRatio);
        QFETCH(const int, height);
        QFETCH(const double, penPixels);
        const QRect area(7, 3, 101, height);
        const QColor colour(200, 90, 30);
        TraceRun run;
        QPolygonF line;
        for (const auto& [x, above] : {std::pair(12.0, 10.25F), {30, 10.25F}, {50, 45}, {52, 8}, {90, 20}, {100, 20}}) {
            const float y = static_cast<float>(area.bottom()) - above;
            run.push_back({x, y, y, y});
            line << (QPointF(x, y) - area.topLeft()) * pixelRatio;
        }
        CurveRasteriser rasteriser;
        const QImage ours = rasteriser.render({{{run}, colour, Curve::Style::Line}}, area, 0, pixelRatio).copy();

        QImage qts(ours.size(), ours.format());
        qts.fill(Qt::transparent);
        QPainter painter(&qts);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(colour, penPixels, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(line);
        painter.end();

        double ink = 0;
        double wrongInk = 0;
        for (qsizetype byte = 0; byte < qts.sizeInBytes(); ++byte) {
            ink += qts.constBits()[byte];
            wrongInk += std::abs(qts.constBits()[byte] - ours.constBits()[byte]);
        }
        QCOMPARE_LT(wrongInk / ink, 0.1);
        const auto flat = [&](const QImage& image) {
            return image.copy(qRound(14 * pixelRatio), 0, 1, image.height());
        };
        QCOMPARE_LE(largestChannelDifference(flat(ours), flat(qts)), 8);
    }

    void extremesAreAFainterBandAroundTheLine()
    {
        CurveRasteriser rasteriser;
        const TraceRun run{{0, 50, 20, 80}, {20, 50, 20, 80}};
        const QImage image = rasteriser.render({{{run}, Qt::blue, Curve::Style::Line}}, {0, 0, 20, 100}, 100, 1);
        for (const int y : {20, 35, 79})
            COMPARE_NEAR(qAlpha(image.pixel(10, y)), 255.0 * double{Curve::extremesAlpha}, 2);
        QCOMPARE_GT(qAlpha(image.pixel(10, 50)), 220);
        QCOMPARE(image.pixel(10, 18), 0U);
        QCOMPARE(image.pixel(10, 81), 0U);
    }

    void aPausedLegendAndTheOverviewTakeInLateSamples()
    {
        Session session = makeSession({makeCounter("late", Kind::Level, Unit::Celsius)});
        session.append({{record(0, 0s, 30s, 10)}}, at(60s));
        Viewport view(session, Viewport::Mode::Live);
        view.show(session.range());
        SeriesColours colours;
        struct Shown {
            PlotArea plots;
            OverviewStrip overview;

            QImage legend() const
            {
                return plots.viewport()->grab({plots.stack().legendLeft(), 0, 200, 100}).toImage();
            }
        };
        const auto show = [&] {
            std::unique_ptr<Shown> shown(new Shown{PlotArea(view, colours), OverviewStrip(view, colours)});
            shown->plots.setPlots(planPlots(session, session.catalogue().all(), MissingPlots::Omit));
            shown->plots.resize(600, 200);
            shown->plots.show();
            shown->overview.setCounter(CounterIndex{0});
            return shown;
        };
        const std::unique_ptr<Shown> paused = show();
        const QImage legendBefore = paused->legend();
        const QImage overviewBefore = paused->overview.grab().toImage();

        session.append({{record(0, 30s, 60s, 30)}}, at(60s));
        paused->plots.refreshReadouts();
        paused->overview.setCounter(CounterIndex{0});
        QVERIFY(paused->legend() != legendBefore);
        QCOMPARE(paused->legend(), show()->legend());
        QVERIFY(paused->overview.grab().toImage() != overviewBefore);
    }

    void scrollingDrawsWhatDrawingAnewDoes_data()
    {
        QTest::addColumn<double>("pixelRatio");
        QTest::addColumn<int>("secondsInView");
        QTest::newRow("wide samples") << 1.0 << 2;
        QTest::newRow("samples of about a pixel") << 1.0 << 15;
        QTest::newRow("several samples in a pixel") << 1.0 << 60;
        QTest::newRow("at 125 %") << 1.25 << 15;
        QTest::newRow("at 200 %") << 2.0 << 15;
    }

    void scrollingDrawsWhatDrawingAnewDoes()
    {
        QFETCH(const double, pixelRatio);
        QFETCH(const int, secondsInView);
        const Duration inView = std::chrono::seconds(secondsInView);
        Session session = makeSession(
            {makeCounter("punctual", Kind::Level, Unit::Percent), makeCounter("late", Kind::Level, Unit::Percent)});
        const QRect area(30, 0, 201, 40);
        std::mt19937 random(1);
        const auto noise = [&] { return static_cast<double>(random() % 100); };
        CurveRasteriser scrolling;
        TimeScale earlier;
        int scrolls = 0;
        for (int tick = 0; tick < 13 * secondsInView + 30; ++tick) {
            const Duration end = 100ms * (tick + 1);
            std::vector<Record> records;
            if (tick % 37 < 33)
                records.push_back(record(0, end - 100ms, end, noise()));
            if (tick % 10 == 0 && end > 2s)
                records.push_back(record(1, end - 1900ms, end - 900ms, noise()));
            session.append(records, at(end));

            TimeScale time{{at(end) - inView, at(end)}, 30, 201, pixelRatio};
            time.snapToPixels();
            const auto curveOf = [&](std::uint32_t counter, const QColor& colour, Curve::Style style) {
                return Curve{trace(session.outline(CounterIndex{counter}, time.range, time.perPixel()), time,
                                   {0, 100, 100}, area),
                             colour, style};
            };
            const std::vector curves{curveOf(0, Qt::blue, Curve::Style::Shaded),
                                     curveOf(1, Qt::red, Curve::Style::Line)};
            const std::optional<int> scrolled = time.scrolledSince(std::exchange(earlier, time));
            scrolls += scrolled ? 1 : 0;
            scrolling.render(curves, area, 40, pixelRatio, scrolled);
            if (tick % 7 == 0) {
                CurveRasteriser anew;
                QCOMPARE_LE(largestChannelDifference(scrolling.image().copy(),
                                                     anew.render(curves, area, 40, pixelRatio).copy()),
                            3);
            }
        }
        QCOMPARE(scrolls, 13 * secondsInView + 29);
    }

    void atAFractionalScaleTheLastColumnIsPaintedAnewToo()
    {
        constexpr double pixelRatio = 1.25;
        Session session = makeSession({makeCounter("load", Kind::Level, Unit::Percent)});
        session.append({{record(0, 0s, 10s, 75)}}, at(10s));
        const Viewport view(session, Viewport::Mode::Live);
        SeriesColours colours;
        PlotStack stack(view, colours);
        stack.state().time.pixelRatio = pixelRatio;
        stack.setPlots(planPlots(session, session.catalogue().all(), MissingPlots::Omit));
        for (int width = 600; width < 608; ++width) {
            stack.layOut({width, 200});
            stack.setVisible({0, 0, width, 200});
            stack.refresh();
            const QRect lane = stack.laneAreas().front();
            const int imageEnd = qRound(lane.left() * pixelRatio) + qRound(lane.width() * pixelRatio);
            QCOMPARE_GE((stack.changedArea().boundingRect().right() + 1) * pixelRatio, imageEnd);
        }
    }

    void aScrollingHeatMapShowsLateSamplesAndGaps()
    {
        Session session = makeSession({coreLoadCounter(0), coreLoadCounter(1), coreLoadCounter(2)});
        session.append({{record(0, 0s, 1s, 0), record(1, 0s, 1s, 0), record(2, 0s, 1s, 0)}}, at(1s));
        Viewport view(session, Viewport::Mode::Live);
        view.zoom(0.1);
        SeriesColours colours;
        const auto shown = [&] {
            auto plots = std::make_unique<PlotArea>(view, colours);
            plots->setPlots(planPlots(session, session.catalogue().all(), MissingPlots::Omit));
            plots->resize(600, 200);
            plots->show();
            return plots;
        };
        const auto lanesOf = [](const PlotArea& plots) {
            return plots.viewport()->grab(plots.stack().laneAreas().front()).toImage();
        };
        const std::unique_ptr<PlotArea> scrolling = shown();
        for (int tick = 10; tick < 110; ++tick) {
            const Duration end = 100ms * (tick + 1);
            std::vector records{record(0, end - 100ms, end, tick * 37 % 100)};
            if (tick % 20 < 15)
                records.push_back(record(1, end - 100ms, end, tick * 11 % 100));
            if (tick % 10 == 0 && tick >= 30)
                records.push_back(record(2, end - 2s, end - 1s, 100));
            session.append(records, at(end));
            view.sessionGrew();
            lanesOf(*scrolling);
        }
        QCOMPARE(lanesOf(*scrolling), lanesOf(*shown()));
    }

    void aHeatMapIsVectorsInSvg()
    {
        Session session = makeSession({coreLoadCounter(0), coreLoadCounter(1)});
        session.append({{record(0, 0s, 10s, 100), record(1, 0s, 10s, 0)}}, at(10s));
        const QTemporaryDir folder;
        SeriesColours colours;
        exportPlots(
            session,
            {"", planPlots(session, session.catalogue().all(), MissingPlots::Omit), session.range(), Theme::light()},
            colours, folder.filePath("cores.svg"), Overwrite::No);
        QFile file(folder.filePath("cores.svg"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QString svg = file.readAll();
        QVERIFY(!svg.contains("<image"));
        QVERIFY(svg.contains(QString("stroke=\"%1\"").arg(Theme::light().heatRamp.back().name())));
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
