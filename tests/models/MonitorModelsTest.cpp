#include "acquisition/Collectors.h"
#include "acquisition/core/DefaultSelection.h"
#include "models/base/Error.h"
#include "models/check/AnonymousSession.h"
#include "models/live/SensorWatch.h"
#include "models/session/Annotations.h"
#include "models/storage/SessionWriter.h"
#include "models/view/PlotPlan.h"
#include "models/view/ProcessTableModel.h"
#include "models/view/RecordingListModel.h"
#include "models/view/Search.h"
#include "models/view/SensorTableModel.h"
#include "models/view/Tile.h"
#include "models/view/TimeNotation.h"
#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/SensorDesktop.h"
#include "tests/support/Sessions.h"
#include "tests/support/TestMain.h"

#include <QAbstractItemModelTester>
#include <QDir>
#include <QSignalSpy>

namespace countertop::test {
namespace {

FakeRoot& withDesktopSensors(FakeRoot& root)
{
    addDesktopSensors(root);
    return root;
}

struct SensorBench {
    FakeRoot root;
    LiveSession live{linuxHardware(withDesktopSensors(root).path()), 10ms};
    Viewport view{live.session(), Viewport::Mode::Live};
    CounterTreeModel ticks{view, {}};
    SensorWatch watch{live};
    SensorTableModel model{view, ticks, &watch};

    SensorBench() { QObject::connect(&watch, &SensorWatch::fetched, &model, &SensorTableModel::refreshValues); }

    QModelIndex cell(const QString& name, int column) const
    {
        return model.match(model.index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly | Qt::MatchRecursive)
            .value(0)
            .siblingAtColumn(column);
    }
};

/// Two minutes at 100 W, but for 400 W in the second second.
Session spikeSession()
{
    Session session = makeSession({makeCounter("power/cpu", Kind::Amount, Unit::Joule, Role::Headline)});
    for (int second = 0; second < 120; ++second)
        session.append(std::array{record(0, second * 1s, (second + 1) * 1s, second == 1 ? 400 : 100)},
                       at((second + 1) * 1s));
    return session;
}

} // namespace

class MonitorModelsTest : public QObject {
    Q_OBJECT

private slots:
    void sensorsAreFoundByTheWordsThatPeopleUse_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QStringList>("found");
        QTest::newRow("cpu") << "cpu temp" << QStringList{"CPU temperature", "CPU Tccd1"};
        QTest::newRow("any order") << "TEMP  gpu" << QStringList{"GPU temperature", "GPU junction"};
        QTest::newRow("nvme") << "nvme temp" << QStringList{"NVMe temperature"};
        QTest::newRow("model") << "sn850" << QStringList{"NVMe temperature"};
        QTest::newRow("driver") << "nct6798 fan" << QStringList{"Mainboard fan 1"};
    }

    void sensorsAreFoundByTheWordsThatPeopleUse()
    {
        NEED_LINUX("sysfs");
        QFETCH(const QString, words);
        QFETCH(const QStringList, found);
        SensorBench bench;
        WordFilter filter;
        filter.setSourceModel(&bench.model);
        filter.search(words);
        QStringList names;
        for (int device = 0; device < filter.rowCount(); ++device) {
            for (int row = 0; row < filter.rowCount(filter.index(device, 0)); ++row)
                names << filter.index(row, 0, filter.index(device, 0)).data().toString();
        }
        QCOMPARE(names, found);
    }

    void theCpusAndGpusTemperaturesAreDefaultsInOnePlot()
    {
        NEED_LINUX("sysfs");
        const SensorBench bench;
        const Catalogue& catalogue = bench.live.session().catalogue();
        const Plot last = planPlots(bench.live.session(), defaultSelection(catalogue), MissingPlots::Omit).back();
        QCOMPARE(last.title, "Temperatures");
        QStringList ids;
        for (const CounterIndex counter : last.lanes.at(0).counters)
            ids << QString::fromStdString(catalogue[counter].id.text());
        QCOMPARE(ids, (QStringList{"gpu/0000:03:00.0/temp1", "hwmon/k10temp/temp1"}));
    }

