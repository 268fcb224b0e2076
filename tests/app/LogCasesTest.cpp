#include "tests/support/FakeRoot.h"
#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/TestMain.h"

namespace countertop::test {

/// Each line of log-cases/expected.tsv is a file, options, a counter's id or a part of its name, and a figure to 0.1 %.
class LogCasesTest : public QObject {
    Q_OBJECT

private slots:
    void givesExpectedValues_data()
    {
        QTest::addColumn<QStringList>("line");
        const QStringList lines =
            QString::fromUtf8(contentsOf(fixturePath("log-cases/expected.tsv"))).trimmed().split('\n');
        for (const QString& line : lines.mid(1))
            QTest::newRow(qPrintable(line.simplified())) << line.split('\t');
    }

    void givesExpectedValues()
    {
        QFETCH(const QStringList, line);
        const QString& counter = line[2];
        const QString& field = line[3];
        const QString& expected = line[4];
        const Outcome outcome = run(QStringList{"report", fixturePath("log-cases/" + line[0]), "--json"} +
                                    (line[1] == "-" ? QStringList() : line[1].split(' ')));
        QVERIFY2(outcome.status == (field == "message" ? 1 : 0), qPrintable(outcome.messages));
        if (field == "message") {
            VERIFY_CONTAINS(outcome.messages, expected);
            return;
        }

        QList<QJsonValue> found;
        for (const auto& entry : outcome.json().value("counters").toArray()) {
            const QJsonValue one = entry;
            if (one["id"] == counter || one["name"].toString().contains(counter))
                found << one[field];
        }
        if (field == "count")
            found = {static_cast<int>(found.size())};
        const auto isExpected = [&](const QJsonValue& value) {
            return value == expected ||
                   (value.isDouble() && std::abs(value.toDouble() - expected.toDouble()) <= 1e-3 * expected.toDouble());
        };
        QVERIFY2(std::ranges::any_of(found, isExpected), qPrintable(found.value(0).toVariant().toString()));
    }

    void aNameInSquareBracketsIsAName()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("[2024] run [1]"), "time_s,P [W]\n1,5\n2,5\n");
        for (const QStringList& call :
             {QStringList{"import", "[2024] run [1]", "-o", "x.ctop"}, {"compare", "[2024] run [1]", "x.ctop"}}) {
            QProcess process;
            process.setWorkingDirectory(folder.path());
            process.start(countertopProgram(), call);
            QCOMPARE(finish(process).status, 0);
        }
    }

    void mergedFramesKeepTheirOwnPower()
    {
        const QTemporaryDir folder;
        QStringList call{"import", "-o", folder.filePath("x.ctop")};
        for (const char* power : {"300", "100", "0"}) {
            QByteArray text = "fps,frametime,gpu_power,elapsed\n";
            for (qint64 frame = 1; frame <= 50; ++frame)
                text += QByteArray("100,10,") + power + ',' + QByteArray::number(frame * 10'000'000) + '\n';
            writeFile(call.emplace_back(folder.filePath(power)), text);
        }
        VERIFY_CONTAINS(run(call).messages, "compare them instead");

        const QJsonValue frames = run({"report", folder.filePath("x.ctop"), "--json"}).json().value("frames");
        COMPARE_NEAR(frames[0]["joules_per_frame"]["power/gpu"].toDouble(), 3, 1e-9);
        COMPARE_NEAR(frames[1]["joules_per_frame"]["power/gpu"].toDouble(), 1, 1e-9);
        QCOMPARE(frames[2]["joules_per_frame"], QJsonObject());
    }
};

const bool hasLogCasesTest = registerTest<LogCasesTest>();

} // namespace countertop::test

#include "LogCasesTest.moc"
