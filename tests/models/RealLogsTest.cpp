#include "tests/support/FakeRoot.h"
#include "tests/support/Logs.h"
#include "tests/support/Paths.h"

#include <QDir>

namespace countertop::test {
namespace {

QDir realLogsFolder()
{
    return {sharedDataPath("logs")};
}

QList<QStringList> expectedOfRealLogs()
{
    QList<QStringList> rows;
    for (const QString& line : QString::fromUtf8(contentsOf(realLogsFolder().filePath("expected.tsv"))).split('\n')) {
        if (line.contains('\t'))
            rows << line.split('\t');
    }
    return rows.mid(1);
}

} // namespace

/// Other people's logs, against values that a script of its own has computed from them.
class RealLogsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!realLogsFolder().exists("expected.tsv"))
            QSKIP("The real logs are not in ../shared/data/logs.");
    }

    void givesExpectedValues_data()
    {
        QTest::addColumn<QStringList>("expected");
        for (const QStringList& row : expectedOfRealLogs())
            QTest::newRow(qPrintable(row[0] + ": " + row[1])) << row;
    }

    void givesExpectedValues()
    {
        QFETCH(const QStringList, expected);
        QVERIFY_THROWS_NO_EXCEPTION(opened(expected[0]));
        const Session& session = opened(expected[0]).saved.session;
        const std::int64_t rows = expected[3].toLongLong();
        const bool isAmount = expected[6] != "-";
        Tally all;
        for (const CounterIndex index : session.catalogue().all()) {
            const Counter& counter = session.catalogue()[index];
            // A summary comes before its parts, which have its heading too.
            if (counter.role == Role::Headline || counter.name.english() != expected[1].toStdString() ||
                (all.samples == rows && expected[0].startsWith("turbostat")))
                continue;
            QCOMPARE(QString::fromUtf8(symbol(counter.unit)), expected[2]);
            QCOMPARE(counter.kind, isAmount ? Kind::Amount : Kind::Level);
            all.join(session.tally(index, allTime));
        }
        QCOMPARE(all.samples, rows);
        if (isAmount) {
            COMPARE_NEAR(all.integral, expected[6].toDouble(), 1e-8 * all.integral);
        } else {
            COMPARE_NEAR(all.min, expected[4].toDouble(), 1e-8 * all.min);
            COMPARE_NEAR(all.max, expected[5].toDouble(), 1e-8 * all.max);
        }
        if (expected[7] == "-")
            return;
        // The first row adds its interval, which is about the mean one, or less where there are pauses.
        const double span = expected[7].toDouble();
        const double added = toSeconds(session.range().length()) - span;
        QVERIFY2(added > 0 && added < 2.1 * span / static_cast<double>(rows - 1) + 0.1,
                 qPrintable(QString::number(added)));
    }

    void readsTheSameHoweverItIsSaved_data()
    {
        QTest::addColumn<QString>("file");
        QStringList files;
        for (const QStringList& row : expectedOfRealLogs())
            files << row[0];
        files.removeDuplicates();
        for (const QString& file : files)
            QTest::newRow(qPrintable(file)) << file;
    }

    void readsTheSameHoweverItIsSaved()
    {
        QFETCH(const QString, file);
        QVERIFY_THROWS_NO_EXCEPTION(opened(file));
        QByteArray text = contentsOf(realLogsFolder().filePath(file));
        if (!text.startsWith("\xff\xfe"))
            text = text.replace("\r\n", "\n").replace("\n", "\r\n\r\n").trimmed();
        QCOMPARE(figuresOfLog(importText(text, {}, 997)), figuresOfLog(opened(file)));
    }

    void inventsNoJouleBetweenRuns()
    {
        const Imported& log = opened("gpu-z/appended-runs.txt");
        QCOMPARE(log.saved.session.markers().size(), 4U);
        QCOMPARE(tallyOfId(log, "power/gpu").covered, 80s);
        COMPARE_NEAR(tallyOfId(log, "power/gpu").integral, 800, 50);
    }

    void feedsHeadlines()
    {
        COMPARE_NEAR(tallyOfId(opened("power-gadget/windows.csv"), "power/cpu").integral, 47.888, 1e-6);
        COMPARE_NEAR(tallyOfId(opened("power-gadget/macos.csv"), "power/dram").integral, 34.946, 1e-6);
        COMPARE_NEAR(tallyOfId(opened("hwinfo/chinese.csv"), "power/cpu").max, 100.657, 1e-6);
        QCOMPARE(tallyOfId(opened("hwinfo/laptop-footer.csv"), "cpu/load").max, 21.1);
        COMPARE_NEAR(tallyOfId(opened("librehardwaremonitor/lhm-laptop.csv"), "power/system").max, 14.4661589, 1e-6);
        COMPARE_NEAR(tallyOfId(opened("mangohud/overwatch.csv"), "power/gpu").max, 258, 1e-6);
        QVERIFY(tallyOfId(opened("mangohud/overwatch.csv"), "power/cpu").isEmpty());
    }

private:
    const Imported& opened(const QString& file)
    {
        if (!m_opened.contains(file))
            m_opened.emplace(file, importFile(realLogsFolder().filePath(file)));
        return m_opened.at(file);
    }

    std::map<QString, Imported> m_opened;
};

const bool hasRealLogsTest = registerTest<RealLogsTest>();

} // namespace countertop::test

#include "RealLogsTest.moc"
