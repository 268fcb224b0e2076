#include "acquisition/sources/gpu/malivideo/EngineCollector.h"
#include "acquisition/sources/gpu/malivideo/EventsXml.h"
#include "acquisition/sources/gpu/malivideo/Protocol.h"
#include "tests/support/MachineRig.h"
#include "tests/support/MaliEngineStandIn.h"
#include "tests/support/SharedTable.h"
#include "tests/support/TestMain.h"

#include <QStringEncoder>

namespace countertop::test {
namespace {

constexpr auto amvxFolder = "sys/kernel/debug/amvx/log/group/perf/";

QStringList keysOfEntries(const std::vector<malivideo::Entry>& entries)
{
    QStringList keys;
    for (const malivideo::Entry& entry : entries)
        keys << QString::fromStdString(entry.key());
    return keys;
}

QString refusalOfSetting(const SourceSettings& settings)
{
    try {
        const malivideo::Setup setup(settings);
    } catch (const SettingError& error) {
        return error.what();
    }
    return {};
}

} // namespace

class MaliVideoTest : public QObject {
    Q_OBJECT

private slots:
    void packsNumbersAsGatorDoes()
    {
        const QList<SharedRow> rows = sharedTable("mali-video/golden-packint.tsv");
        if (rows.isEmpty())
            QSKIP("The golden bytes are not in ../shared/data/mali-video.");
        for (const SharedRow& row : rows) {
            std::string bytes;
            malivideo::appendPacked(bytes, row["value"].toInt());
            QCOMPARE(QByteArray::fromStdString(bytes).toHex(' '), row["hex"].toUtf8());
        }
    }

    void startsAsGatorDoes()
    {
        const QList<SharedRow> rows = sharedTable("mali-video/golden-start.tsv");
        if (rows.isEmpty())
            QSKIP("The golden bytes are not in ../shared/data/mali-video.");
        for (const SharedRow& row : rows) {
            std::vector<malivideo::Entry> enabled = malivideo::builtInEntries();
            std::erase_if(enabled, [&](const malivideo::Entry& entry) {
                return row["enabled"] != "all" && !row["enabled"].split(',').contains(entry.key().c_str());
            });
            const std::string bytes =
                malivideo::startMessages(enabled, row["sample_field"].toInt() * 1ms, row["live_ms"].toInt() * 1ms);
            // That release had no message for activities.
            const QString expected = row["hex"] + (row["gator"] == "5.19" ? " 43 46 47 61 00" : "");
            QCOMPARE(QByteArray::fromStdString(bytes).toHex(' '), expected.toUtf8());
        }
    }

    void ourTableHasTheEntriesOfGators()
    {
        const QString path = sharedDataPath("mali-video/public/events-Mali-V500.xml");
        if (!QFile::exists(path))
            QSKIP("gator's events file is not in ../shared/data/mali-video/public.");
        const std::vector<malivideo::Entry> theirs = malivideo::readEventsXml(path.toStdString());
        QCOMPARE(theirs.size(), 28U);
        QCOMPARE(keysOfEntries(malivideo::builtInEntries()), keysOfEntries(theirs));
        QCOMPARE(theirs[7].name, "MVE-V500 Stats: Processed Frames");
    }

