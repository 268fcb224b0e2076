#include "models/base/Wording.h"
#include "tests/support/Logs.h"

#include <QStringEncoder>
#include <QTextCodec>

namespace countertop::test {
namespace {

QByteArray cleanLogTable()
{
    return "Time,Power [W],Heat [°C],Clock [MHz],Hot\n"
           "2025-03-01 23:59:58,10.5,40,1200,No\n"
           "2025-03-01 23:59:59,11.25,41,1300,Yes\n"
           "2025-03-02 00:00:00,12,42,1400,No\n"
           "2025-03-02 00:00:01,13.125,43,1500,No\n";
}

QByteArray asUtf16Bytes(QStringEncoder::Encoding encoding, QStringEncoder::Flags flags)
{
    return QStringEncoder(encoding, flags).encode(QString::fromUtf8(cleanLogTable()));
}

QByteArray withLogDates(const QByteArray& first, const QByteArray& second)
{
    return cleanLogTable().replace("2025-03-01", first).replace("2025-03-02", second);
}

} // namespace

/// The shared table reader, on tables of no known tool.
class LogTablesTest : public QObject {
    Q_OBJECT

private slots:
    void readsUnitsKindsAndTime()
    {
        const Imported log = importText(cleanLogTable());
        QCOMPARE(notesOfLog(log), "");
        QCOMPARE(log.saved.session.range().length(), 4s);
        QCOMPARE(log.saved.session.start().wallTime.time_since_epoch() / 1s,
                 QDateTime(QDate(2025, 3, 1), QTime(23, 59, 57)).toSecsSinceEpoch());
        QCOMPARE(counterOfId(log, "log/power").name.english(), "Power [W]");
        QCOMPARE(shownName(counterOfId(log, "log/power")), "Power");
        QCOMPARE(tallyOfId(log, "log/power").integral, 46.875);
        QCOMPARE(tallyOfId(log, "log/clock").max, 1.5e9);
        QCOMPARE(counterOfId(log, "log/heat").unit, Unit::Celsius);
        QVERIFY(counterOfId(log, "log/hot").isState());
        QCOMPARE(tallyOfId(log, "log/hot").knownMean(), 25.0);
    }

    void givesTheCleanFilesResult_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("note");
        const auto row = [](const char* name, const QByteArray& text, const QString& note = {}) {
            QTest::newRow(name) << text << note;
        };
        const QByteArray clean = cleanLogTable();
        const QByteArray header = clean.left(clean.indexOf('\n') + 1);
        const auto with = [&](const QByteArray& before, const QByteArray& after) {
            return QByteArray(clean).replace(before, after);
        };
        row("semicolons, decimal commas", with(",", ";").replace('.', ','));
        row("thousands with points", with(",", ";").replace('.', ',').replace(";1200", ";1.200"));
        row("thousands with commas", with("1200", "\"1,200\""));
        row("thousands with spaces", with("1200", "1\u00a0200"));
        row("tabs", with(",", "\t"));
        row("padded", with(",", " , "));
        row("all quoted", ('"' + with(",", "\",\"").replace("\n", "\"\n\"")).chopped(1));
        row("trailing delimiter", with("\n", ",\n"));
        row("delimiter named", "sep=;\n" + with(",", ";"));
        row("byte order mark", "\xef\xbb\xbf" + clean);
        row("UTF-16", asUtf16Bytes(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom));
        row("UTF-16, big", asUtf16Bytes(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom));
        row("Windows-1252", with("°", "\xb0"));
        row("CRLF", with("\n", "\r\n"));
        row("CR", with("\n", "\r"));
        row("no last break", clean.chopped(1));
        row("empty rows", with("Yes\n", "Yes\n\n,,,,\n  \n"));
        row("title", "Bench 3, second try\n\n" + clean, "Line 1 (“Bench 3, second try”): Skipped");
        row("details above", "Exported,2025-03-02\nRows,4\n" + clean, "Lines 1, 2");
        row("groups above", "When,Values,,,\n" + clean, "Line 1");
        row("header repeated", with("Yes\n", "Yes\n" + header) + header);
        row("totals below", clean + "Total,46.875,166,5400,\n", "Line 6");
        row("row of units", with(header, "Time,Power,Heat,Clock,Hot\n,W,°C,MHz,\n"));
        row("units in cells", with("Clock [MHz]", "Clock").replace("00,N", "00 MHz,N").replace("1300", "1.3 GHz"));
        row("translated states", with("No", "Nein").replace("Yes", "Ja"));
        row("last line cut", clean + "2025-03-02 00:00:02,1", "Line 6: Skipped, as it is cut short");
        row("stray delimiter", clean + "2025-03-02 00:00:02,1,5,44,1600,No\n", "more cells");
        row("rows swapped", header + clean.split('\n')[1] + '\n' + clean.split('\n')[3] + '\n' + clean.split('\n')[2] +
                                '\n' + clean.split('\n')[4] + '\n');
        const QByteArrayList lines = clean.split('\n');
        const QByteArray backwards = lines[4] + '\n' + lines[3] + '\n' + lines[2] + '\n' + lines[1] + '\n';
        row("newest first", header + backwards);
        row("newest first, no date",
            header + QByteArray(backwards).replace("2025-03-01", "").replace("2025-03-02", ""));
        row("newest first, units and totals",
            "Time,Power,Heat,Clock,Hot\n,W,°C,MHz,\n" + backwards + "Total,46.875,166,5400,\n", "Line 7");
        row("newest first, cut", header + backwards + "2025-03-01 23:59:57,1", "Line 6: Skipped, as it is cut short");
        row("date apart", with("Time", "Date,Time").replace("01 2", "01,2").replace("02 0", "02,0"));
        row("no date", withLogDates("", ""));
        row("day first", withLogDates("01/03/2025", "02/03/2025"));
        row("month first", withLogDates("3/1/25", "3/2/25"));
        row("points", withLogDates("1.3.2025", "2.3.2025"));
        row("month's name", withLogDates("1 Mar 2025", "2 Mar 2025"));
        row("AM and PM", with("23:59:58", "11:59:58 PM").replace("00:00:00", "12:00:00 AM"));
        row("break in a cell", with("Hot\n", "Hot,Note\n").replace("Yes\n", "Yes,\"two\nlines\"\n"), "text: Note");
    }

