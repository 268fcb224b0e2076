#include "models/base/Error.h"
#include "models/storage/FileEdits.h"
#include "models/storage/SessionFormat.h"
#include "models/storage/SessionReader.h"
#include "tests/support/CountingSession.h"
#include "tests/support/FakeRoot.h"
#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/TestMain.h"

#include <QRegularExpression>
#include <QtEndian>

#include <sqlite3.h>
#include <sys/resource.h>
#include <sys/stat.h>

namespace countertop::test {
namespace {

/// With none of the program's precautions.
bool runAsStranger(const QString& path, const QString& sql)
{
    sqlite3* database = nullptr;
    sqlite3_open(qPrintable(path), &database);
    const int code = sqlite3_exec(database, qPrintable("PRAGMA synchronous = OFF;" + sql), nullptr, nullptr, nullptr);
    sqlite3_close(database);
    return code == SQLITE_OK;
}

/// Begins a statement that has the numbers from 1 as the column i of the table n.
QString withNumbersUpTo(int last)
{
    return QString("WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < %1) ").arg(last);
}

/// A Zstandard frame of zeros, as RFC 8878 lays it out: four bytes for each 128 KiB.
QString zerosBomb(std::uint64_t statedBytes, int blocks)
{
    const std::uint64_t size = qToLittleEndian(statedBytes);
    const QByteArray stated(reinterpret_cast<const char*>(&size), sizeof size);
    return "x'28b52ffde0" + stated.toHex() + QString("02001000").repeated(blocks - 1) + "03001000'";
}

Outcome runWithinCaps(const QStringList& arguments)
{
    QProcess process;
    process.setChildProcessModifier([] {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        constexpr rlimit seconds{120, 120};
#else
        constexpr rlimit seconds{20, 20};
        constexpr rlimit bytes{1U << 30U, 1U << 30U};
        ::setrlimit(RLIMIT_AS, &bytes);
#endif
        ::setrlimit(RLIMIT_CPU, &seconds);
    });
    process.start(countertopProgram(), arguments);
    return finish(process);
}

} // namespace

/// Crafted sessions, each read with 1 GiB of address space and 20 s of CPU time.
class StrangerTest : public QObject {
    Q_OBJECT

    Outcome report() const { return runWithinCaps({"report", m_path, "--json", "--counters", "c0", "--from", "1s"}); }

    std::optional<QTemporaryDir> m_folder;
    QString m_path;

private slots:
    void init()
    {
        m_path = m_folder.emplace().filePath("x.ctop");
        SessionWriter::save(countingSession(2, 2048), m_folder->filePath("small pages.ctop"), Overwrite::No);
        copyInLargePages(m_folder->filePath("small pages.ctop"), m_path);
    }