    void readsAnEventsFileHoweverItIsSaved()
    {
        const QString xml = QString::fromUtf8(
            "<?xml version='1.0'?>\n<events><category name=\"Mali-V500\">\n"
            "<!-- <event counter=\"ARM_Mali-V500_act\"/> -->\n<event counter=\"Linux_irq\" name=\"a > b\"/>\n"
            "<event\n name = 'Größe &amp; &lt;x&gt; &#x20AC;&#65;' counter='ARM_Mali-V500_cnt300'></event>\n"
            "<event counter=\"ARM_Mali-V500_cnt19\"/><event counter=\"ARM_Mali-V500_cnt19\"/>\n</category></events>\n");
        QStringEncoder little(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QStringEncoder big(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom);
        const FakeRoot folder;
        for (const QByteArray& bytes : {xml.toUtf8(), QByteArray("\xEF\xBB\xBF" + xml.toUtf8().replace("\n", "\r\n")),
                                        QByteArray(little.encode(xml)), QByteArray(big.encode(xml))}) {
            writeFile(folder.folder() + "/e.xml", bytes);
            const std::vector<malivideo::Entry> entries = malivideo::readEventsXml(folder.path() / "e.xml");
            QCOMPARE(keysOfEntries(entries), (QStringList{"cnt300", "cnt19"}));
            QCOMPARE(entries[0].name, "Größe & <x> €A");
            QCOMPARE(entries[1].unit, Unit::Byte);
        }
    }

    void refusesABadEventsFile_data()
    {
        QTest::addColumn<QByteArray>("xml");
        QTest::addColumn<QString>("reason");
        QTest::newRow("empty") << QByteArray() << "has no event";
        QTest::newRow("no number") << QByteArray("\n\n<event counter='ARM_Mali-V500_act'/>") << "line 3: ARM_Mali";
        QTest::newRow("too large") << QByteArray("<event counter='ARM_Mali-V500_cnt2147483648'/>") << "and a number";
        QTest::newRow("cut off") << QByteArray("<event counter='ARM_Mali-V500_cnt1") << "cut off";
        QTest::newRow("open comment") << QByteArray("<!-- <event counter='ARM_Mali-V500_cnt1'/>") << "has no event";
        QByteArray many;
        for (int i = 0; i <= 1000; ++i)
            many += "<event counter='ARM_Mali-V500_evn" + QByteArray::number(i) + "'/>";
        QTest::newRow("too many") << many << "too many entries";
    }

    void refusesABadEventsFile()
    {
        QFETCH(const QByteArray, xml);
        QFETCH(const QString, reason);
        const FakeRoot folder;
        folder.write("e.xml", xml);
        VERIFY_CONTAINS(refusalOfSetting({{"--mali-video-events", folder.path() / "e.xml"}}), reason);
    }

    void aRawStreamReplacesNoFileAndEndsAtItsLimit()
    {
        const FakeRoot folder;
        folder.write("old", "mine");
        VERIFY_CONTAINS(refusalOfSetting({{"--mali-video-raw", folder.path() / "old"}}), "exists already");
        VERIFY_CONTAINS(refusalOfSetting({{"--mali-video-raw", folder.path() / "no/such"}}), "cannot be made");

        malivideo::RawLog log(folder.path() / "new", 200);
        QVERIFY(!log.add(at(1s), "received", std::string_view("\0\xFF\n", 3)));
        QVERIFY(log.add(at(2s), "received", std::string(100, 'x')));
        QVERIFY(!log.add(at(3s), "received", "y"));
        QVERIFY(folder.read("new").endsWith(",\"received\":\"00ff0a\"}\n"));
    }

    void anotherIntervalIsAnotherConnection()
    {
        MaliEngineStandIn engine;
        // With gator in the way, no announcement is heard.
        QVERIFY(engine.occupyStartupName());
        const SourceSettings settings{{"--mali-video-socket", engine.name().toStdString()}};
        CollectorRig rig(std::make_unique<malivideo::EngineCollector>(std::make_shared<malivideo::Setup>(settings)));
        rig.setInterval(1ms);
        QCOMPARE(rig.read(0s), Values());
        QCOMPARE(rig.read(1s), (Values{{"mali-video/connected", 0}}));

        QVERIFY(engine.come() && engine.accept());
        QVERIFY(engine.read(63).startsWith(QByteArray::fromHex("434c4e54 04 01 434e4647 14 8ec000 01 01 01 e400")));
        QVERIFY(engine.send("12345"));
        rig.setInterval(20ms);
        QCOMPARE(rig.read(2s), (Values{{"mali-video/connected", 100}, {"mali-video/received", 5}}));
        QCOMPARE(engine.readToEnd(), "STOP");

        QVERIFY(engine.accept());
        QCOMPARE(engine.read(63).mid(16, 1), "\x14");
        rig.selectAll(false);
        QCOMPARE(engine.readToEnd(), "STOP");
    }

    void amvxIsTurnedOnWhileItsLoadIsRead()
    {
        const FakeRoot root;
        const QString folder = amvxFolder;
        root.write(folder + "enable", "0\n");
        root.write(folder + "utilization", "VPU Performance Monitor is OFF\n");
        {
            MachineRig rig(root);
            QCOMPARE(rig.ids("mali-video"), QStringList{"mali-video/load"});
            QCOMPARE(root.read(folder + "enable"), "3\n");
            rig.read(0s);
            root.write(folder + "utilization", "VPU Utilization: 12.05%\n");
            // So soon, the driver would only repeat itself.
            QCOMPARE(rig.read(900ms), Values());
            QCOMPARE(rig.read(1100ms), (Values{{"mali-video/load", 12.05}}));
            Duration time = 2s;
            for (const char* text : {"VPU Utilization: 0.-1%\n", "VPU Utilization: 100.01%\n", "VPU Utilization: 12.",
                                     "VPU Performance Monitor is OFF\n"}) {
                root.write(folder + "utilization", text);
                time += 1s;
                QCOMPARE(rig.read(time), Values());
            }
            rig.selectAll(false);
            QCOMPARE(root.read(folder + "enable"), "0\n");
            rig.selectAll(true);
        }
        QCOMPARE(root.read(folder + "enable"), "0\n");
    }

    void amvxWithoutDebugfsHasARemedy()
    {
        const FakeRoot root;
        root.write("sys/module/amvx/refcnt", "0\n");
        VERIFY_CONTAINS(MachineRig(root).problemOf("amvx"), "mount -t debugfs");
    }
};

const bool hasMaliVideoTest = registerTest<MaliVideoTest>();

} // namespace countertop::test

#include "MaliVideoTest.moc"
