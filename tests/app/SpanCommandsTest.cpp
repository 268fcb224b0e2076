#include "tests/support/FakeRoot.h"
#include "tests/support/Program.h"
#include "tests/support/Spans.h"
#include "tests/support/TestMain.h"

namespace countertop::test {
namespace {

QJsonObject recorded(const QStringList& arguments, int status = 0)
{
    const Outcome recording = run(QStringList{"record", "--force", "-o", "spans.ctop"} + arguments);
    if (recording.status != status)
        QTest::qFail(qPrintable(QString::number(recording.status) + ' ' + recording.messages), __FILE__, __LINE__);
    return run({"report", "spans.ctop", "--json"}).json();
}

QString callsIn(const QJsonObject& report)
{
    QStringList calls;
    for (const auto& span : report["spans"].toArray())
        calls << span.toObject()["name"].toString() + ' ' + QString::number(span.toObject()["calls"].toInt());
    calls.sort();
    return calls.join(", ");
}

QString faultsIn(const QJsonObject& report)
{
    QStringList faults;
    const QJsonObject summary = report["spans_summary"].toObject();
    for (const QString& key : summary.keys()) {
        if (summary[key].toInt() > 0)
            faults << key + ' ' + QString::number(summary[key].toInt());
    }
    return faults.join(", ");
}

} // namespace

class SpanCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QVERIFY(QDir::setCurrent(m_folder.path()));
        qputenv("PYTHONPATH", sourcePath("app/sdk").toUtf8());
        qputenv("PYTHONDONTWRITEBYTECODE", "1");
        const QStringList strictly{"-pedantic",    "-Wall",   "-Wextra",  "-Wshadow",
                                   "-Wconversion", "-Werror", "-pthread", "-I" + sourcePath("app/sdk")};
        for (const QString name : {"work", "nvtx"})
            QCOMPARE(QProcess::execute(
                         "cc", strictly + QStringList{"-std=c99", fixturePath("spans/" + name + ".c"), "-o", name}),
                     0);
        QCOMPARE(QProcess::execute(
                     "c++", strictly + QStringList{"-std=c++11", fixturePath("spans/scopes.cc"), "-o", "scopes"}),
                 0);
    }

    void cleanupTestCase() { QDir::setCurrent(QDir::rootPath()); }

    void outsideARecordingTheyDoNothing()
    {
        QCOMPARE(QProcess::execute("./work", {"threads"}), 0);
        QCOMPARE(QProcess::execute("python3", {fixturePath("spans/work.py")}), 0);
        // A variable that has outlived its recorder may name anybody's file.
        writeFile("other", "");
        QCOMPARE(QProcess::execute("env", {"COUNTERTOP_SPANS=1:1:other", "sh", "-c", "./scopes && python3 \"$0\" 0",
                                           fixturePath("spans/work.py")}),
                 0);
        QCOMPARE(contentsOf("other"), "");
    }

    void threadsAndForksLoseNone()
    {
        const QJsonObject report = recorded({"--", "./work", "threads"});
        QCOMPARE(callsIn(report), "main 1, request 1, spin 20000");
        QCOMPARE(spanNamed(report, "spin")["units"].toInt(), 40'000);
        QCOMPARE(faultsIn(report), "");
        QCOMPARE(callsIn(recorded({"--", "./scopes"})), "caught 1, task 1, thrown 1");
        QCOMPARE(callsIn(recorded({"--no-spans", "--", "./scopes"})), "");
    }

    void pythonsThreadsForksAndCoroutinesLoseNone()
    {
        const QJsonObject report = recorded({"--", "python3", fixturePath("spans/work.py")});
        QCOMPARE(callsIn(report), "<b>=spin</b> 3, main 1, request 3, wait 3");
        QCOMPARE(faultsIn(report), "");
        // Had they nested in each other, their time would count once.
        QVERIFY(spanNamed(report, "request")["time_s"].toDouble() >= 0.06);
        QCOMPARE(run({"report", "spans.ctop", "-o", "page.html"}).status, 0);
        VERIFY_CONTAINS(contentsOf("page.html"), "&lt;b&gt;=spin&lt;/b&gt;");
    }

    void aCrashCostsOnlyTheEndOfWhatWasOpen()
    {
        const QJsonObject report = recorded({"--", "./work", "crash"}, 137);
        QCOMPARE(callsIn(report), "doomed 1, spin 5000");
        QCOMPARE(faultsIn(report), "ends_without_begin 1, unfinished 1");
    }

    void aSpanThatOutlastsTheRecordingFillsItsRest()
    {
        const Outcome recording = run({"record", "--force", "-o", "spans.ctop", "--duration", "1500ms", "--", "python3",
                                       fixturePath("spans/work.py"), "1.8"});
        QVERIFY2(recording.messages.startsWith("countertop: Recorded"), qPrintable(recording.messages));
        const QJsonObject report = run({"report", "spans.ctop", "--from", "1400ms", "--json"}).json();
        COMPARE_NEAR(spanNamed(report, "decode")["time_s"].toDouble(), report["duration_s"].toDouble(), 1e-6);
    }

    void theProgramIsNeverHarmed()
    {
        QCOMPARE(callsIn(recorded({"--", "./work", "daemon"})), "after 1, before 1");
        // Its 100,000 spans would take 8 MB.
        const QJsonObject limited = recorded({"--", "bash", "-c", "ulimit -f 6000; ./work"});
        QVERIFY(limited["spans_summary"]["lost"].toInt() > 0);
        QCOMPARE(spanNamed(limited, "spin")["calls"].toInt() + limited["spans_summary"]["lost"].toInt(), 100'000);
        const QJsonObject ofPython =
            recorded({"--", "bash", "-c", "ulimit -f 1000; python3 \"$0\" 0", fixturePath("spans/work.py")});
        QCOMPARE(faultsIn(ofPython), "lost 1");

        QProcess recorder;
        recorder.start(countertopProgram(), {"record", "--force", "-o", "killed.ctop", "--", "sh", "-c",
                                             "mkfifo go; ./work orphan <>go >log"});
        QTRY_COMPARE(contentsOf("log"), "ready\n");
        recorder.kill();
        recorder.waitForFinished();
        writeFile("go", "\n");
        QTRY_COMPARE(contentsOf("log"), "ready\ndone\n");
    }

    void nvtxRangesAreSpansAndAnotherProfilerIsLeftAlone()
    {
        const QJsonObject report = recorded({"--", "./nvtx"});
        QCOMPARE(callsIn(report), "aten::mm 1, größe 温 1, registered 1");
        QCOMPARE(faultsIn(report), "");
        qputenv("NVTX_INJECTION64_PATH", "/theirs.so");
        const Outcome other = run({"record", "--force", "-o", "spans.ctop", "--", "printenv", "NVTX_INJECTION64_PATH"});
        qunsetenv("NVTX_INJECTION64_PATH");
        QCOMPARE(other.output, "/theirs.so\n");
    }

    void linesAreSpansAndAreStillPrinted()
    {
        const QStringList patterns{"--begin-line", "^start (.*)", "--end-line",  "^stop (.*)",
                                   "--units-line", "(\\d+) rows", "--mark-line", "warm"};
        const QString script = "echo start load; echo is warm >&2; echo 40 rows; printf 'stop load'";
        const Outcome recording = run(QStringList{"record", "--force", "-o", "spans.ctop"} + patterns +
                                      QStringList{"--", "sh", "-c", script});
        QCOMPARE(recording.output, "start load\n40 rows\nstop load");
        QVERIFY(recording.messages.startsWith("is warm\n"));
        const QJsonObject report = run({"report", "spans.ctop", "--json"}).json();
        QCOMPARE(spanNamed(report, "load")["units"].toInt(), 40);
        QCOMPARE(report["markers"][0]["text"], "is warm");

        const Outcome runs = run(QStringList{"run", "--json", "--repeat", "3", "-c", script} + patterns);
        QCOMPARE(runs.json().value("spans")[0]["name"], "load");
        QCOMPARE(runs.json().value("spans")[0]["values"].toArray().size(), 3);
        VERIFY_CONTAINS(run({"run", "--mark-line", "(", "--", "true"}).messages,
                        "--mark-line is no regular expression");
    }

    void aKnownMeterGivesTheArithmeticAndABudgetGuardsASpan()
    {
        const FakeRoot root;
        root.writeAll("sys/class/hwmon/hwmon0", "name=power_meter power1_average=20000000");
        const QString python = "python3 " + fixturePath("spans/work.py");
        const Outcome runs =
            run({"run", "--sysroot", root.folder(), "--interval", "20ms", "--repeat", "3", "--json", "-o", "runs.ctop",
                 "--fail-above", "span/decode=10", "-c", python + " 0.05", "-c", python + " 0.6"});
        QCOMPARE(runs.status, 3);
        QCOMPARE(runs.json().value("comparisons")[0]["spans"][0]["id"], "span/decode/energy-per-unit");
        QCOMPARE(runs.json().value("comparisons")[0]["spans"][0]["coarse"], true);

        const QJsonObject report = run({"report", "runs.ctop", "--json"}).json();
        QCOMPARE(callsIn(report), "decode 6");
        COMPARE_NEAR(joulesOf(report, "decode", "total_j") /
                         spanNamed(report, "decode").value("energy")[0]["covered_s"].toDouble(),
                     20, 1e-6);
        VERIFY_CONTAINS(run({"compare", "runs.ctop"}).output, "more joules per unit.");
        QCOMPARE(run({"cut", "runs.ctop", "--anonymous", "-o", "anonymous.ctop"}).status, 0);
        QCOMPARE(callsIn(run({"report", "anonymous.ctop", "--json"}).json()), "decode 6");
        QVERIFY(!run({"export", "anonymous.ctop", "--format", "firefox"}).output.contains("work.py"));
        VERIFY_CONTAINS(run({"export", "runs.ctop", "--format", "firefox"}).output, "work.py");
    }

    void aScriptSendsSpansBesideItsWatts()
    {
        QByteArray stream = R"({"countertop": 1})"
                            "\n"
                            R"({"counters": [{"id": "plug", "kind": "level", "unit": "W", "role": "input-power"}]})"
                            "\n";
        for (int step = 0; step <= 30; ++step)
            stream += QString(R"({"t": %1e8, "values": {"plug": %2}})"
                              "\n")
                          .arg(step)
                          .arg(step > 10 && step <= 20 ? 30 : 10)
                          .toUtf8();
        writeFile("script.jsonl", stream + R"({"t": 2e9, "span": "decode", "since": 1e9, "units": 60})"
                                           "\n");
        COMPARE_NEAR(joulesOf(recorded({"--connect", catOf("script.jsonl")}), "decode", "j_per_unit"), 0.5, 1e-6);
    }

private:
    QTemporaryDir m_folder;
};

const bool hasSpanCommandsTest = registerTest<SpanCommandsTest>();

} // namespace countertop::test

#include "SpanCommandsTest.moc"
