#include "tests/fuzz/Targets.h"
#include "tests/support/TestMain.h"

namespace countertop::test {

/// Replays the fuzzers' seeds, and each input with which they once found a fault.
class FuzzInputsTest : public QObject {
    Q_OBJECT

private slots:
    void keepsItsPromises_data()
    {
        QTest::addColumn<int>("target");
        QTest::addColumn<QByteArray>("input");
        for (int number = 0; const fuzz::Target& target : fuzz::targets()) {
            const auto inputs = target.knownInputs();
            QVERIFY(!inputs.isEmpty());
            for (const auto& [name, input] : inputs)
                QTest::addRow("%s/%s", std::string(target.name).c_str(), qPrintable(name)) << number << input;
            ++number;
        }
    }

    void keepsItsPromises()
    {
        QFETCH(const int, target);
        QFETCH(const QByteArray, input);
        try {
            fuzz::targets()[target].run(input);
        } catch (const std::exception& fault) {
            QFAIL(fault.what());
        }
    }
};

const bool hasFuzzInputsTest = registerTest<FuzzInputsTest>();

} // namespace countertop::test

#include "FuzzInputsTest.moc"
