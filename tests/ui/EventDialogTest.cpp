#include "ui/features/events/EventDialog.h"

#include "tests/support/TestMain.h"
#include "tests/ui/Desk.h"
#include "ui/features/events/RegisterView.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace countertop::test {
namespace {

EventDialog& openEventDialog(const Desk& desk, const QString& search)
{
    QTest::mouseClick(desk.window.findChild<QPushButton*>("addEvent"), Qt::LeftButton);
    auto* dialog = desk.window.findChild<EventDialog*>();
    dialog->findChild<QLineEdit*>("eventSearch")->setText(search);
    return *dialog;
}

QString textIn(const EventDialog& dialog, const char* name)
{
    return dialog.findChild<QWidget*>(name)->property("text").toString();
}

/// Two counters' worth of hardware, and three things to count that then take turns.
class TwoSlots final : public Collector {
public:
    Discovery discover() override
    {
        Discovery found{{"pmu", {"PMU", {}}}};
        for (const std::string name : {"a", "b", "c"}) {
            found.counters.push_back({.id = CounterId(name),
                                      .name = {name, {}},
                                      .group = {name == "c" ? "More" : "Events", {}},
                                      .slotPool = "pmu",
                                      .slotNeed = SlotNeed{2, 3}});
        }
        return found;
    }

    void sample(Timestamp now, SampleSink& out) override
    {
        const Timestamp before = std::exchange(m_lastRead, now);
        for (std::size_t counter = 0; counter < 3; ++counter)
            out.add(counter, {{before, now}, 7}, out.wants(2));
    }

private:
    Timestamp m_lastRead = BootClock::now();
};

} // namespace

class EventDialogTest : public QObject {
    Q_OBJECT

private slots:
    void fieldsSpellTheIdAndSetTheRegisters()
    {
        const Desk desk;
        const EventDialog& dialog = openEventDialog(desk, "perf/instr_retired");
        for (const char* flag : {"NBOGUSNTAG", "u"})
            dialog.findChild<QCheckBox*>(flag)->click();
        QCOMPARE(textIn(dialog, "eventId"), "perf/instr_retired:NBOGUSNTAG:u");
        const std::vector<RegisterImage>& registers = dialog.findChild<RegisterView*>()->registers();
        QCOMPARE(registers.at(0).value, 0x04000205U);
        QCOMPARE(registers.at(1).value, 0x00039000U);

        // Typing works the other way round.
        QTest::keyClicks(dialog.findChild<QLineEdit*>("eventId"), ":k:thr=16");
        QVERIFY(dialog.findChild<QCheckBox*>("k")->isChecked());
        VERIFY_CONTAINS(textIn(dialog, "status"), "15");
    }

    void aProcessIsChosenAndItsEventAdded()
    {
        const Desk desk(localHardware());
        if (!desk.live.session().catalogue().find(CounterId("perf/page-faults")))
            QSKIP("This needs permission to count events.");
        EventDialog& dialog = openEventDialog(desk, "perf/page-faults");
        auto* processes = dialog.findChild<QComboBox*>("pid");
        emit processes->activated(processes->findData(QCoreApplication::applicationPid()));
        const CounterId id("perf/page-faults:pid=" + std::to_string(QCoreApplication::applicationPid()));
        QCOMPARE(textIn(dialog, "eventId").toStdString(), id.text());
        dialog.accept();
        QTRY_VERIFY_WITH_TIMEOUT(textIn(dialog, "status").contains("on the timeline"), 20'000);
        const CounterIndex counter = desk.live.session().catalogue().find(id).value_or(CounterIndex());
        QVERIFY(desk.stack().cardOf(counter));
        QTRY_VERIFY_WITH_TIMEOUT(!desk.live.session().tally(counter, allTime).isEmpty(), 20'000);

        dialog.findChild<QLineEdit*>("eventId")->setText("perf/page-fault");
        dialog.accept();
        QTRY_VERIFY_WITH_TIMEOUT(textIn(dialog, "status").contains("page-faults"), 20'000);
    }

    void theTreeCountsSlotsAndMarksEstimates()
    {
        const Desk desk({{}, [] {
                             Collectors one;
                             one.push_back(std::make_unique<TwoSlots>());
                             return one;
                         }});
        const QAbstractItemModel& tree = *desk.tree()->model();
        const auto firstValue = [&] { return tree.index(0, 1, tree.index(0, 0)).data().toString(); };
        desk.tickGroup("Events");
        QCOMPARE(tree.index(0, 1).data(), "2 of 2 slots");
        QTRY_VERIFY_WITH_TIMEOUT(firstValue().startsWith('7'), 20'000);
        desk.tickGroup("More");
        QCOMPARE(tree.index(0, 1).data(), "3 in 2 slots");
        QTRY_VERIFY_WITH_TIMEOUT(firstValue().startsWith("≈7"), 20'000);
    }
};

const bool hasEventDialogTest = registerTest<EventDialogTest>();

} // namespace countertop::test

#include "EventDialogTest.moc"
