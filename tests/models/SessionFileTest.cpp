#include "models/base/Error.h"
#include "models/storage/SessionFormat.h"
#include "models/storage/SessionReader.h"
#include "models/storage/SessionWriter.h"
#include "tests/support/FakeRoot.h"
#include "tests/support/Paths.h"
#include "tests/support/Sessions.h"
#include "tests/support/TestMain.h"

namespace countertop::test {
namespace {

// The files in tests/fixtures hold exactly these machine, counters and samples.

constexpr int patternTicks = 9000;

Catalogue patternCatalogue()
{
    const Counter energy = makeCounter("power/cpu", Kind::Amount, Unit::Joule, Role::Headline);
    Counter odd = makeCounter("it's \"odd\"; DROP TABLE blocks", Kind::Level, Unit::Celsius);
    odd.name = {"Sensor %1", {"<b>ü</b>"}};
    odd.containedIn = energy.id;
    Catalogue catalogue = makeCatalogue({energy, odd, makeCounter("silent", Kind::Level, Unit::Volt)});
    catalogue.machine = {"bench", "Test board", "Test CPU", "Linux 6.1.0", 4, 8'000'000'000, false};
    catalogue.sources = {{"drm", {"GPU", {}}, Topic::GpuLoad, Problem{{"No %1.", {"GPU"}}, {"Add one.", {}}}}};
    return catalogue;
}

/// The second counter misses every hundredth tick, and has values that no decimal fraction holds.
std::vector<Record> patternRecords(int firstTick, int endTick)
{
    std::vector<Record> records;
    for (int tick = firstTick; tick < endTick; ++tick) {
        records.push_back(record(0, 100ms * tick, 100ms * (tick + 1), (2'000'000 + 1000 * (tick % 10)) / 1e6));
        if (tick % 100 != 99)
            records.push_back(record(1, 100ms * tick, 100ms * (tick + 1), 40 + (tick % 7) / 3.0));
    }
    return records;
}

bool holdsPattern(const Session& session, int ticks)
{
    std::array<std::vector<Sample>, 3> expected;
    for (const Record& one : patternRecords(0, ticks))
        expected.at(position(one.counter)).push_back(one.sample);
    const Catalogue catalogue = patternCatalogue();
    return session.range() == between(0s, 100ms * ticks) && session.start().wallTime == testStart.wallTime &&
           session.catalogue().machine == catalogue.machine && session.catalogue().sources == catalogue.sources &&
           std::ranges::all_of(catalogue.all(), [&](CounterIndex counter) {
               return session.catalogue()[counter] == catalogue[counter] &&
                      samplesOf(session, counter) == expected.at(position(counter));
           });
}

void appendPattern(SessionWriter& writer, int firstTick, int endTick)
{
    for (int tick = firstTick; tick < endTick; tick += 50)
        writer.append(patternRecords(tick, tick + 50), at(100ms * (tick + 50)));
}

std::unique_ptr<SessionWriter> startPattern(const QString& path, int ticks, Overwrite overwrite = Overwrite::No)
{
    auto writer = SessionWriter::startRecording(path, overwrite, patternCatalogue(), patternCatalogue().all());
    writer->setStart(testStart);
    appendPattern(*writer, 0, ticks);
    return writer;
}

QStringList namesIn(const QTemporaryDir& folder)
{
    return QDir(folder.path()).entryList(QDir::Files | QDir::Hidden);
}

} // namespace

class SessionFileTest : public QObject {
    Q_OBJECT

private slots:
    void isLosslessAndOneFile()
    {
        const QTemporaryDir folder;
        const QString name = isOnLinux() ? "file:a b?mode=memory#%41ü.ctop" : "a b&mode=memory#%41ü.ctop";
        startPattern(folder.filePath(name), patternTicks)->finish();
        QCOMPARE(namesIn(folder), QStringList{name});

        const SavedSession saved = openSession(folder.filePath(name));
        QCOMPARE(saved.state, RecordingState::Finished);
        QVERIFY(holdsPattern(saved.session, patternTicks));
        COMPARE_NEAR(saved.session.tally(CounterIndex{0}, allTime).integral, 9000 * 2.0045, 1e-6);
        QCOMPARE(caveats(saved), QStringList());
        QCOMPARE(namesIn(folder), QStringList{name});
    }

