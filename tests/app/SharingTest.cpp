#include "tests/support/FakeRoot.h"
#include "tests/support/Program.h"
#include "tests/support/TestMain.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace countertop::test {

class SharingTest : public QObject {
    Q_OBJECT

    /// All that the commands print or write of `path`, by command.
    static QMap<QString, QByteArray> outputsOf(const QString& path, const QStringList& options = {})
    {
        const QTemporaryDir folder;
        QMap<QString, QByteArray> outputs;
        for (const QString command : {"report", "report --json", "report -o r.html", "plot -o p.svg", "cut -o c.ctop",
                                      "import -o i.ctop", "export --format csv", "export --format firefox",
                                      "export --format openmetrics", "export --format perfetto", "compare --markdown",
                                      "compare --json", "compare --csv", "compare -o c.html"}) {
            QStringList words = command.split(' ');
            const bool writes = words.contains("-o");
            const QString file = folder.filePath(words.last());
            if (writes)
                words.last() = file;
            const Outcome outcome = run(words + QStringList(command.startsWith("compare") ? 2 : 1, path) + options);
            QTest::qCompare(outcome.status, 0, qPrintable(command + outcome.messages), "0", __FILE__, __LINE__);
            outputs[command] = outcome.output.toUtf8() + (writes ? contentsOf(file) : QByteArray());
            if (file.endsWith(".ctop"))
                outputs[command] += run({"report", file, "--json"}).output.toUtf8();
        }
        return outputs;
    }

    /// Two seconds of 10 W.
    static QByteArray streamOf(const QByteArray& host, const QByteArray& id, const QByteArray& name,
                               const QByteArray& mark)
    {
        return QByteArray("{'countertop':1,'host':'HOST'}\n{'counters':[{'id':'ID','name':'NAME','kind':'level','unit':"
                          "'W'}]}\n"
                          "{'t':0,'values':{'ID':10}}\n{'t':1e9,'mark':'MARK'}\n{'t':2e9,'values':{'ID':10}}\n")
            .replace('\'', '"')
            .replace("HOST", host)
            .replace("ID", id)
            .replace("NAME", name)
            .replace("MARK", mark);
    }

    static bool isPrivate(const QString& path)
    {
        return !QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther);
    }

