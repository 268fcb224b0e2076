#include "acquisition/AbsentHardware.h"
#include "acquisition/sources/cpu/netburst/EventParser.h"
#include "tests/support/CollectorRig.h"
#include "tests/support/FakeRoot.h"
#include "tests/support/Paths.h"
#include "tests/support/TestMain.h"

#include <QFile>

#include <set>

namespace countertop::test {
namespace {

using ReferenceRow = QMap<QString, QString>;

/// Empty if the reference tables are not there.
QList<ReferenceRow> referenceTable(const QString& name)
{
    const QString path = sharedDataPath("netburst/" + name);
    const QStringList lines = QString(QFile::exists(path) ? contentsOf(path) : "").split('\n', Qt::SkipEmptyParts);
    QList<ReferenceRow> rows;
    for (qsizetype line = 1; line < lines.size(); ++line) {
        ReferenceRow& row = rows.emplace_back();
        const QStringList headings = lines.front().split('\t');
        for (qsizetype column = 0; column < headings.size(); ++column)
            row[headings[column]] = lines[line].section('\t', column, column);
    }
    return rows;
}

CounterId pentiumId(const QString& spelling)
{
    return CounterId("perf/" + spelling.toStdString());
}

/// The encoding as text, or the problem under the key "problem".
ReferenceRow pentiumEncoding(const QString& spelling)
{
    const auto result = makeAbsentHardware("netburst")->explain(pentiumId(spelling));
    if (const auto* problem = std::get_if<Problem>(&result))
        return {{"problem", inEnglish(*problem)}};
    ReferenceRow encoding;
    for (const auto& [key, value] : std::get<Explanation>(result).encoding) {
        const auto* text = std::get_if<std::string>(&value);
        encoding[QString::fromStdString(key)] =
            text != nullptr ? QString::fromStdString(*text) : QString::number(std::get<std::int64_t>(value));
    }
    return encoding;
}

QString pentiumConflict(const QString& spellings)
{
    std::vector<CounterId> ids;
    for (const QString& spelling : spellings.split(' '))
        ids.push_back(pentiumId(spelling));
    return inEnglish(makeAbsentHardware("netburst")->conflictAmong(ids));
}

netburst::EventSetup pentiumSetup(const QString& spelling)
{
    return std::get<netburst::EventSetup>(netburst::parseEvent(pentiumId(spelling).text()));
}

} // namespace

#define SKIP_WITHOUT_REFERENCE(rows)                                                                                   \
    if ((rows).isEmpty())                                                                                              \
    QSKIP("The reference tables are not in ../shared/data/netburst.")

class NetburstLibraryTest : public QObject {
    Q_OBJECT

private slots:
    void isAmongTheAbsentHardware()
    {
        QCOMPARE(std::ranges::count(absentHardwareNames(), "netburst"), 1);
        QCOMPARE(makeAbsentHardware("netburst")->events().size(), 47U);
        QVERIFY(!makeAbsentHardware("pentium5"));
    }

    void encodesEveryGoldenRow()
    {
        const QList<ReferenceRow> rows = referenceTable("encodings.tsv");
        SKIP_WITHOUT_REFERENCE(rows);
        int golden = 0;
        for (const ReferenceRow& row : rows) {
            if (row["note"].startsWith("NOT GOLDEN"))
                continue;
            ++golden;
            const ReferenceRow encoding = pentiumEncoding(row["event_string"]);
            for (const char* key : {"escr", "cccr", "perf_config", "exclude_user", "exclude_kernel"})
                QCOMPARE(row["event_string"] + ' ' + encoding[key], row["event_string"] + ' ' + row[key]);
            // What the kernel would refuse is known beforehand. The replay event lacks its cause.
            if (!row["event_string"].startsWith("replay_event"))
                QCOMPARE(pentiumSetup(row["event_string"]).obstacle().has_value(), row["perf_open"] != "ok");
        }
        QCOMPARE(golden, 64);
    }

