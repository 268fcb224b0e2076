#include "acquisition/Collectors.h"
#include "models/base/Error.h"
#include "models/live/Recorder.h"
#include "models/storage/SessionFormat.h"
#include "models/storage/SessionReader.h"
#include "tests/support/CountingSession.h"
#include "tests/support/FaultyFolder.h"
#include "tests/support/TestMain.h"

#include <random>

namespace countertop::test {

/// docs/session-format.md gives the layout: blocks of 1024 samples, here of 8 kB or less, in pages of 16 kB, which
/// this short session is given like a long one.
class DamageTest : public QObject {
    Q_OBJECT

    static constexpr int counters = 3;
    static constexpr int ticks = 4 * 1024;
    static constexpr std::int64_t allSamples = std::int64_t{counters} * ticks;
    static constexpr int page = SessionFormat::pageBytes;

    QString fileOf(const QByteArray& bytes) const
    {
        QFile::remove(m_folder.filePath("x.ctop"));
        writeFile(m_folder.filePath("x.ctop"), bytes);
        return m_folder.filePath("x.ctop");
    }

    SavedSession openedAfter(const char* change) const
    {
        const QString path = fileOf(m_good);
        Database(path, Database::Access::Shared).execute(change);
        return openSession(path);
    }

    QTemporaryDir m_folder;
    QByteArray m_good;
    QByteArray m_short;

private slots:
    void initTestCase()
    {
        Session session = countingSession(counters, ticks);
        session.addMarkers(std::vector<Marker>{{at(1s), "kept"}});
        SessionWriter::save(session, m_folder.filePath("short.ctop"), Overwrite::No);
        m_short = contentsOf(m_folder.filePath("short.ctop"));
        copyInLargePages(m_folder.filePath("short.ctop"), m_folder.filePath("good.ctop"));
        m_good = contentsOf(m_folder.filePath("good.ctop"));
    }

    void aDamagedRowCostsWhatItHolds_data()
    {
        QTest::addColumn<int>("lost");
        QTest::newRow("UPDATE blocks SET data = substr(data, 2) WHERE id = 2") << 1024;
        QTest::newRow("UPDATE blocks SET times = 999 WHERE id = 2") << 1024;
        QTest::newRow("UPDATE blocks SET times = 2 WHERE id = 2") << 1024;
        QTest::newRow("UPDATE blocks SET begin_ns = -9223372036854775807 WHERE id = 2") << 1024;
        QTest::newRow("UPDATE blocks SET level = 1000000000 WHERE id = 2") << 1024;
        QTest::newRow("UPDATE times SET data = x'00' WHERE id = 2") << counters * 1024;
        QTest::newRow("UPDATE times SET base = 1 WHERE id = 2") << counters * 1024;
        QTest::newRow("UPDATE times SET base = 2 WHERE id = 2") << counters * 1024;
        QTest::newRow("UPDATE counters SET definition = '{' WHERE number = 1") << ticks;
        QTest::newRow("INSERT INTO markers VALUES (9, -5, '', 0)") << 0;
        QTest::newRow("INSERT INTO attachments VALUES ('notes', '\"open')") << 0;
        QTest::newRow("INSERT INTO estimates VALUES (0, 5, -5)") << 0;
        QTest::newRow("INSERT INTO journal VALUES (1, 0, x'00')") << 0;
    }

    void aDamagedRowCostsWhatItHolds()
    {
        QFETCH(const int, lost);
        const SavedSession saved = openedAfter(QTest::currentDataTag());
        QCOMPARE(rightSamplesIn(saved.session), allSamples - lost);
        QCOMPARE(saved.session.markers().size(), 1U);
        VERIFY_CONTAINS(caveats(saved).value(0), "damaged");
    }