private slots:
    void aCommandsSecretReachesNoOutput()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("runs.ctop");
        const Outcome measured =
            run({"run", "--demo", "--repeat", "2", "-o", path, "--markdown", "-c", "TOKEN=hush$$ printenv TOKEN", "-c",
                 "true hush", "-n", "TOKEN=hush", "--command-name", "second"});
        QCOMPARE(measured.status, 0);
        VERIFY_CONTAINS(measured.output, "second");
        QVERIFY(!(measured.output + measured.messages).contains("hush"));
        for (const QByteArray& output : outputsOf(path))
            QVERIFY(!output.contains("hush"));
        const Outcome failed = run({"run", "--demo", "--prepare", "PASSWORD=hush false", "-c", "true"});
        VERIFY_CONTAINS(failed.messages, "PASSWORD=*** false");
    }

    void processesAreTheOwnersAloneAndNoPartOfACutOfCounters()
    {
        const QTemporaryDir folder;
        const QString all = folder.filePath("all.ctop");
        QCOMPARE(run({"record", "--demo", "--duration", "300ms", "-o", all}).status, 0);
        writeFile(folder.filePath("whole.ctop"), "open to all");
        writeFile(folder.filePath("usual"), "");
        QCOMPARE(run({"cut", all, "--force", "-o", folder.filePath("whole.ctop")}).status, 0);
        QCOMPARE(run({"cut", all, "--counters", "cpu/load", "-o", folder.filePath("load.ctop")}).status, 0);
        QVERIFY(isPrivate(all) && isPrivate(folder.filePath("whole.ctop")));
        QCOMPARE(QFile::permissions(folder.filePath("load.ctop")), QFile::permissions(folder.filePath("usual")));
        QVERIFY(run({"report", all, "--json"}).json().contains("processes"));
        QVERIFY(!run({"report", folder.filePath("load.ctop"), "--json"}).json().contains("processes"));
    }

    void anonymousOutputsKeepTheJoulesAndNoName()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("zebra.jsonl");
        writeFile(path,
                  streamOf("zebra-pc", "gpu/0/program/zebra-game/power", "Zebra Game on zebra-pc, Disk (ZEBRA1234567)",
                           "/home/zebra/a.txt by zebra@example.org from 192.0.2.77"));
        const QMap<QString, QByteArray> outputs = outputsOf(path, {"--anonymous"});
        for (const auto& [command, output] : outputs.asKeyValueRange())
            QVERIFY2(!output.toLower().contains("zebra") && !output.contains("192.0.2.77"), qPrintable(command));
        QCOMPARE(run({"report", path, "--json", "--anonymous"}).entry("gpu/0/program/program-1/power").value("total"),
                 20);
    }

    void anonymousMarksLoseWholePathsAndAddresses_data()
    {
        QTest::addColumn<QByteArray>("mark");
        QTest::addColumn<QString>("expected");
        QTest::newRow("spaces") << QByteArray("open /srv/Our New Game/save 3") << "open … 3";
        QTest::newRow("Windows") << QByteArray(R"(at C:\\Users\\First Last\\a.txt, twice)") << "at … twice";
        QTest::newRow("quoted") << QByteArray(R"(open \u0027/srv/Our New Game\u0027 now)") << "open '…' now";
        QTest::newRow("IPv6") << QByteArray("to [2001:db8::77]:80") << "to [address-1]:80";
        QTest::newRow("IPv6 in full") << QByteArray("to 2001:db8:0:0:0:0:0:77") << "to address-1";
        QTest::newRow("none") << QByteArray("Codec::add 1/2 at 12:30:05") << "Codec::add 1/2 at 12:30:05";
    }

    void anonymousMarksLoseWholePathsAndAddresses()
    {
        QFETCH(const QByteArray, mark);
        QFETCH(const QString, expected);
        const QTemporaryDir folder;
        writeFile(folder.filePath("s.jsonl"), streamOf("bench", "plug", "Plug", mark));
        QCOMPARE(
            run({"report", folder.filePath("s.jsonl"), "--json", "--anonymous"}).json().value("markers")[0]["text"],
            expected);
    }

    void anonymousRecordingsHaveNoCommandNoteProcessOrFurtherHost()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("s.jsonl"), streamOf("zebra", "plug", "Plug", "go"));
        const QString recorded = folder.filePath("recorded.ctop");
        QCOMPARE(
            run({"record", "--anonymous", "--demo", "--local", "--duration", "300ms", "--note", "zebra crossing", "-o",
                 recorded, "--connect", catOf(folder.filePath("s.jsonl")), "--derive", "twice=2*{zebra@plug}"})
                .status,
            0);
        const Outcome report = run({"report", recorded, "--json"});
        QCOMPARE(report.entry("twice").value("mean"), 20);
        VERIFY_CONTAINS(report.output, "\"process-1\"");

        const QString runs = folder.filePath("runs.ctop");
        const Outcome measured = run({"run", "--anonymous", "--demo", "--repeat", "2", "--json", "-o", runs, "-L",
                                      "kind", "zebra,3", "-c", "true zebra {kind}"});
        VERIFY_CONTAINS(measured.output, "command B, kind = 3");
        QVERIFY(!(measured.output.toUtf8() + contentsOf(runs) + contentsOf(recorded)).contains("zebra"));
    }

    void aPageDoesNotGrowWithRangesThatLieOverEachOther()
    {
        const QTemporaryDir folder;
        QByteArray stream = streamOf("bench", "plug", "Plug", "go");
        for (int range = 0; range < 5000; ++range)
            stream += "{\"t\":" + QByteArray::number(2000 + range) + "e6,\"since\":0,\"mark\":\"so far\"}\n";
        writeFile(folder.filePath("s.jsonl"), stream);
        QCOMPARE(run({"plot", folder.filePath("s.jsonl"), "-o", folder.filePath("p.svg")}).status, 0);
        // A bar in each of the strip's rows.
        QCOMPARE(contentsOf(folder.filePath("p.svg")).count("so far"), 4);
    }

    void noOutputHasAControlCharacterOfAStreams()
    {
        const QTemporaryDir folder;
        const QByteArray text = R"(a\u001b[2J\u009b\u007fb)";
        writeFile(folder.filePath("s.jsonl"), streamOf(text, "plug\\u009b", text, text));
        const QMap<QString, QByteArray> outputs = outputsOf(folder.filePath("s.jsonl"));
        for (const auto& [command, output] : outputs.asKeyValueRange()) {
            if (!command.contains(".ctop") && !command.contains("perfetto"))
                QVERIFY2(!QString(output).contains(QRegularExpression("[\\x1b\\x7f\\x9b]")), qPrintable(command));
        }
        QXmlStreamReader svg(outputs["plot -o p.svg"]);
        while (!svg.atEnd())
            svg.readNext();
        QCOMPARE(svg.error(), QXmlStreamReader::NoError);
    }
};

const bool hasSharingTest = registerTest<SharingTest>();

} // namespace countertop::test

#include "SharingTest.moc"