    void knowsEveryMaskOfEveryEvent()
    {
        const QList<ReferenceRow> rows = referenceTable("events.tsv");
        SKIP_WITHOUT_REFERENCE(rows);
        for (const ReferenceRow& row : rows) {
            for (const QString& mask : row["mask_bits"].split(' ')) {
                const ReferenceRow encoding = pentiumEncoding(row["event"] + ':' + mask.section('=', 0, 0));
                QCOMPARE(encoding["escr"].toUInt(nullptr, 16), row["event_select"].toUInt(nullptr, 16) << 25U |
                                                                   0x200U << mask.section('=', 1).toUInt() | 0xFU);
                QCOMPARE(encoding["cccr"].toUInt(nullptr, 16), row["escr_select"].toUInt() << 13U | 0x31000U);
            }
        }
    }

    void knowsTheMapOfCountersAndEscrs()
    {
        const QList<ReferenceRow> rows = referenceTable("escr-map.tsv");
        SKIP_WITHOUT_REFERENCE(rows);
        using Link = std::tuple<int, std::uint64_t, std::uint32_t, int, int>;
        std::set<Link> expected;
        for (const ReferenceRow& row : rows) {
            expected.emplace(row["counter"].toInt(), row["escr_select"].toUInt(), row["escr_msr"].toUInt(nullptr, 16),
                             row["cascade_from"].toInt(), row["extended_cascade_from"].toInt());
        }
        std::set<Link> known;
        for (const netburst::Escr& escr : netburst::tables().escrs) {
            for (const int counter : escr.counters) {
                const netburst::PhysicalCounter& one = netburst::tables().counters.at(counter);
                known.emplace(counter, escr.select, static_cast<std::uint32_t>(escr.address), one.cascadeSource,
                              one.extendedCascadeSource.value_or(0));
            }
        }
        QVERIFY(known == expected);
    }

    void encodes_data()
    {
        QTest::addColumn<QString>("spelling");
        QTest::addColumn<QString>("escr");
        QTest::addColumn<QString>("cccr");
        const auto row = [](const char* spelling, const char* escr, const char* cccr) {
            QTest::newRow(spelling) << spelling << escr << cccr;
        };
        // As libpfm4 4.13 encodes them.
        row("global_power_events", "0x2600020f", "0x0003d000");
        row("INSTR_RETIRED:nbogusntag", "0x0400020f", "0x00039000");
        row("netburst_p::uops_retired:NBOGUS", "0x0200020f", "0x00039000");
        row("uops_retired.NBOGUS", "0x0200020f", "0x00039000");
        row("uops_retired:NBOGUS:thr=0", "0x0200020f", "0x00039000");
        row("uops_retired:NBOGUS:e=0", "0x0200020f", "0x00039000");
        row("uops_retired:NBOGUS:u=0:k=1", "0x0200020a", "0x00039000");
        row("uops_retired:NBOGUS:thr=0xa", "0x0200020f", "0x00a79000");
        row("branch_retired:MMTP:MMTM:thr=3:e:cmpl:u", "0x0c001805", "0x013fb000");
        row("ITLB_reference:HIT:HIT_UC:k", "0x30000a0a", "0x00037000");
        row("x87_FP_uop:ALL:TAG1:TAG2", "0x090000df", "0x00033000");
        // From the layout of the registers.
        row("uops_retired:NBOGUS:t0u:t1k", "0x02000206", "0x00039000");
        row("uops_retired:NBOGUS:t0k:t1u", "0x02000209", "0x00039000");
        row("uops_retired:NBOGUS:cmp", "0x0200020f", "0x00079000");
        row("uops_retired:NBOGUS:force_ovf", "0x0200020f", "0x02039000");
        row("uops_retired:NBOGUS:set_ovf", "0x0200020f", "0x80039000");
        row("uops_retired:NBOGUS:pmi_t0", "0x0200020f", "0x04039000");
        row("uops_retired:NBOGUS:pmi_t1", "0x0200020f", "0x08039000");
        row("uops_retired:NBOGUS:cascade:counter=14", "0x0200020f", "0x40038000");
        row("uops_retired:NBOGUS:cascade_ext:counter=12", "0x0200020f", "0x00038800");
        row("packed_SP_uop:TAG0", "0x1100003f", "0x00033000");
        row("b2b_cycles:BIT6", "0x2c00800f", "0x00037000");
        row("b2b_cycles:BIT6:msr", "0x2c00800f", "0x0003d000");
    }

