#include "models/base/Error.h"
#include "models/dashboard/ThresholdWatch.h"
#include "models/storage/DashboardFiles.h"
#include "models/view/Arrangement.h"
#include "models/view/PlotPlan.h"
#include "tests/support/FakeRoot.h"
#include "tests/support/Paths.h"
#include "tests/support/Sessions.h"
#include "tests/support/TestMain.h"

#include <QJsonDocument>
#include <QStringEncoder>

namespace countertop::test {
namespace {

Session sessionToArrange()
{
    const Counter watts = makeCounter("power/cpu", Kind::Amount, Unit::Joule, Role::Headline);
    return makeSession({watts, limitFor(watts, "cap", {"Cap", {}}, {}), makeCounter("heat", Kind::Level, Unit::Celsius),
                        makeCounter("perf/instructions", Kind::Amount, Unit::Count, Role::CpuEvent),
                        makeCounter("perf/cycles", Kind::Amount, Unit::Count, Role::CpuEvent),
                        makeCounter("cpu/0/load", Kind::Level, Unit::Percent, Role::CoreLoad),
                        makeCounter("cpu/1/load", Kind::Level, Unit::Percent, Role::CoreLoad)});
}

/// "Title: a b | c"
QStringList sketchOfPlots(const Session& session, const Selection& shown)
{
    QStringList plots;
    for (const Plot& plot : planPlots(session, shown, MissingPlots::Explain)) {
        QStringList lanes;
        for (const Lane& lane : plot.lanes) {
            QStringList ids;
            for (const CounterIndex counter : lane.counters)
                ids << QString::fromStdString(session.catalogue()[counter].id.text());
            lanes << ids.join(' ');
        }
        plots << plot.title + ": " + lanes.join(" | ");
    }
    return plots;
}

const QString firstDashboardFormat = fixturePath("dashboard-1.json");

} // namespace

class DashboardTest : public QObject {
    Q_OBJECT

private slots:
    void readsTheFirstFormat()
    {
        const Dashboard expected{
            .name = "Büro",
            .plots = {{"Heat and power", {"heat", "power/cpu", "absent"}}, {"Work", {"perf/*", "ipc"}}},
            .patterns = {"cpu/*/load"},
            .derived = {{"ipc", "{pmu/retired} / {perf/cycles}"},
                        {"ipc", "{perf/instructions} / {perf/cycles}", "ratio", "Per cycle", "Higher is better."}},
            .names = {{CounterId("heat"), "Die"}},
            .colours = {{CounterId("heat"), "pink"}, {CounterId("ipc"), "#102030"}},
            .thresholds = {{CounterId("heat"), Threshold::Side::Above, 90, 5s, false, true, 10s}}};
        QVERIFY(loadDashboard(firstDashboardFormat) == expected);

        const FakeRoot folder;
        saveDashboard(expected, folder.folder() + "/copy.json", Overwrite::No);
        QVERIFY(loadDashboard(folder.folder() + "/copy.json") == expected);
    }

    void readsItAsEditorsSaveIt()
    {
        QFile file(firstDashboardFormat);
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QString text = QString::fromUtf8(file.readAll()).replace("\n", "\r\n");
        const FakeRoot folder;
        for (const QByteArray& bytes :
             {"\xEF\xBB\xBF" + text.toUtf8(), text.toLatin1(),
              QByteArray(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(text))}) {
            folder.write("saved.json", bytes);
            QVERIFY(loadDashboard(folder.folder() + "/saved.json") == loadDashboard(firstDashboardFormat));
        }
    }

    void anyOneLetterInANameComesBack()
    {
        const FakeRoot folder;
        const QString path = folder.folder() + "/saved.json";
        for (int letter = 0xA1; letter < 0xD000; letter += letter < 0x24F ? 1 : 97) {
            const Dashboard dashboard{.name = QString("L%1fter").arg(QChar(letter))};
            writeFile(path, QJsonDocument(dashboard.toJson()).toJson());
            QCOMPARE(loadDashboard(path).name, dashboard.name);
        }
    }

    void namesWhatIsWrong_data()
    {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<QString>("cause");
        const auto row = [](QByteArray members, const char* cause) {
            QTest::newRow(cause) << members.replace('\'', '"') << cause;
        };
        row("'name': 'x'", "is not a dashboard");
        row("'countertop_dashboard': 2", "newer version");
        row("'countertop_dashboard': 1,\n\n'plots': [}", "line 3");
        row("'countertop_dashboard': 1, 'plots': [{}, {'counters': 'a'}]", "entry 2");
        row("'countertop_dashboard': 1, 'colours': {'a': 'mauve'}", "#rrggbb");
        row("'countertop_dashboard': 1, 'thresholds': [{'counter': 'a'}]", "must be a number");
        row("'countertop_dashboard': 1, 'derived': [{'id': 'a', 'expression': '{b}+'}]", "ends too early");
    }

