#include "acquisition/AbsentHardware.h"
#include "acquisition/sources/gpu/adreno/GpuTables.h"
#include "tests/support/CollectorRig.h"
#include "tests/support/FakeRoot.h"
#include "tests/support/Paths.h"
#include "tests/support/TestMain.h"

#include <QFileInfo>

namespace countertop::test {
namespace {

using PublishedRow = QMap<QString, QString>;

QString publishedAdrenoTable(const QString& name)
{
    return sharedDataPath("adreno/" + name);
}

QList<PublishedRow> publishedAdrenoRows(const QString& name)
{
    QStringList lines = QString(contentsOf(publishedAdrenoTable(name))).split('\n', Qt::SkipEmptyParts);
    const QStringList headings = lines.takeFirst().split('\t');
    QList<PublishedRow> rows;
    for (const QString& line : lines) {
        PublishedRow& row = rows.emplace_back();
        const QStringList cells = line.split('\t');
        for (qsizetype column = 0; column < cells.size(); ++column)
            row[headings[column]] = cells[column];
    }
    return rows;
}

QString adrenoText(std::string_view text)
{
    return QString::fromStdString(std::string(text));
}

QString registerText(std::uint32_t address)
{
    return QString("0x%1").arg(address, 4, 16, QChar('0'));
}

QStringList describeAdrenoGroups(const QString& generation)
{
    QStringList lines;
    for (const adreno::CounterGroup& group : adreno::groupsOf({.generation = generation.toStdString()})) {
        const QString name = adrenoText(group.name);
        const auto usable = std::ranges::count(group.counterSlots, false, &adreno::CounterSlot::isReserved);
        lines << QStringList{name, QString::number(group.slotCount), group.isInStream ? QString::number(usable) : "-",
                             group.kgslId ? QString::number(*group.kgslId) : "-"}
                     .join(' ');
        for (const adreno::CounterSlot& slot : group.counterSlots)
            lines << QStringList{name, registerText(slot.select), registerText(slot.low), registerText(slot.high),
                                 slot.isReserved ? "1" : "0"}
                         .join(' ');
        for (const adreno::Countable& one : group.countables)
            lines << QStringList{name, QString::number(one.selector), adrenoText(one.name), adrenoText(one.type.name),
                                 adrenoText(one.type.result)}
                         .join(' ');
    }
    return lines;
}

QStringList describePublishedGroups(const QString& generation)
{
    const QList<PublishedRow> registers = publishedAdrenoRows("registers.tsv");
    const QList<PublishedRow> countables = publishedAdrenoRows("countables-" + generation + ".tsv");
    QStringList lines;
    for (const PublishedRow& group : publishedAdrenoRows("groups.tsv")) {
        const QString name = group["group"];
        if (group["gen"] != generation)
            continue;
        lines << QStringList{name, group["slots"], group["drm_stream_slots"], group["kgsl_group_id"]}.join(' ');
        for (const PublishedRow& slot : registers) {
            if (slot["gen"] == generation && slot["group"] == name)
                lines << QStringList{name, slot["select"], slot["lo"], slot["hi"], slot["mainline_reserved"]}.join(' ');
        }
        for (const PublishedRow& one : countables) {
            if (one["countable_set"] == group["countable_set"])
                lines << QStringList{name, one["selector"], one["name"], one["type"], one["result"]}.join(' ');
        }
    }
    return lines;
}

} // namespace

class AdrenoTablesTest : public QObject {
    Q_OBJECT

private slots:
    void agreeWithThePublishedOnes()
    {
        if (!QFileInfo::exists(publishedAdrenoTable("groups.tsv")))
            QSKIP("The published tables are not in ../shared/data/adreno.");
        for (const QString generation : {"a2xx", "a5xx", "a6xx", "a7xx"})
            QCOMPARE(describeAdrenoGroups(generation), describePublishedGroups(generation));
        for (const PublishedRow& row : publishedAdrenoRows("chips.tsv")) {
            const adreno::Chip chip = adreno::chipWithId(row["chip_id"].toUInt(nullptr, 16)).value_or(adreno::Chip());
            QCOMPARE(adrenoText(chip.generation), row["gen"]);
            QCOMPARE(chip.shaderCores.value_or(0), row["sp_cores"].toInt());
        }
    }

    void findAChip_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("expected");
        QTest::newRow("model") << "a630" << "Adreno 630 a6xx";
        QTest::newRow("as on the box") << "Adreno 740" << "Adreno 740 a7xx";
        QTest::newRow("letters") << "x1-85" << "Adreno X1-85 a7xx";
        QTest::newRow("one of several names") << "a643" << "Adreno 643 a6xx";
        QTest::newRow("not what its number says") << "a702" << "Adreno 702 a6xx";
        QTest::newRow("generation") << "a5xx" << "Adreno 5xx a5xx";
        QTest::newRow("any patch") << "0x06030002" << "Adreno 630 a6xx";
        QTest::newRow("an exact id comes first") << "0x02000001" << "Adreno 201 a2xx";
        QTest::newRow("unknown id") << "0x43990000" << "";
        QTest::newRow("unknown model") << "a631" << "";
        QTest::newRow("nothing") << "" << "";
    }

    void findAChip()
    {
        QFETCH(const QString, typed);
        QFETCH(const QString, expected);
        const std::optional<adreno::Chip> chip = adreno::chipNamed(typed.toStdString());
        QCOMPARE(chip ? adrenoText(chip->name()) + ' ' + adrenoText(chip->generation) : QString(), expected);
    }

    void mapEachOfMesasTypes()
    {
        QStringList mapped;
        for (const char* name : {"uint64", "uint", "float", "percentage", "bytes", "microseconds", "hz", "dbm",
                                 "temperature", "volts", "amps", "watts"}) {
            const adreno::ValueType average =
                adreno::valueTypeOf(name, "average").value_or(adreno::ValueType{.stepsPerUnit = 0});
            const adreno::ValueType cumulative = adreno::valueTypeOf(name, "cumulative").value_or(adreno::ValueType());
            mapped << QStringList{QString::number(average.stepsPerUnit), adrenoText(symbol(average.unit)),
                                  adrenoText(kindName(average.kind)), adrenoText(kindName(cumulative.kind))}
                          .join(' ');
        }
        QCOMPARE(mapped, (QStringList{"1 count amount amount", "1 count amount amount", "1 count level amount",
                                      "1 % level level", "1 B amount amount", "1e+06 s amount amount",
                                      "1 Hz level level", "-1 dBm level level", "1 °C level level",
                                      "1000 V level level", "1000 A level level", "1000 W level level"}));
        QVERIFY(!adreno::valueTypeOf("uint64", "unit"));
    }

    void the630LacksTheNewerBusInterface()
    {
        const CounterId beats("adreno/VBIF/PERF_GBIF_AXI0_READ_DATA_BEATS_TOTAL");
        QVERIFY(std::holds_alternative<Explanation>(makeAbsentHardware("a650")->explain(beats)));
        QVERIFY(std::holds_alternative<Problem>(makeAbsentHardware("a630")->explain(beats)));
    }
};

const bool hasAdrenoTablesTest = registerTest<AdrenoTablesTest>();

} // namespace countertop::test

#include "AdrenoTablesTest.moc"