    void aLostPageCostsWhatItHolds()
    {
        const Database good(m_folder.filePath("good.ctop"), Database::Access::Untouched);
        const auto rootOf = [&](const QString& table) {
            Statement query = good.prepare("SELECT rootpage FROM sqlite_master WHERE name = ?");
            return query.with(table).step() ? query.integer(0) : 0;
        };
        const QList<std::int64_t> vital{1, rootOf("session"), rootOf("counters")};
        const QList<std::int64_t> aboveAllBlocks{rootOf("times"), rootOf("blocks")};
        int pagesOfSamples = 0;
        for (std::int64_t number = 1; number <= m_good.size() / page; ++number) {
            const QString path = fileOf(QByteArray(m_good).replace((number - 1) * page, page, QByteArray(page, 'x')));
            if (vital.contains(number)) {
                QVERIFY_THROWS_EXCEPTION(Error, openSession(path));
                continue;
            }
            const SavedSession saved = openSession(path);
            const std::int64_t lost = allSamples - rightSamplesIn(saved.session);
            QVERIFY2(lost <= (aboveAllBlocks.contains(number) ? allSamples : 3 * 1024),
                     qPrintable(QString::number(number)));
            QVERIFY(lost == 0 || !caveats(saved).isEmpty());
            QVERIFY(number != rootOf("blocks_in_order") || (lost == 0 && !caveats(saved).isEmpty()));
            pagesOfSamples += lost > 0 ? 1 : 0;
        }
        QVERIFY(pagesOfSamples >= 6);
    }

    void aLostSmallPageCostsLittleAndIsReported()
    {
        constexpr int smallPage = 512;
        int refused = 0;
        int costly = 0;
        for (qsizetype place = 0; place < m_short.size(); place += smallPage) {
            try {
                const SavedSession saved =
                    openSession(fileOf(QByteArray(m_short).replace(place, smallPage, QByteArray(smallPage, 'x'))));
                const std::int64_t right = rightSamplesIn(saved.session);
                QVERIFY(right >= 0 && (right == allSamples || !caveats(saved).isEmpty()));
                costly += allSamples - right > ticks ? 1 : 0;
            } catch (const Error&) {
                ++refused;
            }
        }
        // The schema, the description and the counters; the branches of two tables.
        QVERIFY2(refused > 0 && refused <= 10 && costly <= 4, qPrintable(QString("%1, %2").arg(refused).arg(costly)));
    }

    void damageAmidALongSessionCostsNoMore()
    {
        // Long enough for the blocks in its middle to have 4096 samples, and to be listed only when they are needed.
        constexpr int longTicks = 70 * 1024;
        SessionWriter::save(countingSession(1, longTicks), m_folder.filePath("long.ctop"), Overwrite::No);
        const QByteArray good = contentsOf(m_folder.filePath("long.ctop"));
        QCOMPARE(rightSamplesIn(openSession(fileOf(good)).session), longTicks);

        for (const char* change : {"UPDATE blocks SET end_ns = end_ns * 9 WHERE level = 0 AND id = 11",
                                   "UPDATE blocks SET begin_ns = begin_ns - 5 WHERE level = 0 AND id = 11"}) {
            const QString path = fileOf(good);
            Database(path, Database::Access::Shared).execute(change);
            const SavedSession saved = openSession(path);
            QCOMPARE(rightSamplesIn(saved.session), longTicks - 4096);
            VERIFY_CONTAINS(caveats(saved).value(0), "damaged");
        }

        const Database sound(m_folder.filePath("long.ctop"), Database::Access::Untouched);
        const std::int64_t size = sound.integer("PRAGMA page_size");
        const std::int64_t root = sound.integer("SELECT rootpage FROM sqlite_master WHERE name = 'blocks_in_order'");
        const SavedSession saved =
            openSession(fileOf(QByteArray(good).replace((root - 1) * size, size, QByteArray(size, 'x'))));
        QCOMPARE(rightSamplesIn(saved.session), longTicks);
        VERIFY_CONTAINS(caveats(saved).value(0), "damaged");
    }