    void givesTheCleanFilesResult()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, note);
        for (const qsizetype pieceBytes : {1, 4096}) {
            const Imported log = importText(text, {}, pieceBytes);
            QCOMPARE(figuresOfLog(log), figuresOfLog(importText(cleanLogTable())));
            if (note.isEmpty())
                QCOMPARE(notesOfLog(log), "");
            VERIFY_CONTAINS(notesOfLog(log), note);
        }
    }

    void anEncodingThatIsGivenGoesFirst()
    {
        const QByteArray unmarked = asUtf16Bytes(QStringEncoder::Utf16BE, {});
        VERIFY_CONTAINS(refusalOfText(unmarked), "--encoding");
        QCOMPARE(figuresOfLog(importText(unmarked, {.encoding = "utf-16be"}, 1)),
                 figuresOfLog(importText(cleanLogTable())));
        QCOMPARE(
            tallyOfId(importText("time_s,\xd6\xcf [W]\n1,5\n2,7\n", {.encoding = "windows-1251"}), "log/цп").integral,
            12.0);
    }

    void aCodePageMayShowLate()
    {
        QByteArray text = "time_s,Power [W]\n";
        for (int row = 1; row <= 20'000; ++row)
            text += QByteArray::number(row) + ",1\n";
        text += "20001,1\xa0"
                "200\n";
        QCOMPARE(tallyOfId(importText(text, {}, 4096), "log/power").integral, 21'200.0);
    }

    void readsAnotherCodePage()
    {
        const QByteArray text = QTextCodec::codecForName("windows-1251")
                                    ->fromUnicode(QString("time_s,Мощность стенда [W]\n1,400\n2,420\n"));
        QCOMPARE(tallyOfId(importText(text), "log/мощность-стенда").integral, 820.0);
    }

    /// With so few signs, uchardet names other code pages for one in ten of these.
    void signsInShortTablesNeverCostANumber()
    {
        struct Column {
            QString heading;
            Unit unit;
            double first;
        };
        const std::vector<Column> columns{
            {"CPU [°C]", Unit::Celsius, 50},   {"Heat °C", Unit::Celsius, 50},        {"Air (°F)", Unit::Celsius, 10},
            {"I [µA]", Unit::Ampere, 50e-6},   {"Current (µA)", Unit::Ampere, 50e-6}, {"Draw [µW]", Unit::Watt, 50e-6},
            {"rail_µV", Unit::Volt, 50e-6},    {"latency [µs]", Unit::Second, 50e-6}, {"Größe [%]", Unit::Percent, 50},
            {"Lüfter [%]", Unit::Percent, 50}, {"Tensión [V]", Unit::Volt, 50}};
        for (const Column& one : columns) {
            for (const Column& other : columns) {
                const QString text = QString("time [s],%1,x %2\n1,50,50\n2,50,50\n").arg(one.heading, other.heading);
                for (const QByteArray& bytes : {text.toLatin1(), text.toUtf8()}) {
                    const Session session = importText(bytes).saved.session;
                    const Counter& counter = session.catalogue()[CounterIndex{0}];
                    QVERIFY2(counter.unit == one.unit, bytes);
                    COMPARE_NEAR(session.tally(CounterIndex{0}, allTime).max, one.first, one.first * 1e-9);
                    QVERIFY2(bytes != text.toUtf8() || counter.name.english() == one.heading.toStdString(), bytes);
                }
            }
        }
    }

    void readsStatesInTheMachinesCodePage_data()
    {
        QTest::addColumn<QString>("words");
        for (const char* words : {"windows-1251 Да Нет", "GBK 是 否", "Big5 是 否", "Shift_JIS はい いいえ",
                                  "EUC-KR 예 아니요", "windows-1252 Sim Não"})
            QTest::newRow(words) << words;
    }

    void readsStatesInTheMachinesCodePage()
    {
        QFETCH(const QString, words);
        const QTextCodec* local = QTextCodec::codecForName(qPrintable(words.section(' ', 0, 0)));
        const QByteArray yes = local->fromUnicode(words.section(' ', 1, 1));
        const QByteArray no = local->fromUnicode(words.section(' ', 2, 2));
        // As HWiNFO writes them, under headings in UTF-8.
        const QByteArray text = "\xef\xbb\xbf" + cleanLogTable().replace("Yes", yes).replace("No", no);
        QCOMPARE(tallyOfId(importText(text), "log/hot").knownMean(), 25.0);
    }

    void findsTheDateOrderAtMidnight()
    {
        const WallTime start = importText(cleanLogTable()).saved.session.start().wallTime;
        QCOMPARE(importText(withLogDates("01/03/2025", "02/03/2025")).saved.session.start().wallTime, start);
        QCOMPARE(importText(withLogDates("03/01/2025", "03/02/2025")).saved.session.start().wallTime, start);
    }

    void namesTheFlagThatSettlesADoubt()
    {
        const QByteArray days = "Date,Power [W]\n01/02/2025,1\n02/02/2025,1\n03/02/2025,1\n";
        VERIFY_CONTAINS(refusalOfText(days),
                        "Line 3: “02/02/2025” could have the day or the month first; give --date-order");
        QCOMPARE(importText(days, {.dateOrder = DateOrder::DayFirst}).saved.session.range().length(), 72h);
        VERIFY_CONTAINS(notesOfLog(importText("Time,a\n01/02/2025 10:00,1\n01/02/2025 10:01,1\n")), "--date-order");

        const QByteArray commas = "time_s\tPower [W]\n1\t1,250\n2\t2,500\n";
        VERIFY_CONTAINS(refusalOfText(commas), "--decimal");
        QCOMPARE(tallyOfId(importText(commas, {.decimalMark = DecimalMark::Comma}), "log/power").integral, 3.75);
        QCOMPARE(tallyOfId(importText(commas, {.decimalMark = DecimalMark::Point}), "log/power").integral, 3750.0);

        const QByteArray untimed = "Step,Power [W]\n2,10\n4,20\n";
        VERIFY_CONTAINS(refusalOfText(untimed), "--time-column");
        QCOMPARE(tallyOfId(importText(untimed, {.interval = 500ms}), "log/power").integral, 15.0);
        QCOMPARE(
            tallyOfId(importText(untimed, {.timeColumn = "Step", .columns = {{"Step", {"s"}}}}), "log/power").integral,
            60.0);
        VERIFY_CONTAINS(refusalOfText(untimed, {.timeColumn = "Stop"}), "one of: Step, Power [W]");
    }

    void doubtsAPointBetweenSemicolons()
    {
        const QByteArray text = "time_s;Power [W]\n1;12.500\n2;13.500\n";
        QVERIFY(refusalOfText(text).contains("--decimal point"));
        QCOMPARE(tallyOfId(importText(text, {.decimalMark = DecimalMark::Point}), "log/power").integral, 26.0);
    }

    void doubtsMinutesAndSeconds()
    {
        const QByteArray text = "Elapsed,Power [W]\n0:58,10\n0:59,10\n1:00,10\n";
        QVERIFY(refusalOfText(text).contains("--unit 'Elapsed=s'"));
        QCOMPARE(tallyOfId(importText(text, {.columns = {{"Elapsed", {"s"}}}}), "log/power").integral, 30.0);
        QCOMPARE(tallyOfId(importText(text, {.columns = {{"Elapsed", {"min"}}}}), "log/power").integral, 1800.0);
    }

    void tellsOfAMistypedTime()
    {
        const Imported log = importText("time_s,P [W]\n0,1\n1,1\n2,1\n3,1\n4000,1\n5,1\n6,1\n7,1\n");
        QVERIFY2(notesOfLog(log).contains("check its time"), qPrintable(notesOfLog(log)));
    }

    void tellsBitsFromBytes()
    {
        const Imported log = importText("time_s,Rx [Mb/s],Tx [MB/s],P [MW]\n1,8,8,1\n2,8,8,1\n");
        QCOMPARE(tallyOfId(log, "log/rx").max, 1e6);
        QCOMPARE(tallyOfId(log, "log/tx").max, 8e6);
        QCOMPARE(tallyOfId(log, "log/p").max, 1e6);
    }

    void aRunningTotalMayBeReset()
    {
        const Imported log = importText("time_s,Energy meter [J]\n0,100\n1,110\n2,120\n3,130\n4,140\n5,5\n6,15\n");
        QCOMPARE(tallyOfId(log, "log/energy-meter").integral, 50.0);
    }

    void aRunningTotalRisesThoughTheNewestRowIsFirst()
    {
        QByteArray text = "time_s,Energy [J]\n";
        for (int second = 300; second >= 0; --second)
            text += QByteArray::number(second) + ',' + QByteArray::number(1000 + 7 * second) + '\n';
        QCOMPARE(tallyOfId(importText(text), "log/energy").integral, 2100.0);
    }

    void saysThatAnIntervalIsNotNeeded()
    {
        const Imported log = importText(cleanLogTable(), {.interval = 5s});
        QCOMPARE(log.saved.session.range().length(), 4s);
        VERIFY_CONTAINS(notesOfLog(log), "--interval was not used");
    }

    void followsSummerTime_data()
    {
        QTest::addColumn<QByteArray>("day");
        QTest::addColumn<QByteArray>("times");
        QTest::newRow("spring") << QByteArray("2025-03-30") << QByteArray("01:00 01:30 03:00 03:30 04:00 04:30");
        QTest::newRow("autumn") << QByteArray("2025-10-26") << QByteArray("01:30 02:00 02:30 02:00 02:30 03:00");
        QTest::newRow("another zone's spring")
            << QByteArray("2025-03-30") << QByteArray("01:00 01:30 02:00 02:30 03:00 03:30");
        QTest::newRow("another zone's autumn")
            << QByteArray("2025-10-26") << QByteArray("01:30 02:00 02:30 03:00 03:30 04:00");
    }

    void followsSummerTime()
    {
        QFETCH(const QByteArray, day);
        QFETCH(const QByteArray, times);
        NEED_LINUX("time zones that TZ can set");
        if (!QFile::exists("/usr/share/zoneinfo/Europe/Berlin"))
            QSKIP("The tzdata package is missing.");
        QByteArray text = "Time,Power [W]\n";
        for (const QByteArray& time : times.split(' '))
            text += day + ' ' + time + ":00,10\n";
        const QByteArray zone = qgetenv("TZ");
        const auto restore = qScopeGuard([&] { zone.isNull() ? qunsetenv("TZ") : qputenv("TZ", zone); });
        qputenv("TZ", "Europe/Berlin");
        const Imported log = importText(text);
        QCOMPARE(log.saved.session.range().length(), 3h);
        QCOMPARE(tallyOfId(log, "log/power").integral, 108'000.0);
    }

    void takesTheUsersUnitsAndKinds()
    {
        const Imported log = importText("t,draw,used,cap\n1000,500,10,9\n2000,1500,14,9\n3000,1000,15,9\n",
                                        {.columns = {{"t", {"ms"}},
                                                     {"draw", {"mW"}},
                                                     {"used", {"Wh", Meaning::Total}},
                                                     {"cap", {"W", Meaning::Limit}},
                                                     {"typo", {"W"}}}});
        QCOMPARE(tallyOfId(log, "log/draw").integral, 3.0);
        QCOMPARE(tallyOfId(log, "log/used").integral, 18'000.0);
        QVERIFY(!counterOfId(log, "log/cap").total());
        VERIFY_CONTAINS(notesOfLog(log), "no column “typo”");
    }

    void readsTimesAsNumbers_data()
    {
        QTest::addColumn<QByteArray>("times");
        QTest::newRow("1740000000 1740000002") << QByteArray("timestamp");
        QTest::newRow("1740000000000 1740000002000") << QByteArray("timestamp");
        QTest::newRow("1740000000000000000 1740000002000000000") << QByteArray("ts");
        QTest::newRow("500 2500") << QByteArray("Time (ms)");
        QTest::newRow("45700.5 45700.50002314815") << QByteArray("Date");
        QTest::newRow("59:59.5 00:01.5") << QByteArray("Time");
        QTest::newRow("2025-03-30T01:59:59+01:00 2025-03-30T03:00:01+02:00") << QByteArray("when");
    }

    void readsTimesAsNumbers()
    {
        QFETCH(const QByteArray, times);
        const QByteArrayList two = QByteArray(QTest::currentDataTag()).split(' ');
        const Imported log = importText(times + ",p [W]\n" + two[0] + ",1\n" + two[1] + ",2\n");
        QCOMPARE(tallyOfId(log, "log/p").integral, 6.0);
    }

    void unknownIsAGap()
    {
        const Imported log = importText("time_s,a [W],b\n1,5,N/A\n2,N/A,\n3,,-\n4,#DIV/0!,\n5,inf,\n6,7,\n");
        QCOMPARE(tallyOfId(log, "log/a").covered, 2s);
        QCOMPARE(tallyOfId(log, "log/a").min, 5.0);
        VERIFY_CONTAINS(notesOfLog(log), "Lines 5, 6");
        VERIFY_CONTAINS(notesOfLog(log), "no values: b");
    }

    void keepsEqualNamesAndNewColumnsApart()
    {
        const Imported log = importText("time_s,Fan,Fan,Fan 2\n1,1,2,3\n2,1,2,3\ntime_s,New [V],Fan,Fan\n3,9,1,2\n");
        QCOMPARE(tallyOfId(log, "log/fan").samples, 3);
        QCOMPARE(tallyOfId(log, "log/fan-2").knownMean(), 2.0);
        QCOMPARE(tallyOfId(log, "log/fan-2-2").samples, 2);
        QCOMPARE(tallyOfId(log, "log/new").covered, 1s);
    }

    void takesNumbersForHeadings() { QCOMPARE(tallyOfId(importText("time_s,0,1\n1,5,6\n2,5,6\n"), "log/1").max, 6.0); }

    void separatesInterleavedDevices()
    {
        const Imported log = importText("time_s,gpu,gpu power [W]\n1,0,100\n1,1,10\n2,0,200\n2,1,20\n");
        QCOMPARE(tallyOfId(log, "log/gpu-1/gpu-power").integral, 30.0);
        QCOMPARE(tallyOfId(log, "power/gpu").integral, 330.0);
    }

    void previewsATableThatItCannotOpen()
    {
        LogImport import("test.log", {});
        import.feed("Step,Power [mW],Note\n2,10,a\n4,20,b\n");
        QVERIFY_THROWS_EXCEPTION(Error, import.finish());
        QVERIFY(import.isPlainTable());
        QCOMPARE(import.preview().rows.at(1).at(2), "b");
        QCOMPARE(import.preview().columns.at(1).unit, "mW");
        QCOMPARE(import.preview().columns.at(2).meaning, Meaning::Ignored);
        QVERIFY(!import.preview().timeColumn);
    }

    void refusesWithTheLine_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* message, const QByteArray& text) { QTest::newRow(message) << text; };
        const QByteArray start = "time_s,a\n1,1\n2,1\n";
        row("up to line 500", QByteArray("Dear reader, this is no log.\n").repeated(600));
        row("is not a Countertop session", QByteArray("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16));
        row("Line 4: It is longer than 1 MiB", start + QByteArray(2 << 20, '7'));
        row("Line 4: It has more than 10000 columns", start + QByteArray("3,").repeated(10'001) + '\n');
        row("Line 4: A cell is longer", start + "3," + QByteArray(70'000, 'x') + '\n');
        row("Line 4: Its time lies more than ten years", start + "999999999,1\n");
        row("No column holds numbers", "2025-03-01 10:00:00,INFO started\n2025-03-01 10:00:01,INFO done\n");
        row("oldest first", "time_s,a\n3,1\n2,1\n1,1\n4,1\n5,1\n6,1\n");
        row("decimal commas", "time_s,a\n1,1,5\n2,2,5\n");
        row("no row with a time and a number", "fps,frametime,elapsed\n");
    }

    void refusesWithTheLine()
    {
        QFETCH(const QByteArray, text);
        VERIFY_CONTAINS(refusalOfText(text), QTest::currentDataTag());
    }
};

const bool hasLogTablesTest = registerTest<LogTablesTest>();

} // namespace countertop::test

#include "LogTablesTest.moc"
