#include "models/base/System.h"
#include "models/live/MarkInbox.h"
#include "tests/support/FakeRoot.h"
#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/TestMain.h"

#include <thread>

namespace countertop::test {
namespace {

/// Returns once it can be marked.
bool startMarkableRecording(QProcess& recorder, const QString& session, const QStringList& options)
{
    recorder.start(countertopProgram(), QStringList{"record", "-o", session} + options +
                                            QStringList{"--", "sh", "-c", "echo started; exec cat"});
    return recorder.waitForReadyRead(60'000);
}

int endMarkableRecording(QProcess& recorder)
{
    recorder.closeWriteChannel();
    return finish(recorder).status;
}

} // namespace

class MarkTest : public QObject {
    Q_OBJECT

private slots:
    void aRangesJoulesAreItsWattsTimesItsSeconds()
    {
        const FakeRoot root;
        root.addRaplZone("intel-rapl:0", "package-0", 0, 262'143'328'850);
        const QString session = root.folder() + "/x.ctop";
        QProcess recorder;
        QVERIFY(startMarkableRecording(recorder, session, {"--sysroot", root.folder(), "--interval", "30ms"}));

        std::uint64_t microjoules = 0;
        const auto draw = [&](std::uint64_t watts, Duration length) {
            const std::uint64_t before = microjoules;
            const Timestamp start = BootClock::now();
            for (Duration passed{}; passed < length; std::this_thread::sleep_for(1ms)) {
                passed = std::min(BootClock::now() - start, length);
                microjoules = before + watts * static_cast<std::uint64_t>(passed / 1us);
                root.setRaplEnergy("intel-rapl:0", microjoules);
            }
        };
        draw(5, 200ms);
        std::this_thread::sleep_for(100ms);
        QCOMPARE(run({"mark", "--begin", "work"}).status, 0);
        std::this_thread::sleep_for(100ms);
        draw(40, 1500ms);
        std::this_thread::sleep_for(100ms);
        QCOMPARE(run({"mark", "--end"}).status, 0);
        std::this_thread::sleep_for(100ms);
        draw(5, 200ms);
        QCOMPARE(endMarkableRecording(recorder), 0);

        const auto joules = [](const QStringList& arguments) {
            return run(arguments).entry("power/cpu").value("total").toDouble();
        };
        qInfo("%.4f J", joules({"report", session, "--range", "work", "--json"}));
        COMPARE_NEAR(joules({"report", session, "--json"}), 62, 0.62);
        COMPARE_NEAR(joules({"report", session, "--range", "work", "--json"}), 60, 0.6);
        const QJsonValue range =
            run({"report", session, "--counters", "power/cpu", "--json"}).json().value("ranges")[0];
        QCOMPARE(range["name"], "work");
        COMPARE_NEAR(range["counters"][0]["total"].toDouble(), 60, 0.6);

        const QString part = root.folder() + "/part.ctop";
        QCOMPARE(run({"cut", session, "--range", "work", "--counters", "power/cpu", "-o", part}).status, 0);
        COMPARE_NEAR(joules({"report", part, "--json"}), 60, 0.6);
        QCOMPARE(run({"cut", session, "-o", part}).status, 1);
        QCOMPARE(run({"cut", session, "-o", session, "--force"}).status, 2);
    }

    void marksReachEveryRecordingAndStayText()
    {
        const QTemporaryDir folder;
        std::array<QProcess, 2> recorders;
        QVERIFY(startMarkableRecording(recorders[0], folder.filePath("0.ctop"),
                                       {"--demo", "--note", "a\x1b[2J", "--note", "b"}));
        QCOMPARE(run({"mark", "--begin", "outer"}).status, 0);
        QVERIFY(startMarkableRecording(recorders[1], folder.filePath("1.ctop"), {"--demo"}));
        const QString text = "$(x) \"é\"\n<b>";
        QCOMPARE(run({"mark", text}).status, 0);
        QCOMPARE(run({"mark", "--begin", "never ended"}).status, 0);
        QCOMPARE(run({"mark", "--end", "outer"}).status, 0);
        const Outcome again = run({"mark", "--end", "outer"});
        QCOMPARE(again.status, 1);
        VERIFY_CONTAINS(again.messages, "No range 'outer' is open");
        for (QProcess& recorder : recorders)
            QCOMPARE(endMarkableRecording(recorder), 0);

        const QJsonObject first = run({"report", folder.filePath("0.ctop"), "--json"}).json();
        QCOMPARE(first["notes"], "a\x1b[2J\nb");
        QCOMPARE(first["markers"].toArray().size(), 3);
        QVERIFY(first["markers"][0]["duration_s"].toDouble() > 0);
        QCOMPARE(first["markers"][1]["text"], text);
        QCOMPARE(first["ranges"].toArray().size(), 1);
        QCOMPARE(run({"report", folder.filePath("1.ctop"), "--json"}).json().value("markers").toArray().size(), 2);

        const QString printed = run({"report", folder.filePath("0.ctop")}).output;
        VERIFY_CONTAINS(printed, "\n> b\n");
        VERIFY_CONTAINS(printed, "Range 'outer': ");
        QVERIFY(!printed.contains('\x1b'));
        const Outcome unknown = run({"export", folder.filePath("0.ctop"), "--range", "inner", "--format", "csv"});
        QCOMPARE(unknown.status, 2);
        VERIFY_CONTAINS(unknown.messages, "choose from: 'outer'");
    }

    void withoutARecordingItSaysSo()
    {
        const QTemporaryDir folder;
        QProcess recorder;
        QVERIFY(startMarkableRecording(recorder, folder.filePath("x.ctop"), {"--demo"}));
        recorder.kill();
        recorder.waitForFinished();

        const Outcome outcome = run({"mark", "late"});
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.messages, "No recording of this user is running");
        QVERIFY(QDir(runtimeFolder()).isEmpty(QDir::System | QDir::NoDotAndDotDot));
        QCOMPARE(run({"mark"}).status, 2);
        QCOMPARE(run({"mark", QString(4001, 'x')}).status, 2);
        QCOMPARE(run({"mark", "--begin", "--end", "x"}).status, 2);
    }
};

const bool hasMarkTest = registerTest<MarkTest>();

} // namespace countertop::test

#include "MarkTest.moc"
