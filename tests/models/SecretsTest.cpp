#include "models/base/Secrets.h"

#include "models/live/RunPlan.h"
#include "tests/support/TestMain.h"

namespace countertop::test {

class SecretsTest : public QObject {
    Q_OBJECT

private slots:
    /// "hush" is to become the mask, and all else to stay.
    void areMaskedWhereverACommandHasThem_data()
    {
        QTest::addColumn<QString>("masked");
        for (const char* command : {"TOKEN=hush make",
                                    "env GITHUB_TOKEN=hush DB_PASS=hush make && ls",
                                    "AWS_SECRET_ACCESS_KEY=hush;make",
                                    "./a --password hush --api-key=hush in",
                                    "mvn -Ddb.password=hush",
                                    "sh -c 'TOKEN=hush make all'",
                                    "git clone https://me:hush@git.example/a.git",
                                    "git clone https://hush@git.example/a.git",
                                    "psql postgres://me:hush@db/x",
                                    "curl 'https://a.example/?access_token=hush&page=2'",
                                    "curl -u me:hush a.example",
                                    "curl -H 'Authorization: hush' a.example",
                                    "curl -H 'X-Api-Key: hush' a.example",
                                    "sshpass -p hush ssh board",
                                    "llm --max-tokens 100 --tokens=5",
                                    "sort --key 2 --key=3",
                                    "x264 --pass 2",
                                    "psql --no-password -h db",
                                    "docker run -u 1000:1000 image",
                                    "PWD=/tmp AUTHOR=me make",
                                    "ssh://me@board:22",
                                    "echo token ring"})
            QTest::newRow(command) << QString(command).replace("hush", "***");
        QTest::newRow("TOKEN='two words' make") << "TOKEN=*** make";
        QTest::newRow("a --secret \"two words\" b") << "a --secret *** b";
        QTest::newRow("env 'TOKEN=two words' make") << "env 'TOKEN=***' make";
        QTest::newRow("curl https://me:a@b@a.example/") << "curl https://me:***@a.example/";
    }

    void areMaskedWhereverACommandHasThem()
    {
        QFETCH(const QString, masked);
        QCOMPARE(withoutSecrets(QTest::currentDataTag()), masked);
    }

    void aSweepOverThemRunsThemAndShowsNone()
    {
        RunPlan plan{.entries = {RunPlan::Entry::forShell("TOKEN={t} make -j{jobs}")}};
        plan.sweep(std::array{Sweep{"t", {"hush"}}, Sweep{"jobs", {"4"}}});
        QCOMPARE(plan.entries.at(0).words.last(), "TOKEN=hush make -j4");
        const RunLog::Command shown = plan.commandsWithoutSecrets().at(0);
        QCOMPARE(shown.label, "TOKEN=*** make -j4");
        QCOMPARE(shown.parameters.at(0).value, "***");
    }
};

const bool hasSecretsTest = registerTest<SecretsTest>();

} // namespace countertop::test

#include "SecretsTest.moc"