    void tablesThatAreNotOursAreNeitherReadNorEdited_data()
    {
        QTest::addColumn<QString>("sql");
        const QString redefine = "PRAGMA writable_schema = 1; UPDATE sqlite_master SET sql = '%2' WHERE name = '%1'";
        QTest::newRow("an endless view")
            << "DROP TABLE markers; CREATE VIEW markers (id, time_ns, text, length_ns) AS WITH RECURSIVE n(i) AS "
               "(VALUES (1) UNION ALL SELECT i + 1 FROM n) SELECT i, 1, '', 0 FROM n";
        QTest::newRow("a virtual table") << "DROP TABLE markers; CREATE VIRTUAL TABLE markers USING "
                                            "fts5(id, time_ns, text, length_ns)";
        QTest::newRow("a generated column")
            << "DROP TABLE markers; CREATE TABLE Markers (id INTEGER PRIMARY KEY, time_ns, text, length_ns AS "
               "(length(zeroblob(60000000))))";
        QTest::newRow("a check") << redefine.arg("markers", "CREATE TABLE markers (id INTEGER PRIMARY KEY, time_ns, "
                                                            "text CHECK (randomblob(60000000)), length_ns)");
        QTest::newRow("an index on an expression") << "CREATE INDEX slow ON markers (zeroblob(60000000))";
        QTest::newRow("another index in place of ours")
            << "DROP INDEX blocks_in_order; CREATE INDEX blocks_in_order ON blocks (end_ns)";
        QTest::newRow("100,000 views") << "PRAGMA writable_schema = 1;" + withNumbersUpTo(100'000) +
                                              "INSERT INTO sqlite_master SELECT 'view', 'v' || i, 'v' || i, 0, "
                                              "'CREATE VIEW v' || i || ' AS SELECT 1' FROM n";
    }

    void tablesThatAreNotOursAreNeitherReadNorEdited()
    {
        QFETCH(const QString, sql);
        QVERIFY(runAsStranger(m_path, sql));
        const QByteArray before = contentsOf(m_path);
        const Outcome outcome = report();
        VERIFY_CONTAINS(outcome.messages, "copy it again");
        QCOMPARE(outcome.status, 1);
        const SessionEdit edit{.added = {{at(1s), "new"}}};
        QVERIFY_THROWS_EXCEPTION(Error, editSessionFile(m_path, testStart, {&edit, 1}));
        QVERIFY(contentsOf(m_path) == before);
    }

    void whatAUserAddsIsIgnoredAndNeverRun()
    {
        QVERIFY(runAsStranger(m_path, "CREATE TABLE mine (x CHECK (x > 0)); CREATE VIEW late AS SELECT * FROM markers;"
                                      "CREATE INDEX by_time ON markers (time_ns); CREATE TRIGGER wipe AFTER INSERT ON "
                                      "markers BEGIN DELETE FROM blocks; END; ANALYZE; VACUUM"));
        const SessionEdit edit{.added = {{at(1s), "new"}}};
        editSessionFile(m_path, testStart, {&edit, 1});
        const SavedSession saved = openSession(m_path);
        QCOMPARE(rightSamplesIn(saved.session), 4096);
        QCOMPARE(saved.session.markers().size(), 1U);
        QCOMPARE(caveats(saved), QStringList());
    }

    void whatIsPastALimitIsLeftOutAndToldOf_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<QString>("message");
        const QString copyOfBlock = "INSERT INTO blocks SELECT NULL, counter, %1, begin_ns, end_ns, times, %2 FROM n, "
                                    "blocks WHERE id = 1";
        const QString counter = R"(INSERT INTO counters SELECT i + 1, '{"id": "d' || i || '", "kind": "level", )"
                                R"("unit": "W"%1}' FROM n)";
        const QString fullJournalRow =
            "x'" + encodeJournal(std::vector<Record>(1U << 20U, record(1, 300s, 301s, 1))).toHex() + '\'';

        QTest::newRow("a block of a terabyte")
            << withNumbersUpTo(1) + copyOfBlock.arg("9", zerosBomb(1ULL << 40U, 1000)) << "damaged";
        QTest::newRow("a block that is larger than it says")
            << withNumbersUpTo(1) + copyOfBlock.arg("9", zerosBomb(1U << 17U, 16'000)) << "damaged";
        QTest::newRow("overlapping blocks") << withNumbersUpTo(20'000) + copyOfBlock.arg("0", "x''") << "damaged";
        QTest::newRow("a summary of itself at each level")
            << withNumbersUpTo(1000) + copyOfBlock.arg("i", "data") << "damaged";
        QTest::newRow("a journal of 600 GB")
            << withNumbersUpTo(10'000) + "INSERT INTO journal SELECT i, 1, " + zerosBomb(480U << 17U, 480) + " FROM n"
            << "'journal' is past";
        QTest::newRow("a journal of a billion samples")
            << withNumbersUpTo(1000) + "INSERT INTO journal SELECT i, 1, " + fullJournalRow + " FROM n"
            << "'journal' is past";
        QTest::newRow("too many counters") << withNumbersUpTo(100'000) + counter.arg("") << "'counters' is past";
        QTest::newRow("too many markers")
            << withNumbersUpTo(1'000'001) + "INSERT INTO markers SELECT i, 1000000000000, '', 0 FROM n"
            << "'markers' is past";
        QTest::newRow("a deep definition")
            << withNumbersUpTo(1) + counter.arg(R"(, "x": ' || printf('%.4000000c', '[') || ')")
            << "'counters' is past";
        QTest::newRow("a deep attachment")
            << "INSERT INTO attachments VALUES ('runs', printf('%.100000c%.100000c', '[', ']'))"
            << "'attachments' is past";
        QTest::newRow("an attachment of millions of values")
            << "INSERT INTO attachments VALUES ('runs', '[' || replace(hex(zeroblob(1500000)), '0', '0,') || '0]')"
            << "'attachments' is past";
        QTest::newRow("a huge attachment") << "INSERT INTO attachments VALUES ('notes', zeroblob(70000000))"
                                           << "'attachments' is damaged";
    }

    void whatIsPastALimitIsLeftOutAndToldOf()
    {
        QFETCH(const QString, sql);
        QFETCH(const QString, message);
        QVERIFY(runAsStranger(m_path, sql));
        const Outcome outcome = report();
        VERIFY_CONTAINS(outcome.messages, message);
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.entry("c0").value("samples"), 2038);
    }

    void derivedCountersThatNeedEachOtherAreEmpty()
    {
        // Two in a circle, and a chain in which each names the next one twice.
        const QString derived = R"(INSERT INTO counters SELECT %1, '{"id": "d' || (%1) || '", "kind": "level", )"
                                R"("unit": "W", "derived": {"expression": "%2"}}' FROM n;)";
        QVERIFY(runAsStranger(m_path, withNumbersUpTo(2) + derived.arg("i + 1", "{d' || (4 - i) || '}") +
                                          withNumbersUpTo(60) +
                                          derived.arg("i + 3", "{d' || (i + 4) || '} + {d' || (i + 4) || '}")));
        const Outcome outcome = runWithinCaps({"report", m_path, "--json"});
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.entry("c0").value("samples"), 2048);
        for (const char* id : {"d2", "d3", "d4"})
            QCOMPARE(outcome.entry(id).value("samples"), 0);
    }

    void pagesThatPointToEachOtherEnd_data()
    {
        QTest::addColumn<QString>("table");
        for (const char* table : {"journal", "markers", "counters"})
            QTest::newRow(table) << table;
    }

    void pagesThatPointToEachOtherEnd()
    {
        QFETCH(const QString, table);
        QVERIFY(runAsStranger(m_path, "INSERT INTO markers VALUES (1, 1000000000000, '', 0);"
                                      "INSERT INTO journal VALUES (1, 1, x'" +
                                          encodeJournal({}).toHex() + "')"));
        const QString rootQuery = QString("SELECT rootpage FROM sqlite_master WHERE name = '%1'");
        const std::int64_t root =
            Database(m_path, Database::Access::Untouched).integer(qPrintable(rootQuery.arg(table)));

        // As SQLite's file format has it: the one leaf moves to the end, under six levels of 1001 ways to it each.
        constexpr int page = SessionFormat::pageBytes;
        QByteArray bytes = contentsOf(m_path);
        const auto branchTo = [](qsizetype child) {
            constexpr quint16 cell = page - 5;
            QByteArray branch(page, '\0');
            branch[0] = 5;
            qToBigEndian<quint16>(1000, branch.data() + 3);
            qToBigEndian(cell, branch.data() + 5);
            qToBigEndian(static_cast<quint32>(child), branch.data() + 8);
            for (int way = 0; way < 1000; ++way)
                qToBigEndian(cell, branch.data() + 12 + 2 * way);
            qToBigEndian(static_cast<quint32>(child), branch.data() + cell);
            return branch;
        };
        bytes += bytes.mid((root - 1) * page, page);
        for (int level = 0; level < 5; ++level)
            bytes += branchTo(bytes.size() / page);
        bytes.replace((root - 1) * page, page, branchTo(bytes.size() / page));
        qToBigEndian(static_cast<quint32>(bytes.size() / page), bytes.data() + 28);
        writeFile(m_path, bytes);

        const Outcome outcome = report();
        VERIFY_CONTAINS(outcome.messages, QString("'%1' is").arg(table));
        QCOMPARE(outcome.status, 0);
    }

    void aJournalBesideItDeletesNoOtherFile()
    {
        // As SQLite's file format has it: a journal that ends with the name of a "super-journal".
        const QByteArray victim = QFileInfo(m_path).dir().filePath("thesis").toUtf8();
        writeFile(victim, "years of work");
        const QByteArray magic = QByteArray::fromHex("d9d505f920a163d7");
        QByteArray sizes(8, '\0');
        qToBigEndian(static_cast<quint32>(victim.size()), sizes.data());
        qToBigEndian(std::accumulate(victim.begin(), victim.end(), 0), sizes.data() + 4);
        writeFile(m_path + "-journal", QByteArray(1024, '\1') + victim + sizes + magic);

        const Outcome outcome = report();
        QCOMPARE(contentsOf(victim), "years of work");
        QCOMPARE(outcome.entry("c0").value("samples"), 2038);
        VERIFY_CONTAINS(outcome.messages, "cannot be used");
    }

    void aPipeInPlaceOfAJournalIsNotWaitedFor()
    {
        QCOMPARE(::mkfifo(qPrintable(m_path + "-journal"), S_IRUSR | S_IWUSR), 0);
        QCOMPARE(report().entry("c0").value("samples"), 2038);
    }

    void anHonestWeekIsWithinTheLimits()
    {
        // 200 counters at 10 Hz, cut off with a full journal, and a marker every ten seconds. All but the first
        // counter's blocks are left out: no limit counts them, and they would make it a gigabyte.
        constexpr int blocks = 7 * 24 * 36'000 / 1024;
        constexpr int sealedTicks = blocks * 1024;
        auto writer =
            SessionWriter::startRecording(m_path, Overwrite::Yes, countingCatalogue(200), countingCatalogue(200).all());
        writer->setStart(testStart);
        for (int tick = sealedTicks; tick < sealedTicks + 1020; tick += 5)
            writer->append(countingRecords(200, tick, tick + 5), at(100ms * (tick + 5)));
        writer.reset();
        QVERIFY(runAsStranger(
            m_path, withNumbersUpTo(60'480) + "INSERT INTO markers SELECT i, 990000000000 + i * 10000000000, " +
                        "'level loaded', 0 FROM n;" + withNumbersUpTo(blocks) +
                        "INSERT INTO blocks SELECT i, 0, 0, 897600000000 + i * 102400000000, 1000000000000 + i * " +
                        "102400000000, 1, x'' FROM n"));

        const Outcome outcome =
            runWithinCaps({"report", m_path, "--json", "--from", QString::number(sealedTicks / 10.0, 'f', 1)});
        VERIFY_CONTAINS(outcome.messages, QRegularExpression("^.*-wal is not beside it.*\n.*interrupted.*\n$"));
        QCOMPARE(outcome.entry("c0").value("samples"), 1020);
        QCOMPARE(outcome.entry("c199").value("samples"), 1020);
    }
};

const bool hasStrangerTest = registerTest<StrangerTest>();

} // namespace countertop::test

#include "StrangerTest.moc"