    void aShortRecordingIsASmallFileThatKeepsItsPermissions()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("x.ctop");
        const auto writer = startPattern(path, patternTicks);
        QVERIFY(QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner));
        writer->finish();
        QVERIFY2(QFileInfo(path).size() < 20'000, qPrintable(QString::number(QFileInfo(path).size())));
        QCOMPARE(writer->fileBytes(), QFileInfo(path).size());
        NEED_LINUX("permissions that Qt can set");
        QVERIFY(!QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
    }

    void aFileThatTookARecordingsNameIsNotReplacedAtItsEnd()
    {
        NEED_LINUX("files that can be renamed while they are written");
        const QTemporaryDir folder;
        const auto writer = startPattern(folder.filePath("x.ctop"), 100);
        QVERIFY(QFile::rename(folder.filePath("x.ctop"), folder.filePath("moved.ctop")));
        writeFile(folder.filePath("x.ctop"), "someone else's");
        writer->finish();
        QCOMPARE(contentsOf(folder.filePath("x.ctop")), "someone else's");
        QVERIFY(holdsPattern(openSession(folder.filePath("moved.ctop")).session, 100));
    }

    void filesOfEveryFormatVersionOpenWhole_data()
    {
        QTest::addColumn<bool>("isFinished");
        QTest::newRow("format-4.ctop") << true;
        QTest::newRow("format-4-interrupted.ctop") << false;
    }

    void filesOfEveryFormatVersionOpenWhole()
    {
        QFETCH(const bool, isFinished);
        const QTemporaryDir folder;
        writeFile(folder.filePath("old.ctop"), contentsOf(fixturePath(QTest::currentDataTag())));
        const SavedSession saved = openSession(folder.filePath("old.ctop"));
        QCOMPARE(saved.state, isFinished ? RecordingState::Finished : RecordingState::Interrupted);
        QVERIFY(holdsPattern(saved.session, patternTicks));
        COMPARE_NEAR(saved.session.tally(CounterIndex{0}, between(10s, 890s)).integral, 8800 * 2.0045, 1e-6);
        QCOMPARE(saved.session.damagedBlocks(), 0);
    }

    void aReaderKeepsItsSnapshotWhileTheWriterGoesOn()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("growing.ctop");
        auto writer = startPattern(path, 1500);
        {
            const SavedSession early = openSession(path);
            QCOMPARE(early.state, RecordingState::InProgress);
            appendPattern(*writer, 1500, 4000);
            QVERIFY(holdsPattern(openSession(path).session, 4000));
            writer->finish();
            writer.reset();
            QVERIFY(holdsPattern(early.session, 1500));
        }
        QCOMPARE(namesIn(folder), QStringList{"growing.ctop"});
        QVERIFY(holdsPattern(openSession(path).session, 4000));
    }

    void aRecordingInProgressIsNotReplaced()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("busy.ctop");
        const auto writer = startPattern(path, 100);
        QVERIFY_THROWS_EXCEPTION(Error, startPattern(path, 50, Overwrite::Yes));
        writer->finish();
        QVERIFY(holdsPattern(openSession(path).session, 100));
    }

    void aDeadRecordingsLogDoesNotLeakIntoANewFile()
    {
        const QTemporaryDir folder;
        const auto dead = startPattern(folder.filePath("dead.ctop"), 2000);
        writeFile(folder.filePath("new.ctop-wal"), contentsOf(folder.filePath("dead.ctop-wal")));
        QVERIFY_THROWS_EXCEPTION(Error, startPattern(folder.filePath("new.ctop"), 100));
        QVERIFY(QFileInfo::exists(folder.filePath("new.ctop-wal")));
        startPattern(folder.filePath("new.ctop"), 100, Overwrite::Yes)->finish();
        QVERIFY(holdsPattern(openSession(folder.filePath("new.ctop")).session, 100));
    }

