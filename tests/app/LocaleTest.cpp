#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/TestMain.h"

#include <QScopeGuard>
#include <QSettings>

namespace countertop::test {

class LocaleTest : public QObject {
    Q_OBJECT

private slots:
    void theCommandLineIgnoresLocaleAndLanguage_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("expected");
        const QString session = fixturePath("format-4-processes.ctop");
        QTest::newRow("table") << QStringList{"report", session} << "64.2 W";
        QTest::newRow("JSON") << QStringList{"report", session, "--json"} << "power/cpu";
        QTest::newRow("CSV") << QStringList{"export", session, "--format", "csv"} << "time_s,duration_s";
        QTest::newRow("names") << QStringList{"list", "--demo"} << "CPU load";
        QTest::newRow("error") << QStringList{"report", "/no/such.ctop"} << "such.ctop";
    }

    void theCommandLineIgnoresLocaleAndLanguage()
    {
        QFETCH(const QStringList, arguments);
        QFETCH(const QString, expected);
        const Outcome plain = run(arguments);
        VERIFY_CONTAINS(plain.output + plain.messages, expected);

        QSettings settings("countertop", "countertop");
        settings.setValue("window/language", "zh_CN");
        settings.sync();
        qputenv("LC_ALL", "de_DE.UTF-8");
        const auto restore = qScopeGuard([&] {
            qputenv("LC_ALL", "C.UTF-8");
            settings.clear();
        });
        const Outcome german = run(arguments);
        QCOMPARE(german.output, plain.output);
        // Qt may remark on a locale that is not installed.
        VERIFY_CONTAINS(german.messages, plain.messages);
    }
};

const bool hasLocaleTest = registerTest<LocaleTest>();

} // namespace countertop::test

#include "LocaleTest.moc"
