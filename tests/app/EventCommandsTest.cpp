#include "tests/support/FakeRoot.h"
#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/TestMain.h"

namespace countertop::test {

class EventCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void absentHardwareIsListedAndExplained()
    {
        QVERIFY(!run({"list", "--hardware", "netburst", "--json"}).entry("perf/instr_retired").isEmpty());
        // The registers are those that libpfm4 gives for this string.
        for (const char* id : {"perf/instr_retired:NBOGUSNTAG:u", "instr_retired:NBOGUSNTAG:u"}) {
            const QJsonObject json = run({"explain", "--hardware", "netburst", id, "--json"}).json();
            QCOMPARE(json.value("id"), "perf/instr_retired:NBOGUSNTAG:u");
            QCOMPARE(json.value("encoding").toObject().value("escr"), "0x04000205");
            QCOMPARE(json.value("encoding").toObject().value("cccr"), "0x00039000");
        }
        VERIFY_CONTAINS(run({"explain", "--hardware", "netburst", "instr_retired:NBOGUSNTAG"}).output, "Event mask");
    }

    void tooManyForTheSlotsTakeTurns()
    {
        // The Adreno 630 has four counters for PERF_RBBM_*.
        QStringList call{"explain", "--hardware", "a630", "PERF_RBBM_TSE_BUSY", "--with", "PERF_RBBM_RAS_BUSY"};
        VERIFY_CONTAINS(run(call).messages, "Nothing keeps these 2");
        for (const char* more : {"PERF_RBBM_PC_DCALL_BUSY", "PERF_RBBM_PC_VSD_BUSY", "PERF_RBBM_VSC_BUSY"})
            call << "--with" << more;
        VERIFY_CONTAINS(run(call).messages, "take turns");
    }

    void anyCounterIsExplained()
    {
        const QJsonObject json = run({"explain", "--demo", "power/cpu", "--json"}).json();
        QCOMPARE(json.value("unit"), "J");
        VERIFY_CONTAINS(json.value("description").toString(), "processors");
    }

    void wrongCallsNameTheNearestChoice_data()
    {
        QTest::addColumn<QString>("call");
        QTest::addColumn<QString>("words");
        QTest::newRow("hardware") << "list --hardware pentium" << "netburst";
        QTest::newRow("event") << "explain --hardware netburst instr_retird" << "instr_retired";
        QTest::newRow("mask") << "explain --hardware netburst instr_retired:NBOGUSNTA" << "NBOGUSNTAG";
        QTest::newRow("counter") << "explain --demo power/cpo" << "power/cpu";
        QTest::newRow("a companion") << "explain --demo power/cpu --with cpu/laod" << "cpu/load";
        QTest::newRow("a set that cannot fit") << "explain --hardware netburst instr_retired:NBOGUSNTAG --with "
                                                  "uops_retired:NBOGUS --with mispred_branch_retired:NBOGUS"
                                               << "ESCR";
        QTest::newRow("a scope without a command") << "record -o never.ctop --scope command" << "after --";
        QTest::newRow("a process of a simulated machine") << "record -o never.ctop --demo --pid 1" << "one process";
    }

    void wrongCallsNameTheNearestChoice()
    {
        QFETCH(const QString, call);
        QFETCH(const QString, words);
        const Outcome outcome = run(call.split(' '));
        QCOMPARE(outcome.status, 2);
        VERIFY_CONTAINS(outcome.messages, words);
    }

    void anAgentIsAskedForWhatItDoesNotOffer()
    {
        if (run({"list", "--json"}).entry("perf/page-faults").isEmpty())
            QSKIP("This needs permission to count the whole machine's events.");
        const QTemporaryDir folder;
        const auto record = [&](const QString& counters) {
            return run({"record", "--connect", agentCommand(), "--counters", counters, "-o", folder.filePath("s.ctop"),
                        "--", "ls", "/"});
        };
        VERIFY_CONTAINS(record("perf/page-faults:q").messages, "cannot be counted");
        QCOMPARE(record("perf/page-faults:u").status, 0);
        QVERIFY(
            run({"report", folder.filePath("s.ctop"), "--json"}).entry("perf/page-faults:u").value("total").toDouble() >
            10);
    }

    void anEventThatIgnoresTheScopeSaysSo()
    {
        if (run({"list", "--json"}).entry("perf/page-faults").isEmpty())
            QSKIP("This needs permission to count the whole machine's events.");
        const QTemporaryDir folder;
        const QString path = folder.filePath("s.ctop");
        const QString words = "perf/page-faults:cpu=0. It counts all processes";
        VERIFY_CONTAINS(run({"record", "-o", path, "--scope", "command", "--counters",
                             "perf/page-faults,perf/page-faults:cpu=0", "--", "true"})
                            .messages,
                        ": " + words);
        VERIFY_CONTAINS(run({"report", path}).output, '\n' + words);
        VERIFY_CONTAINS(run({"export", path, "--format", "csv"}).messages, words);
    }

    void estimatesMarkersAndMachinesOutlastTheFile_data()
    {
        QTest::addColumn<bool>("isRecordedAnew");
        QTest::newRow("as recorded now") << true;
        QTest::newRow("format-4-machines.ctop") << false;
    }

    void estimatesMarkersAndMachinesOutlastTheFile()
    {
        QFETCH(const bool, isRecordedAnew);
        const QTemporaryDir folder;
        const QString path = folder.filePath("s.ctop");
        if (isRecordedAnew) {
            run({"record", "-o", path, "--connect", catOf(fixturePath("stream-1-estimates.jsonl")), "--connect",
                 catOf(fixturePath("stream-1-script.jsonl"))});
        } else {
            writeFile(path, contentsOf(fixturePath("format-4-machines.ctop")));
        }
        const Outcome report = run({"report", path, "--json"});
        QCOMPARE(report.entry("perf/cycles").value("total"), 1000);
        QCOMPARE(report.entry("perf/cycles").value("covered_s"), 40);
        QCOMPARE(report.entry("perf/cycles").value("estimated_s"), 20);
        QCOMPARE(report.entry("bench@plug/power").value("total"), 132'000);
        QCOMPARE(report.entry("bench@plug/power").value("host"), "bench");
        QCOMPARE(report.json().value("machines").toArray().size(), 2);
        QCOMPARE(report.json().value("markers").toArray().at(0).toObject().value("text"), "level <b>ü</b>");
        QCOMPARE(run({"report", path, "--json", "--to", "15s"}).entry("perf/cycles").value("estimated_s"), 5);
        VERIFY_CONTAINS(run({"report", path}).output, "≈25.0/s");
        QVERIFY(!run({"report", path, "--to", "10s"}).output.contains("≈"));
        VERIFY_CONTAINS(run({"export", path, "--format", "csv"}).messages, "estimates: perf/cycles.");
    }
};

const bool hasEventCommandsTest = registerTest<EventCommandsTest>();

} // namespace countertop::test

#include "EventCommandsTest.moc"