    void aReaderKeepsAFileThatIsReplacedUnderIt()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("reused.ctop");
        startPattern(path, 3000)->finish();
        const SavedSession old = openSession(path);
        const auto writer = startPattern(path, 1200, Overwrite::Yes);
        QVERIFY(holdsPattern(old.session, 3000));
    }

    void aRecordingThatIsRenamedStillFinishes()
    {
        NEED_LINUX("files that can be renamed while they are written");
        const QTemporaryDir folder;
        auto writer = startPattern(folder.filePath("before.ctop"), 200);
        QVERIFY(QFile::rename(folder.filePath("before.ctop"), folder.filePath("after.ctop")));
        writer->finish();
        writer.reset();
        QVERIFY(holdsPattern(openSession(folder.filePath("after.ctop")).session, 200));
    }

    void aDamagedBlockIsAGapAndIsReported()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("damaged.ctop");
        startPattern(path, 3000)->finish();
        Database(path, Database::Access::Shared).execute("UPDATE blocks SET data = x'00ff' WHERE id = 1");

        const SavedSession saved = openSession(path);
        QCOMPARE(saved.session.tally(CounterIndex{0}, allTime).samples, 3000 - 1024);
        QCOMPARE(saved.session.tally(CounterIndex{1}, allTime).samples, 2970);
        VERIFY_CONTAINS(caveats(saved).value(0), "damaged");
    }

    void aDamagedSummaryCostsNothing()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("damaged.ctop");
        constexpr int ticks = 17'000; // Enough for a block of summaries.
        startPattern(path, ticks)->finish();
        Database(path, Database::Access::Shared).execute("UPDATE blocks SET data = x'00ff' WHERE level = 1");
        const SavedSession saved = openSession(path);
        QCOMPARE(saved.session.tally(CounterIndex{0}, allTime).samples, ticks);
        QCOMPARE(saved.session.damagedBlocks(), 1);
    }

    void keepsLimitsPartsAndGpus()
    {
        Counter headline = makeCounter("power/gpu", Kind::Amount, Unit::Joule, Role::Headline);
        headline.parts = {CounterId("a"), CounterId("b")};
        Catalogue catalogue = makeCatalogue({headline, limitFor(headline, "cap", {"Cap", {}}, {}),
                                             makeCounter("hot", Kind::Level, Unit::Percent, Role::Throttle)});
        catalogue.machine.gpus = {{"Fine GPU", true}};
        const QTemporaryDir folder;
        SessionWriter::startRecording(folder.filePath("x.ctop"), Overwrite::No, catalogue, catalogue.all())->finish();

        const Session saved = openSession(folder.filePath("x.ctop")).session;
        QCOMPARE(saved.catalogue().machine, catalogue.machine);
        for (const CounterIndex counter : catalogue.all())
            QCOMPARE(saved.catalogue()[counter], catalogue[counter]);
    }

    void savesWhatALiveSessionStillHolds()
    {
        Session live(patternCatalogue(), testStart, testStart.time);
        live.append(patternRecords(0, 3000), at(300s));
        live.forgetBeyond({.length = 100'050ms});
        const QTemporaryDir folder;
        SessionWriter::save(live, folder.filePath("history.ctop"), Overwrite::No);

        const Session saved = openSession(folder.filePath("history.ctop")).session;
        QCOMPARE(saved.range(), between(199'950ms, 300s));
        QCOMPARE(saved.start().wallTime, testStart.wallTime + 199'950ms);
        QCOMPARE(saved.catalogue().size(), 2U);
        // A thousand whole samples, and the second half of the one before them.
        COMPARE_NEAR(saved.tally(CounterIndex{0}, allTime).integral, 1000 * 2.0045 + 2.009 / 2, 1e-9);
        QCOMPARE(namesIn(folder), QStringList{"history.ctop"});
    }
};

const bool hasSessionFileTest = registerTest<SessionFileTest>();

} // namespace countertop::test

#include "SessionFileTest.moc"
