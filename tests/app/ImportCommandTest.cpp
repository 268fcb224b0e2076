#include "tests/support/FakeRoot.h"
#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/TestMain.h"

namespace countertop::test {

class ImportCommandTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        writeFile(file("sensors.csv"), "Date,Time,\"CPU Package Power [W]\",\n1.3.2025,10:0:1.000,20.0,\n"
                                       "1.3.2025,10:0:2.000,20.0,\n1.3.2025,10:0:3.000,60.0,\n");
        writeFile(file("frames.csv"), "Application,TimeInDateTime,MsBetweenPresents\n"
                                      "game,2025-3-1 10:00:01.250000000,250\ngame,2025-3-1 10:00:01.500000000,250\n");
        writeFile(file("plain.csv"), "step;draw;=cmd()\n1;500;1\n2;1500,5;2\n");
    }

    void mergesLogsAndMovesOne()
    {
        const auto joulesPerFrame = [&](const QStringList& more) {
            run(QStringList{"import", file("sensors.csv"), file("frames.csv"), "-o", file("game.ctop"), "--force"} +
                more);
            const Outcome report = run({"report", file("game.ctop"), "--json"});
            return report.entry("presentmon/game/frames", "frames").value("joules_per_frame")["power/cpu"].toDouble();
        };
        QCOMPARE(joulesPerFrame({}), 5.0);
        QCOMPARE(joulesPerFrame({"--offset", "1s"}), 15.0);
        QCOMPARE(joulesPerFrame({"--offset", "sensors.csv=-1s"}), 15.0);
    }

    void everyCommandTakesALogAndItsOptions()
    {
        const QStringList options{file("plain.csv"), "--time-column", "step",   "--unit",       "draw=mW",
                                  "--unit",          "step=min",      "--kind", "=cmd()=amount"};
        const Outcome report = run(QStringList{"report", "--json"} + options);
        QCOMPARE(report.entry("log/draw").value("total").toDouble(), 120.03);
        QCOMPARE(report.entry("log/cmd").value("name"), "=cmd()");
        QCOMPARE(report.entry("log/cmd").value("total").toDouble(), 3.0);
        VERIFY_CONTAINS(run(QStringList{"export", "--format", "csv"} + options).output, "60,60,1.5005,");
    }

    void aColumnMayBeInOneLogOfSeveral()
    {
        const Outcome imported = run({"import", file("sensors.csv"), file("frames.csv"), "--unit",
                                      "CPU Package Power=mW", "-o", file("one.ctop")});
        QCOMPARE(imported.status, 0);
        QVERIFY2(!imported.messages.contains("no column"), qPrintable(imported.messages));
        QCOMPARE(run({"report", file("one.ctop"), "--json"}).entry("power/cpu").value("total").toDouble(), 0.1);
    }

    void anExportedCsvOpensWithTheSameFigures()
    {
        const QString session = fixturePath("format-4.ctop");
        QCOMPARE(run({"export", session, "--format", "csv", "-o", file("own.csv")}).status, 0);
        const Outcome copy = run({"report", file("own.csv"), "--json"});
        const QJsonArray counters = run({"report", session, "--json"}).json().value("counters").toArray();
        QVERIFY(!counters.isEmpty());
        for (const auto& one : counters) {
            const QJsonObject counter = one.toObject();
            if (counter.value("samples").toInt() == 0)
                continue;
            const QJsonObject copied = copy.entry(counter.value("id").toString());
            QCOMPARE(copied.value("unit"), counter.value("unit"));
            for (const char* key : {"mean", "min", "max", "covered_s", "total"})
                COMPARE_NEAR(copied.value(key).toDouble(), counter.value(key).toDouble(),
                             1e-9 * counter.value(key).toDouble());
        }
    }

    void aRefusalWritesNothing_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("--date-order dmy") << 1 << "--time-column";
        QTest::newRow("--date-order ymd") << 2 << "--date-order";
        QTest::newRow("--time-column clock") << 2 << "one of: step";
        QTest::newRow("--encoding klingon") << 2 << "no encoding";
        QTest::newRow("--interval 0") << 2 << "not a length of time";
        QTest::newRow("--unit draw=horses") << 2 << "no unit";
        QTest::newRow("--time-column step --unit drav=mW") << 2 << "the nearest is “draw”";
        QTest::newRow("--kind draw") << 2 << "names no column";
        QTest::newRow("--offset other.csv=1s") << 2 << "one of the logs";
    }

    void aRefusalWritesNothing()
    {
        QFETCH(const int, status);
        QFETCH(const QString, message);
        const QTemporaryDir folder;
        const Outcome outcome = run(QStringList{"import", file("plain.csv"), "-o", folder.filePath("x.ctop")} +
                                    QString(QTest::currentDataTag()).split(' '));
        QCOMPARE(outcome.status, status);
        VERIFY_CONTAINS(outcome.messages, message);
        QVERIFY(QDir(folder.path()).isEmpty(QDir::Files | QDir::Hidden));
    }

private:
    QString file(const QString& name) const { return m_folder.filePath(name); }

    QTemporaryDir m_folder;
};

const bool hasImportCommandTest = registerTest<ImportCommandTest>();

} // namespace countertop::test

#include "ImportCommandTest.moc"