    void encodes()
    {
        QFETCH(const QString, spelling);
        const ReferenceRow encoding = pentiumEncoding(spelling);
        QCOMPARE(encoding["problem"], "");
        QTEST(encoding["escr"], "escr");
        QTEST(encoding["cccr"], "cccr");
    }

    void perfConfigHoldsTheMetricAndNothingThatPerfWouldDrop()
    {
        QCOMPARE(pentiumEncoding("replay_event:NBOGUS:L1_LD_MISS")["perf_config"], "0x4a00020f0003b001");
        QCOMPARE(pentiumEncoding("replay_event:dtlb_store_miss_retired")["perf_config"], "0x4a00020f0003b004");
        QVERIFY(!pentiumEncoding("uops_retired:NBOGUS:force_ovf").contains("perf_config"));
        QVERIFY(!pentiumEncoding("x87_SIMD_moves_uop:ALLP0").contains("perf_config"));
        QCOMPARE(pentiumEncoding("uops_retired:NBOGUS:preset=-200")["preset"], "0xffffffff38");
    }

    void namesTheNearestChoice_data()
    {
        QTest::addColumn<QString>("spelling");
        QTest::addColumn<QString>("advice");
        const auto row = [](const char* spelling, const char* advice) {
            QTest::newRow(spelling) << spelling << advice;
        };
        row("instr_retierd:NBOGUSNTAG", "nearest is perf/instr_retired.");
        row("instr_retired:NBOGUSNTG", "nearest is NBOGUSNTAG.");
        row("instr_retired", "as in perf/instr_retired:NBOGUSNTAG");
        row("instr_retired:", "Its masks are NBOGUSNTAG, NBOGUSTAG");
        row("uops_retired:NBOGUS:cascde", "nearest is cascade.");
        row("uops_retired:NBOGUS:treshold=2", "nearest is threshold.");
        row("uops_retired:NBOGUS:TAG0", "no mask or modifier \"TAG0\"");
        row("uops_retired:NBOGUS:thr=16", "nearest is thr=15.");
        row("uops_retired:NBOGUS:thr=-1", "nearest is thr=0.");
        row("uops_retired:NBOGUS:thr=99999999999999999999999", "nearest is thr=15.");
        row("uops_retired:NBOGUS:thr=1.5", "whole number from 0 to 15");
        row("uops_retired:NBOGUS:thr", "whole number from 0 to 15");
        row("uops_retired:NBOGUS:thr=1:thr=2", "Leave out \"thr=2\"");
        row("uops_retired:NBOGUS:u=0", "counts in no mode");
        row("uops_retired:NBOGUS:counter=9", "nearest is counter=12.");
        row("uops_retired:NBOGUS:preset=0x10000000000", "nearest is preset=1099511627775.");
        row("uops_retired:NBOGUS:cascade", ":cascade:counter=17");
        row("uops_retired:NBOGUS:cascade_ext:counter=13", "nearest is counter=12.");
        row("replay_event:L1_LD_MISS:L2_LD_MISS", "Leave out \"L2_LD_MISS\"");
        row("x87_FP_uop:t0u", "cannot tell which thread");
    }

    void namesTheNearestChoice()
    {
        QFETCH(const QString, spelling);
        QFETCH(const QString, advice);
        VERIFY_CONTAINS(pentiumEncoding(spelling)["problem"], advice);
    }

