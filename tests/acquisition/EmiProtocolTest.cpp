#include "acquisition/sources/power/emi/EmiProtocol.h"

#include "tests/support/FakeWindows.h"
#include "tests/support/TestMain.h"

namespace countertop::test {
namespace {

/// The channels as "slot:name", or why there are none.
QString emiChannelsOf(const Replies& replies)
{
    FakeDriver driver{replies};
    FakeDevice device(driver, 0);
    const auto answer = readEmiMetadata(device);
    if (const auto* fault = std::get_if<EmiFault>(&answer))
        return QString::fromStdString(fault->reason.english());
    QStringList channels;
    for (const EmiChannel& channel : std::get<EmiMetadata>(answer).channels)
        channels << QString("%1:%2").arg(channel.slot).arg(QString::fromStdString(channel.name));
    return channels.join(' ');
}

/// A block of version 2, from its revision on.
Replies emiBlockEnding(const QByteArray& hex)
{
    return emiDevice(2, QByteArray(64, '\0') + QByteArray::fromHex(hex));
}

} // namespace

class EmiProtocolTest : public QObject {
    Q_OBJECT

private slots:
    void readsMetadata_data()
    {
        QTest::addColumn<Replies>("replies");
        QTest::addColumn<QString>("expected");
        const QByteArray sys = "00000000 0800 530059005300 0000";
        const QByteArray gpu = "00000000 0800 470050005500 0000";
        const QString broken = "An energy meter's description of itself is broken at byte %1.";
        const QString cutShort = "An energy meter's answer is cut short.";

        QTest::newRow("version 1") << emiVersion1("CPU_CORES") << "0:CPU_CORES";
        QTest::newRow("version 2") << emiBlockEnding("0100 0200" + sys + gpu) << "0:SYS 1:GPU";
        QTest::newRow("a name ends at its first NUL")
            << emiBlockEnding("0100 0100 00000000 0800 4100 0000 4200 0000") << "0:A";
        QTest::newRow("no terminator") << emiBlockEnding("0100 0200 00000000 0400 4100 4200" + gpu) << "0:AB 1:GPU";
        QTest::newRow("beyond ASCII") << emiVersion1("Zähler €𝄞") << "0:Zähler €𝄞";
        QTest::newRow("half a surrogate") << emiBlockEnding("0100 0100 00000000 0600 00D8 4100 0000") << "0:\uFFFDA";
        QTest::newRow("another unit keeps its slot")
            << emiBlockEnding("0100 0200 01000000 0400 4100 0000" + gpu) << "1:GPU";
        QTest::newRow("only another unit")
            << emiBlockEnding("0100 0100 01000000 0400 4100 0000") << "An energy meter counts in an unknown unit.";
        QTest::newRow("a lying count") << emiBlockEnding("0100 0900" + sys + gpu) << broken.arg(96);
        QTest::newRow("no channel") << emiBlockEnding("0100 0000") << broken.arg(66);
        QTest::newRow("too many channels") << emiVersion2(QStringList(257, "A")) << broken.arg(66);
        QTest::newRow("a name of no size") << emiBlockEnding("0100 0100 00000000 0000") << broken.arg(68);
        QTest::newRow("a name of odd size") << emiBlockEnding("0100 0100 00000000 0300 410000") << broken.arg(68);
        QTest::newRow("a name past the end")
            << emiBlockEnding("0100 0200" + sys + "00000000 0A00 4100") << broken.arg(82);
        QTest::newRow("version 3") << emiDevice(3, "abcd")
                                   << "An energy meter speaks version 3 of the interface; only 1 and 2 are known.";
        QTest::newRow("a huge block") << emiDevice(2, QByteArray(65'537, '\0'))
                                      << "An energy meter claims a description of 65537 bytes.";
        QTest::newRow("half a version") << Replies{{getEmiVersion, "\2"}} << cutShort;
        QTest::newRow("no answer") << Replies() << "An energy meter does not answer (Windows error 1).";
    }

    void readsMetadata()
    {
        QFETCH(const Replies, replies);
        QFETCH(const QString, expected);
        QCOMPARE(emiChannelsOf(replies), expected);
    }

    void channelsFollowEachOtherWithoutPadding()
    {
        const Replies intel =
            emiVersion2({"RAPL_Package0_PKG", "RAPL_Package0_DRAM", "RAPL_Package0_PP0", "RAPL_Package0_PP1"});
        QCOMPARE(intel[getEmiMetadata].size(), 238);
        QCOMPARE(emiChannelsOf(intel),
                 "0:RAPL_Package0_PKG 1:RAPL_Package0_DRAM 2:RAPL_Package0_PP0 3:RAPL_Package0_PP1");
        QCOMPARE(std::get<EmiMetadata>(decodeEmiMetadata(2, bytesOf(intel[getEmiMetadata]))).measurementSize(), 64U);
    }

    void aBlockThatIsCutAnywhereIsRefused()
    {
        QCOMPARE(emiVersion1("CPU_CORES")[getEmiMetadata].size(), 92);
        for (const Replies& whole : {emiVersion1("CPU_CORES"), emiVersion2({"SYS", "GPU"})}) {
            for (qsizetype size = 0; size < whole[getEmiMetadata].size(); ++size) {
                Replies cut = whole;
                cut[getEmiMetadata].truncate(size);
                VERIFY_CONTAINS(emiChannelsOf(cut), "is broken at byte");
            }
        }
    }

    void readsAMeasurement()
    {
        const QByteArray second = QByteArray(16, '\xFF') + QByteArray::fromHex("00F9029500000000 8096980000000000");
        QCOMPARE(decodeEmiReading(bytesOf(second), 1), (EmiReading{2'500'000'000, 10'000'000}));
        QCOMPARE(decodeEmiReading(bytesOf(second), 0), (EmiReading{UINT64_MAX, UINT64_MAX}));
    }
};

const bool hasEmiProtocolTest = registerTest<EmiProtocolTest>();

} // namespace countertop::test

#include "EmiProtocolTest.moc"