    void namesWhatIsWrong()
    {
        QFETCH(const QByteArray, members);
        QFETCH(const QString, cause);
        const FakeRoot folder;
        folder.write("wrong.json", '{' + members + '}');
        try {
            loadDashboard(folder.folder() + "/wrong.json");
            QFAIL("It was accepted.");
        } catch (const Error& error) {
            QVERIFY2(error.message().contains(cause) && error.message().contains("wrong.json"), error.what());
        }
    }

    void arrangesWhatTheMachineHas()
    {
        Session session = sessionToArrange();
        const Dashboard dashboard = loadDashboard(firstDashboardFormat);
        dashboard.applyTo(session);
        const Selection shown = dashboard.rule().choose(session.catalogue());
        const QStringList expected{"Heat and power: heat | power/cpu power/cpu/cap",
                                   "Work: perf/instructions perf/cycles | ipc", "CPU load: cpu/0/load cpu/1/load"};
        QCOMPARE(sketchOfPlots(session, shown), expected);

        const std::vector<Dashboard::ArrangedPlot> arrangement{{"Heat and power", {"heat", "power/cpu", "absent"}},
                                                               {"Work", {"perf/instructions", "perf/cycles", "ipc"}},
                                                               {"CPU load", {"cpu/*/load"}}};
        QVERIFY(arrangementOf(session, shown) == arrangement);
    }

    void givesNamesBack()
    {
        Session session = sessionToArrange();
        loadDashboard(firstDashboardFormat).applyTo(session);
        QCOMPARE(session.catalogue()[CounterIndex{2}].name.english(), "Die");
        Dashboard().applyTo(session);
        QCOMPARE(session.catalogue()[CounterIndex{2}].name.english(), "heat");
        QCOMPARE(initiallyShown(session).size(), 7U);
    }

    void asksOnlyForWhatItShows()
    {
        const Dashboard dashboard{.plots = {{"", {"outer", "x/*"}}},
                                  .derived = {{"inner", "{a}/{b}"}, {"outer", "{inner}*{b}"}, {"unused", "{c}"}}};
        QCOMPARE(dashboard.wishes(), (std::vector<std::string>{"x/*", "b", "a"}));
    }

    void readsThresholds()
    {
        const Catalogue catalogue = sessionToArrange().catalogue();
        const Threshold hot{CounterId("heat"), Threshold::Side::Above, 90, 5s};
        for (const char* text : {"heat>90 for 5s", "heat above 90 °C for 5 s", " {heat} > 90C for 5"})
            QVERIFY2(parseThreshold(text, catalogue) == hot, text);
        QCOMPARE(describe(hot, catalogue), "heat above 90 °C for 5 s");
        QCOMPARE(parseThreshold("power/cpu<500 mW", catalogue).value, 0.5);
        QCOMPARE(parseThreshold("perf/cycles>1.5G/s", catalogue).value, 1.5e9);
        for (const char* text : {"heat", "heat>90 W", "heat>90 for ever", "hat>1", "heat>=1", "heat>1e999"})
            QVERIFY_THROWS_EXCEPTION(UsageError, parseThreshold(text, catalogue));
    }

    void meetsAThreshold_data()
    {
        QTest::addColumn<QString>("seconds"); // Each is above (#), at the value (.) or a gap.
        QTest::addColumn<QList<int>>("moments");
        QTest::newRow("too short") << "##.##.##" << QList<int>{};
        QTest::newRow("once, however long") << ".#########" << QList<int>{4};
        QTest::newRow("a gap is no heat") << "## ###" << QList<int>{6};
        QTest::newRow("a dip is no new case") << "###..####" << QList<int>{3};
        QTest::newRow("again after cooling") << "###...###" << QList<int>{3, 9};
    }

    void meetsAThreshold()
    {
        QFETCH(const QString, seconds);
        Session session = sessionToArrange();
        ThresholdWatch watch({CounterId("heat"), Threshold::Side::Above, 90, 3s});
        QList<int> moments;
        for (int i = 0; i < seconds.size(); ++i) {
            if (seconds[i] != ' ')
                session.append(std::array{record(2, i * 1s, (i + 1) * 1s, seconds[i] == '#' ? 91 : 90)},
                               at((i + 1) * 1s));
            for (const Timestamp moment : watch.advance(session))
                moments << static_cast<int>((moment - at(0s)) / 1s);
        }
        QTEST(moments, "moments");
    }
};

const bool hasDashboardTest = registerTest<DashboardTest>();

} // namespace countertop::test

#include "DashboardTest.moc"