    void aRyzenWithAnOffsetIsKnownByItsDie()
    {
        NEED_LINUX("sysfs");
        const FakeRoot root;
        root.writeAll("sys/class/hwmon/hwmon0",
                      "name=k10temp temp1_input=70000 temp1_label=Tctl temp2_input=50000 temp2_label=Tdie");
        const LiveSession live(linuxHardware(root.path()), 1s);
        const Selection chosen = defaultSelection(live.session().catalogue());
        QCOMPARE(chosen.size(), 1U);
        QCOMPARE(live.session().catalogue()[chosen.front()].id.text(), "hwmon/k10temp/temp2");
    }

    void untickedSensorsHaveFiguresAndStayOutOfTheSession()
    {
        NEED_LINUX("sysfs");
        SensorBench bench;
        const QAbstractItemModelTester tester(&bench.model, QAbstractItemModelTester::FailureReportingMode::QtTest);
        using enum SensorTableModel::Column;
        bench.watch.setOn(true);
        QTRY_COMPARE(bench.cell("CPU temperature", Now).data().toString(), "61.5 °C");
        QTRY_COMPARE(bench.cell("NVMe temperature", Limit).data().toString(), "84.8 °C");
        QTRY_COMPARE(bench.model.alarmAt(bench.cell("NVMe temperature", Now)), SensorTableModel::Alarm::NearLimit);
        QCOMPARE(bench.model.alarmAt(bench.cell("CPU temperature", Now)), SensorTableModel::Alarm::None);

        bench.root.writeCount("sys/class/hwmon/hwmon0/temp1_input", 80'000);
        QTRY_COMPARE(bench.cell("CPU temperature", Max).data().toString(), "80.0 °C");
        QCOMPARE(bench.cell("CPU temperature", Min).data().toString(), "61.5 °C");
        bench.watch.startAnew();
        QCOMPARE(bench.cell("CPU temperature", Min).data().toString(), "–");
        QTRY_COMPARE(bench.cell("CPU temperature", Min).data().toString(), "80.0 °C");

        // The session is read every 10 ms.
        const CounterIndex sensor =
            bench.live.session().catalogue().find(CounterId("hwmon/k10temp/temp1")).value_or(CounterIndex());
        QCOMPARE_GE(samplesOf(bench.watch.session(), sensor).back().span.length(), 900ms);
        QVERIFY(bench.live.session().tally(sensor, allTime).isEmpty());
    }

    void aSleepingGpuIsNotAskedForThePage()
    {
        NEED_LINUX("sysfs");
        SensorBench bench;
        bench.root.write("sys/devices/pci0000:00/0000:03:00.0/power/runtime_status", "suspended\n");
        bench.watch.setOn(true);
        QTRY_COMPARE(bench.cell("GPU busy", SensorTableModel::Now).data().toString(), "0 %");
        QTRY_COMPARE(bench.cell("Mainboard SYSTIN", SensorTableModel::Now).data().toString(), "33.0 °C");
        QCOMPARE(bench.cell("GPU junction", SensorTableModel::Max).data().toString(), "–");
    }

    void anotherMachinesSensorsAreReadSlowlyToo()
    {
        NEED_LINUX("sysfs");
        const FakeRoot root;
        addDesktopSensors(root);
        LiveSession live({}, 10ms);
        SensorWatch watch(live);
        live.links().add({.command = agentCommand() + " --sysroot " + root.folder()});
        watch.setOn(true);
        const CounterId fan("hwmon/nct6798/fan1");
        QTRY_VERIFY(watch.session().catalogue().find(fan));
        const CounterIndex sensor = watch.session().catalogue().find(fan).value_or(CounterIndex());
        QTRY_VERIFY_WITH_TIMEOUT(watch.sinceReset(sensor).covered > 2s, 20'000);
        QCOMPARE(watch.sinceReset(sensor).mean(), 1200.0);
        QCOMPARE_GE(samplesOf(watch.session(), sensor).back().span.length(), 900ms);
        QVERIFY(live.session().tally(sensor, allTime).isEmpty());
    }

    void manyTemperaturesGetAPlotForEachDevice()
    {
        std::vector<Counter> counters;
        for (int number = 0; number < 20; ++number) {
            counters.push_back(makeCounter("t" + std::to_string(number), Kind::Level, Unit::Celsius));
            counters.back().device = Phrase{number < 17 ? "CPU" : "NVMe", {}};
        }
        const Session session = makeSession(counters);
        const std::vector<Plot> plots = planPlots(session, session.catalogue().all(), MissingPlots::Omit);
        QCOMPARE(plots.size(), 2U);
        QCOMPARE(plots[0].title, "Test · CPU");
        QCOMPARE(plots[0].lanes.size(), 3U);
        QCOMPARE(plots[0].lanes[2].counters.size(), 6U);
    }

    void tilesSayWhichTimeTheyAreAbout()
    {
        const Session session = spikeSession();
        Viewport view(session, Viewport::Mode::Live);
        QCOMPARE(Tile::of(view, {}).text(), "power/cpu · 100 W now · peak 400 W in 2 min");
        view.select(between(0s, 2s));
        QCOMPARE(Tile::of(view, {}).text(), "power/cpu · 250 W mean selected · total 500 J · peak 400 W");
        view.select({});
        view.show(between(110s, 120s));
        QCOMPARE(Tile::of(view, {}).text(), "power/cpu · 100 W mean in view · total 1.00 kJ · peak 100 W");
    }

    void aShortCoverageIsNotZeroPercent()
    {
        Session session = makeSession({makeCounter("p", Kind::Level, Unit::Watt)});
        session.append(std::array{record(0, 0s, 8s, 101)}, at(10h));
        VERIFY_CONTAINS(Tile::of(Viewport(session, Viewport::Mode::Saved), {}).text(), "8 s covered · total 808 J");
    }

    void aGamesFramesComeFirst()
    {
        Session session = makeSession({makeCounter("power/gpu", Kind::Amount, Unit::Joule, Role::Headline),
                                       makeCounter("game/frames", Kind::Amount, Unit::Count, Role::Frames)});
        session.append(std::array{record(1, 0ms, 10ms, 1), record(1, 10ms, 40ms, 1)}, at(40ms));
        const CounterIndex first = planTiles(session.catalogue(), session.catalogue().all()).front();
        QCOMPARE(Tile::of(Viewport(session, Viewport::Mode::Saved), first).text(),
                 "Frame rate · 50.0 FPS mean in view · lowest 33.3 FPS");
        QCOMPARE(planPlots(session, session.catalogue().all(), MissingPlots::Omit).front().title, "Frame rate");
    }

    void cursorsReadJustInsideTheirRange()
    {
        const Session session = spikeSession();
        const EdgeValues edges = Queries(session).edges({}, between(1s, 3s)).value_or(EdgeValues());
        QCOMPARE(edges.first, 400.0);
        QCOMPARE(edges.last, 100.0);
        QCOMPARE(edges.differenceText({Unit::Watt}), "-300 W");
        QCOMPARE((EdgeValues{1, 3}).differenceText({Unit::Watt}), "+2.00 W");
        QCOMPARE((EdgeValues{1, {}}).differenceText({Unit::Watt}), "–");
    }

    void theTimeOfDayIsWrittenAndReadAcrossMidnight()
    {
        const QDateTime evening(QDate(2026, 1, 10), QTime(23, 59, 50, 250));
        const TimeNotation notation{{at(0s), WallTime(evening.toMSecsSinceEpoch() * 1ms)}, true};
        QCOMPARE(notation.text(at(0s), 1ms), "23:59:50.250");
        QCOMPARE(notation.text(at(9500ms), 1s), "00:00:00");
        QCOMPARE(notation.text(at(75s), 100ms), "00:01:05.3");
        QCOMPARE(notation.tickText(at(9750ms), 1min), "2026-01-11");
        QCOMPARE(notation.tickText(at(69'750ms), 1min), "00:01");
        QVERIFY(notation.parse("00:00:10", at(0s)) == at(19'750ms));
        QVERIFY(notation.parse("23:59:55.25", at(20s)) == at(5s));
        QVERIFY(notation.parse("0:01", at(0s)) == at(69'750ms));
        QVERIFY(!notation.parse("12.5", at(0s)));
    }

    void smallPlainNumbersKeepThreeDigits()
    {
        QCOMPARE(formatValue(0.000181, {Unit::Count}), "0.000181");
        QCOMPARE(formatValue(0.0234, {Unit::Count, true}), "0.0234/s");
        QCOMPARE(formatValue(0.00181, {Unit::Celsius}), "0.00181 °C");
    }

    void processRowsStayWhileTheirProcessesLive()
    {
        ProcessTableModel model;
        const QAbstractItemModelTester tester(&model, QAbstractItemModelTester::FailureReportingMode::QtTest);
        const auto row = [](const char* name, double cpu) {
            return BusyProcesses::Row{{ProcessSet::Type::Process, name}, 1, cpu};
        };
        model.setRows({row("a", 1), row("b", 2)});
        const QPersistentModelIndex second = model.index(1, ProcessTableModel::Cpu);
        model.setRows({row("c", 5), row("b", 150)});
        QCOMPARE(second.data().toString(), "150 %");
        QCOMPARE(model.rowCount(), 2);
        QCOMPARE(model.index(0, ProcessTableModel::Power).data().toString(), "–");
        QVERIFY(!model.isKnown(ProcessTableModel::Gpu));
    }

    void anAnonymousCopyNamesNoFollowedProcess()
    {
        const ProcessSet unit{ProcessSet::Type::Cgroup, "secret.slice/plan@zebra.service"};
        const Session copy = anonymised(makeSession({unit.counter("cpu", Phrase::tr("%1 CPU"), {}, Unit::Percent)}));
        const Counter& counter = copy.catalogue()[{}];
        QCOMPARE(counter.id.text(), "cgroup/program-1/cpu");
        QCOMPARE(counter.name.english(), "program-1 CPU");
        QCOMPARE(counter.group.english(), "Cgroup “program-1”");
    }

    void theLibraryFollowsItsFolder()
    {
        const FakeRoot folder;
        Session session = spikeSession();
        session.attach(notesAttachment, "with the\nnew cooler");
        SessionWriter::save(session, folder.folder() + "/a.ctop", Overwrite::No);
        folder.write("broken.ctop", "not a session");
        RecordingListModel model;
        const QAbstractItemModelTester tester(&model, QAbstractItemModelTester::FailureReportingMode::QtTest);
        const auto listed = [&] {
            model.refresh(folder.folder(), {folder.folder() + "/a.ctop", "/nowhere/gone.ctop"});
            QStringList rows;
            for (int row = 0; QTest::qWaitFor([&] { return !model.isBusy(); }) && row < model.rowCount(); ++row) {
                using enum RecordingListModel::Column;
                QStringList cells;
                for (const int column : {Name, Length, Energy, Machine, Notes})
                    cells << model.index(row, column).data().toString();
                rows << cells.join('|');
            }
            rows.sort();
            return rows;
        };
        const QStringList first = listed();
        QCOMPARE(first.size(), 2);
        QCOMPARE(first[0], "a|2 min|12.3 kJ|bench|with the new cooler");
        VERIFY_CONTAINS(first[1], "broken||||");
        VERIFY_CONTAINS(first[1], "not a Countertop session");

        QVERIFY_THROWS_EXCEPTION(Error, renameRecording(folder.folder() + "/a.ctop", "broken"));
        QVERIFY_THROWS_EXCEPTION(Error, renameRecording(folder.folder() + "/a.ctop", "../out"));
        renameRecording(folder.folder() + "/a.ctop", "cooler");
        QCOMPARE(listed().value(1), "cooler|2 min|12.3 kJ|bench|with the new cooler");
        QCOMPARE(QDir(folder.folder()).entryList(QDir::Files | QDir::Hidden),
                 (QStringList{"broken.ctop", "cooler.ctop"}));
    }

    void aRunningRecordingIsNeitherRenamedNorTrashed()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("running.ctop");
        LiveSession live(simulatedHardware(), 10ms);
        live.select(defaultSelection(live.session().catalogue()));
        QSignalSpy created(&live, &LiveSession::recordingFileCreated);
        live.startRecording([&folder] { return folder.filePath("running.ctop"); });
        QVERIFY(created.wait());
        QVERIFY_THROWS_EXCEPTION(Error, renameRecording(path, "other"));
        QVERIFY_THROWS_EXCEPTION(Error, trashRecording(path));
        QCOMPARE(RecordingSummary::ofFile(path).state, RecordingState::InProgress);
        QVERIFY2(!live.recorder()->progress().contains('B'), "Its size says nothing of the finished file's.");
    }
};

const bool hasMonitorModelsTest = registerTest<MonitorModelsTest>();

} // namespace countertop::test

#include "MonitorModelsTest.moc"