    void everyFieldOfTheEditorMakesAValidId()
    {
        const auto library = makeAbsentHardware("netburst");
        for (const Counter& event : library->events()) {
            const std::vector<EventField> fields = library->fieldsOf(event.id);
            const QString stem = QString::fromStdString(event.id.text().substr(5) + ':' + fields.at(0).key);
            const QString lastCounter = pentiumEncoding(stem)["counters"].section(' ', -1);
            for (const EventField& field : fields) {
                QString word = QString::fromStdString(field.key);
                if (word == "counter")
                    word += '=' + lastCounter;
                else if (field.type != EventField::Type::Flag)
                    word += '=' + QString::number(field.highest);
                else if (word.startsWith("cascade"))
                    word += ":counter=" + lastCounter;
                else if (word.startsWith("t0") || word.startsWith("t1"))
                    word += ":u:k";
                QCOMPARE(pentiumEncoding(stem + ':' + word)["problem"], "");
            }
        }
    }

    void imagesNameEveryBitThatIsSet()
    {
        const auto result =
            makeAbsentHardware("netburst")
                ->explain(pentiumId(
                    "replay_event:BR_MSP:thr=15:cmpl:e:force_ovf:set_ovf:pmi_t0:pmi_t1:cascade:counter=12:preset=-1"));
        const std::vector<RegisterImage>& images = std::get<Explanation>(result).registers;
        QCOMPARE(images.size(), 5U);
        for (const RegisterImage& image : images) {
            std::uint64_t named = 0;
            for (const RegisterImage::Field& field : image.fields) {
                const std::uint64_t bits = ((std::uint64_t{1} << field.bits) - 1) << field.lowestBit;
                QCOMPARE(named & bits, 0U);
                named |= bits;
            }
            QCOMPARE(image.value & ~named, 0U);
        }
    }

    void namesAConflictAndNoBystander()
    {
        const QString conflict = pentiumConflict(
            "instr_retired:NBOGUSNTAG:msr branch_retired:MMTP:msr uops_retired:NBOGUS:msr mispred_branch_retired:msr");
        VERIFY_CONTAINS(conflict, "perf/instr_retired:NBOGUSNTAG:msr, perf/uops_retired:NBOGUS:msr, "
                                  "perf/mispred_branch_retired:msr do not fit");
        VERIFY_CONTAINS(conflict, "CRU_ESCR0, CRU_ESCR1");

        VERIFY_CONTAINS(pentiumConflict("instr_retired:NBOGUSNTAG uops_retired:NBOGUS mispred_branch_retired"),
                        "take turns");
        VERIFY_CONTAINS(pentiumConflict("replay_event:L1_LD_MISS replay_event:L2_LD_MISS"), "one cause of replay");
        VERIFY_CONTAINS(pentiumConflict("TC_misc tc_ms_xfer:msr"), "to both or to neither");
        VERIFY_CONTAINS(pentiumConflict("TC_misc:msr:counter=4 tc_ms_xfer:msr:counter=4"), "do not fit");
        // The queue's entries take both bus ESCRs, one for the allocations that feed them.
        VERIFY_CONTAINS(pentiumConflict("IOQ_active_entries:ALL_READ:msr global_power_events:msr"), "FSB_ESCR0");
    }

    void seesNoConflictWhereThereIsAWay()
    {
        QCOMPARE(pentiumConflict("instr_retired:NBOGUSNTAG uops_retired:NBOGUS branch_retired:MMTP"), "");
        QCOMPARE(pentiumConflict("uops_retired:NBOGUS:msr uops_retired:NBOGUS:thr=1:msr uops_retired:NBOGUS:thr=2:msr "
                                 "instr_retired:NBOGUSNTAG:msr"),
                 "");
        QCOMPARE(pentiumConflict("IOQ_allocation:ALL_READ:e:msr IOQ_active_entries:ALL_READ:msr"), "");
        QCOMPARE(pentiumConflict("TC_misc:msr:counter=4 TC_misc:msr:counter=4:ovf"), "");
    }
};

const bool hasNetburstLibraryTest = registerTest<NetburstLibraryTest>();

} // namespace countertop::test

#include "NetburstLibraryTest.moc"
