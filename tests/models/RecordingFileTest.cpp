#include "models/storage/FileEdits.h"
#include "models/storage/SessionReader.h"
#include "models/storage/SessionWriter.h"
#include "tests/support/FaultyFolder.h"
#include "tests/support/Sessions.h"
#include "tests/support/TestMain.h"

namespace countertop::test {

class RecordingFileTest : public QObject {
    Q_OBJECT

    /// Its first second has 10 J.
    static std::unique_ptr<SessionWriter> startAt(const QString& path, const Anchor& start = testStart)
    {
        const Catalogue catalogue = makeCatalogue({makeCounter("power/cpu", Kind::Amount, Unit::Joule)});
        auto writer = SessionWriter::startRecording(path, Overwrite::Yes, catalogue, catalogue.all());
        writer->setStart(start);
        writer->append({{record(0, 0s, 1s, 10)}}, at(1s));
        return writer;
    }

private slots:
    void aLongIntervalIsSyncedByTime()
    {
        NEED_LINUX("the faulty disk");
        const FaultyFolder folder;
        folder.affectThisProcess();
        const auto leaveDisk = qScopeGuard([] { setFaultyDisk(nullptr); });
        const auto writer = startAt(folder.file("slow.ctop"));
        const int before = diskSyncs();
        for (Duration end = 11s; end < 200s; end += 10s)
            writer->append({{record(0, end - 10s, end, 1)}}, at(end));
        QCOMPARE(diskSyncs() - before, 3);
    }

    void oneThatIsTakenAwayFailsAndHarmsNothing_data()
    {
        QTest::addColumn<bool>("isRemoved");
        QTest::addColumn<QByteArray>("instead");
        QTest::newRow("removed") << true << QByteArray();
        QTest::newRow("replaced") << true << QByteArray("someone else's");
        QTest::newRow("overwritten") << false << QByteArray("someone else's");
    }

    void oneThatIsTakenAwayFailsAndHarmsNothing()
    {
        NEED_LINUX("files that can be removed while they are written");
        QFETCH(const bool, isRemoved);
        QFETCH(const QByteArray, instead);
        const FaultyFolder folder;
        auto writer = startAt(folder.file("x.ctop"));
        if (isRemoved)
            QFile::remove(folder.file("x.ctop"));
        if (!instead.isEmpty())
            writeFile(folder.file("x.ctop"), instead);
        QVERIFY_THROWS_EXCEPTION(RecordingFileGone, writer->append({{record(0, 1s, 2s, 10)}}, at(2s)));
        writer.reset();
        QCOMPARE(folder.names().join(' '), instead.isEmpty() ? "" : "x.ctop");
        QCOMPARE(contentsOf(folder.file("x.ctop")), instead);
    }

    /// A copy stands for the same files on another machine, where the recorder's locks do not show.
    void onAShareNoReaderTouchesItsLog()
    {
        NEED_LINUX("the faulty disk");
        const FaultyFolder share;
        share.affectThisProcess();
        const auto leaveDisk = qScopeGuard([] { setFaultyDisk(nullptr); });
        share.setShared(true);
        const Anchor start{at(0s), wallTimeAt(BootClock::now())};
        const auto writer = startAt(share.file("x.ctop"), start);
        QCOMPARE(share.names().join(' '), "x.ctop x.ctop-wal");

        const FaultyFolder server;
        for (const QString& name : share.names())
            QFile::copy(share.file(name), server.file(name));
        const QString path = server.file("x.ctop");
        const QByteArray bytes = contentsOf(path) + contentsOf(path + "-wal");
        QCOMPARE(openSession(path).state, RecordingState::InProgress);
        QCOMPARE(openSession(path).session.tally(CounterIndex{0}, allTime).integral, 10.0);
        QVERIFY_THROWS_EXCEPTION(Error, startAt(path));
        QVERIFY_THROWS_EXCEPTION(Error,
                                 editSessionFile(path, start, std::array{SessionEdit{.added = {{at(0s), "a"}}}}));
        QCOMPARE(contentsOf(path) + contentsOf(path + "-wal"), bytes);

        writer->finish();
        QCOMPARE(share.names().join(' '), "x.ctop");
    }

    void aCopyWithoutItsLogNamesIt()
    {
        const FaultyFolder folder;
        const auto writer = startAt(folder.file("x.ctop"));
        for (const char* ending : {"", "-wal", "-shm"})
            QFile::copy(folder.file("x.ctop") + ending, folder.file("whole.ctop") + ending);
        QFile::copy(folder.file("x.ctop"), folder.file("alone.ctop"));
        VERIFY_CONTAINS(caveats(openSession(folder.file("alone.ctop"))).join(' '), "alone.ctop-wal is not beside it");
        for (int opening = 0; opening < 2; ++opening) {
            const SavedSession whole = openSession(folder.file("whole.ctop"));
            QCOMPARE(whole.faults, QStringList());
            QCOMPARE(whole.session.range().length(), 1s);
        }
    }
};

const bool hasRecordingFileTest = registerTest<RecordingFileTest>();

} // namespace countertop::test

#include "RecordingFileTest.moc"