    void rowsBehindALostPageAreFound()
    {
        const QString path = fileOf(m_good);
        Database(path, Database::Access::Shared)
            .execute("WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < 1000) INSERT INTO "
                     "markers SELECT NULL, 1002000000000 + i, printf('marker %04d %.100c', i, '.'), 0 FROM n");
        QByteArray bytes = contentsOf(path);
        const qsizetype begin = bytes.lastIndexOf("marker 0500") / page * page;
        const qsizetype lost = bytes.mid(begin, page).count("marker 0");
        const SavedSession saved = openSession(fileOf(bytes.replace(begin, page, QByteArray(page, '\0'))));
        QCOMPARE(std::ssize(saved.session.markers()), 1001 - lost);
        VERIFY_CONTAINS(caveats(saved).value(0), "'markers' is damaged");
    }

    void aFileThatIsCutShortKeepsItsBeginning()
    {
        std::int64_t before = 0;
        for (qsizetype size = 5 * page; size < m_good.size(); size += page / 2) {
            const SavedSession saved = openSession(fileOf(m_good.left(size)));
            const std::int64_t samples = rightSamplesIn(saved.session);
            QVERIFY(samples >= before);
            VERIFY_CONTAINS(caveats(saved).join('\n'), "cut short");
            before = samples;
        }
        QVERIFY(before >= allSamples - 3 * 1024);
    }

    void aWrongBitNeverGivesAWrongSample()
    {
        std::mt19937 random(9); // NOLINT(*-msc51-cpp, *-msc32-c): the same damage each time
        int noticed = 0;
        for (int round = 0; round < 150; ++round) {
            // Most of a page is empty or compressed; its structure lies at both ends.
            QByteArray bytes = m_good;
            const auto place = static_cast<qsizetype>((5 + random() % (bytes.size() / page - 5)) * page) +
                               static_cast<qsizetype>(random() % 400) - 360;
            bytes[place] = static_cast<char>(bytes[place] ^ (1 << (random() % 8)));
            const SavedSession saved = openSession(fileOf(bytes));
            QVERIFY2(rightSamplesIn(saved.session) >= 0, qPrintable(QString::number(place)));
            noticed += caveats(saved).isEmpty() ? 0 : 1;
        }
        QVERIFY(noticed > 0);
    }

    void whatAStalledDiskDropsIsAMarkedGap()
    {
        NEED_LINUX("the faulty disk");
        const FaultyFolder folder;
        Sampler sampler(simulatedHardware());
        const Selection selected{sampler.catalogue()->find(CounterId("memory/used")).value_or(CounterIndex{})};
        sampler.select(selected);
        sampler.setInterval(5ms);
        constexpr std::size_t backlog = 150;
        const auto watched = std::make_shared<SampleQueue>();
        Recorder recorder(sampler, selected, [&] { return folder.file("x.ctop"); }, Overwrite::No, backlog);
        recorder.createFile();
        folder.affectThisProcess();
        const auto restore = qScopeGuard([&] {
            folder.setStalled(false);
            setFaultyDisk(nullptr);
        });
        folder.setStalled(true);
        recorder.start();
        sampler.attach(watched);
        watched->waitUntilOpen();
        Batch batch;
        std::size_t sampled = 0;
        const auto hasSampledTooMany = [&] {
            watched->take(batch);
            sampled += batch.records.size();
            return sampled >= backlog + 50;
        };
        QVERIFY(QTest::qWaitFor(hasSampledTooMany, 60'000));
        QVERIFY(folder.isWaitedFor());
        bool isFinished = false;
        connect(&recorder, &Recorder::finished, this, [&](const QString& error) { isFinished = error.isEmpty(); });
        recorder.stop();
        folder.setStalled(false);
        QTRY_VERIFY_WITH_TIMEOUT(isFinished, 60'000);

        const Session saved = openSession(folder.file("x.ctop")).session;
        QVERIFY(recorder.lostSamples() >= 50);
        QCOMPARE(saved.markers().size(), 1U);
        const Marker& marker = saved.markers().front();
        QCOMPARE(marker.text, "The disk fell behind; samples lost: " + std::to_string(recorder.lostSamples()));
        QCOMPARE(saved.tally(CounterIndex{0}, allTime).span.end, marker.time);
        QVERIFY(saved.range().end - marker.time > 200ms);
    }
};

const bool hasDamageTest = registerTest<DamageTest>();

} // namespace countertop::test

#include "DamageTest.moc"
