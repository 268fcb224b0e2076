#include "tests/support/FakeRoot.h"
#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/Signals.h"
#include "tests/support/TestMain.h"

#include <csignal>

namespace countertop::test {

class WatchTest : public QObject {
    Q_OBJECT

private slots:
    void aStreamGivesItsValuesItsGapsAndARatio()
    {
        const FakeRoot root;
        root.write("s.jsonl", "{\"countertop\": 1}\n"
                              "{\"counters\": [{\"id\": \"plug\", \"kind\": \"level\", \"unit\": \"W\"},"
                              " {\"id\": \"frames\", \"kind\": \"amount\", \"unit\": \"count\"}]}\n"
                              "{\"t\": 0, \"values\": {\"plug\": 0, \"frames\": 0}}\n"
                              "{\"t\": 10000000000, \"values\": {\"plug\": 40, \"frames\": 200}}\n"
                              "{\"t\": 20000000000, \"values\": {\"plug\": null, \"frames\": 300}}\n"
                              "{\"t\": 30000000000, \"values\": {\"plug\": 45, \"frames\": 0}}\n");
        const Outcome watch = run({"watch", "--connect", catOf(root.folder() + "/s.jsonl"), "--interval", "10s",
                                   "--derive", "cost={plug}/{frames}"});
        QCOMPARE(watch.status, 0);
        QStringList values;
        for (const QString& line : watch.output.split('\n', Qt::SkipEmptyParts))
            values << line.simplified().section(' ', 1);
        QCOMPARE(values, (QStringList{"plug[W] frames[count/s] cost[J/count]", "40 20 2", "- 30 -", "45 0 -"}));
    }

    void theDemoIsLabelledAndItsCoresHaveToBeNamed()
    {
        const QString output = run({"watch", "--demo", "--duration", "300ms"}).output;
        QVERIFY2(output.startsWith("# Simulated"), qPrintable(output));
        VERIFY_CONTAINS(output, " power/cpu[W] ");
        QVERIFY(!output.contains("cpu/0/load"));
        VERIFY_CONTAINS(run({"watch", "--demo", "--duration", "300ms", "--counters", "cpu/*"}).output, "cpu/0/load");
    }

    void linesComeAtOnceInAPipeAndCtrlCEndsItWell()
    {
        QProcess watch;
        watch.start(countertopProgram(), {"watch", "--demo", "--counters", "cpu/load"});
        QVERIFY(watch.waitForReadyRead());
        sendSignal(watch.processId(), SIGINT);
        QCOMPARE(finish(watch).status, 0);
    }

    void anUnknownCounterIsAWrongCall()
    {
        const Outcome watch = run({"watch", "--demo", "--counters", "cpu/lod"});
        QCOMPARE(watch.status, 2);
        VERIFY_CONTAINS(watch.messages, "cpu/load");
        QCOMPARE(watch.output, "");
    }
};

const bool hasWatchTest = registerTest<WatchTest>();

} // namespace countertop::test

#include "WatchTest.moc"
