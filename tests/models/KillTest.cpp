#include "models/import/LogImport.h"
#include "models/storage/FileEdits.h"
#include "tests/support/CountingSession.h"
#include "tests/support/FaultyFolder.h"
#include "tests/support/Paths.h"
#include "tests/support/TestMain.h"

#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace countertop::test {
namespace {

/// Runs `work` in a process that is killed in its `call`th change to the folder. Returns whether it got that far.
bool isKilledAtCall(int call, const FaultyFolder& folder, const std::function<void()>& work)
{
    const pid_t child = ::fork();
    if (child == 0) {
        folder.affectThisProcess();
        dieAtDiskCall(call);
        try {
            work();
        } catch (const std::exception& error) {
            qFatal("%s", error.what());
        }
        ::_exit(0);
    }
    int status = 0;
    ::waitpid(child, &status, 0);
    const bool isKilled = WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
    if (!isKilled && status != 0)
        QTest::qFail("The process failed by itself.", __FILE__, __LINE__);
    return isKilled;
}

/// Kills `work` in each of its changes to the disk in turn, and at last lets it finish. Each time it starts from a
/// folder with only the `original` as x.ctop, if there is one.
void killAtEveryCall(const QByteArray& original, const std::function<void(const QString&)>& work,
                     const std::function<void(const QString&, bool isKilled)>& check)
{
    int call = 0;
    for (bool isKilled = true; isKilled && !QTest::currentTestFailed();) {
        const FaultyFolder folder;
        const QString path = folder.file("x.ctop");
        if (!original.isEmpty())
            writeFile(path, original);
        isKilled = isKilledAtCall(++call, folder, [&] { work(path); });
        check(path, isKilled);

        // The next output clears away what has been left.
        const PendingFile next(folder.file("next"), Overwrite::No);
        const QStringList hidden = folder.names().filter(".countertop");
        QCOMPARE(hidden, QStringList{QFileInfo(next.path()).fileName()});
    }
    qInfo("Up to call %d", call);
    QVERIFY(call > 5);
}

QByteArray fixtureToKillOver(const QString& name = "format-4-annotated.ctop")
{
    return contentsOf(fixturePath(name));
}

bool isAsBeforeTheKill(const QString& path, const QByteArray& original)
{
    return original.isEmpty() ? !QFile::exists(path) : contentsOf(path) == original;
}

} // namespace

class KillTest : public QObject {
    Q_OBJECT

    static void addNewAndReplacing()
    {
        QTest::addColumn<QByteArray>("original");
        QTest::newRow("a new file") << QByteArray();
        QTest::newRow("over another") << fixtureToKillOver();
    }

private slots:
    void aRecordingKeepsEveryCommit_data() { addNewAndReplacing(); }

    void aRecordingKeepsEveryCommit()
    {
        QFETCH(const QByteArray, original);
        constexpr int ticksInCommit = 400;
        void* shared = ::mmap(nullptr, sizeof(int), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
        const auto unmap = qScopeGuard([shared] { ::munmap(shared, sizeof(int)); });
        volatile int& committed = *static_cast<int*>(shared);

        // The third commit turns the journal into blocks.
        const auto work = [&](const QString& path) {
            committed = 0;
            const auto writer = SessionWriter::startRecording(path, Overwrite::Yes, countingCatalogue(2), {});
            writer->setStart(testStart);
            for (int end = ticksInCommit; end <= 4 * ticksInCommit; end += ticksInCommit) {
                writer->append(countingRecords(2, end - ticksInCommit, end), at(100ms * end));
                committed = end;
            }
            writer->finish();
        };
        killAtEveryCall(original, work, [&](const QString& path, bool isKilled) {
            if (committed == 0 && isAsBeforeTheKill(path, original))
                return;
            const SavedSession saved = openSession(path);
            const std::int64_t ticks = saved.session.range().length() / 100ms;
            QVERIFY(ticks == committed || ticks == committed + ticksInCommit);
            QCOMPARE(rightSamplesIn(saved.session), 2 * ticks);
            QCOMPARE(caveats(saved).size(), saved.state == RecordingState::Finished ? 0 : 1);
            QVERIFY(isKilled || saved.state == RecordingState::Finished);
        });
    }

    void aSaveIsWholeOrNotThere_data() { addNewAndReplacing(); }

    void aSaveIsWholeOrNotThere()
    {
        QFETCH(const QByteArray, original);
        const Session session = countingSession(2, 1500);
        const Overwrite overwrite = original.isEmpty() ? Overwrite::No : Overwrite::Yes;
        killAtEveryCall(
            original,
            [&](const QString& path) { SessionWriter::save(session, path, overwrite, {}, between(0s, 110s)); },
            [&](const QString& path, bool isKilled) {
                if (!isKilled || !isAsBeforeTheKill(path, original))
                    QCOMPARE(rightSamplesIn(openSession(path).session), 2200);
            });
    }

    void anImportIsWholeOrNotThere_data() { addNewAndReplacing(); }

    void anImportIsWholeOrNotThere()
    {
        QFETCH(const QByteArray, original);
        const QTemporaryDir logs;
        writeFile(logs.filePath("log.csv"), "time [s],Power [W]\n1,10\n2,20\n3,30\n");
        killAtEveryCall(
            original, [&](const QString& path) { importFile(logs.filePath("log.csv")).save(path, Overwrite::Yes); },
            [&](const QString& path, bool isKilled) {
                if (!isKilled || !isAsBeforeTheKill(path, original))
                    QCOMPARE(openSession(path).session.tally(CounterIndex{0}, allTime).integral, 60.0);
            });
    }

    void anEditIsWholeOrNotThere_data()
    {
        QTest::addColumn<QByteArray>("original");
        for (const char* name :
             {"format-4.ctop", "format-4-interrupted.ctop", "format-4-machines.ctop", "format-4-annotated.ctop"})
            QTest::newRow(name) << fixtureToKillOver(name);
    }

    void anEditIsWholeOrNotThere()
    {
        QFETCH(const QByteArray, original);
        const QTemporaryDir folder;
        writeFile(folder.filePath("before.ctop"), original);
        const Session before = openSession(folder.filePath("before.ctop")).session;
        const QString notes(40'000, 'n');
        const SessionEdit edit{.added = {{before.range().begin, "new"}}, .attachments = {{"more", notes}}};

        killAtEveryCall(
            original, [&](const QString& path) { editSessionFile(path, before.start(), {&edit, 1}); },
            [&](const QString& path, bool isKilled) {
                const SavedSession saved = openSession(path);
                const bool isEdited = saved.session.attachments().value("more") == notes;
                QVERIFY(isEdited || isKilled);
                QCOMPARE(saved.session.markers().size(), before.markers().size() + (isEdited ? 1 : 0));
                for (const CounterIndex counter : before.catalogue().all())
                    QVERIFY(samplesOf(saved.session, counter) == samplesOf(before, counter));
                QCOMPARE(saved.faults, saved.faults.filter("-wal is not beside it"));
                QCOMPARE(saved.session.damagedBlocks(), 0);
            });
    }

    void anOutputInProgressIsNoLitter()
    {
        const QTemporaryDir folder;
        PendingFile first(folder.filePath("first"), Overwrite::No);
        first.write([](QIODevice& out) { out.write("kept"); });
        const PendingFile second(folder.filePath("second"), Overwrite::No);
        first.commit();
        QCOMPARE(contentsOf(folder.filePath("first")), "kept");
    }
};

const bool hasKillTest = registerTest<KillTest>();

} // namespace countertop::test

#include "KillTest.moc"
