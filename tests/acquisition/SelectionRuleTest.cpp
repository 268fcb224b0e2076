#include "acquisition/core/SelectionRule.h"

#include "tests/support/TestMain.h"

namespace countertop::test {
namespace {

Catalogue withCounters(Catalogue catalogue, const QStringList& ids)
{
    for (const QString& id : ids) {
        Counter counter{CounterId(id.toStdString())};
        if (id.endsWith("/cap"))
            counter.limitOf = CounterId(id.chopped(4).toStdString());
        catalogue.add(counter);
    }
    return catalogue;
}

QStringList idsOfSelection(const Catalogue& catalogue, const Selection& selection)
{
    QStringList ids;
    for (const CounterIndex counter : selection)
        ids << QString::fromStdString(catalogue[counter].id.text());
    return ids;
}

} // namespace

class SelectionRuleTest : public QObject {
    Q_OBJECT

private slots:
    void choosesInTheOrderOfItsPartsAndEachCounterOnce()
    {
        const Catalogue catalogue = withCounters({}, {"fan", "fan/cap", "heat", "heat/cap", "cpu/load", "plug"});
        const auto chosen = [&](const SelectionRule& rule) {
            return idsOfSelection(catalogue, rule.choose(catalogue)).join(' ');
        };
        QCOMPARE(chosen({}), "");
        QCOMPARE(chosen(SelectionRule::of({})), "cpu/load");
        QCOMPARE(chosen(SelectionRule::of({"heat", "fan"})), "heat fan");
        QCOMPARE(chosen({.patterns = {"heat"}, .patternsWithLimits = {"fan", "heat"}}), "heat fan fan/cap heat/cap");
        QCOMPARE(chosen({.takesDefaults = true,
                         .added = {CounterId("plug"), CounterId("absent")},
                         .removed = {CounterId("cpu/load")}}),
                 "plug");
    }

    void aGrowingCatalogueAddsToWhatIsReadAndDropsNothing()
    {
        const Catalogue first = withCounters({}, {"cpu/load", "kernel/page-faults"});
        // These take the place of the kernel's among the defaults.
        const Catalogue grown = withCounters(first, {"perf/page-faults", "fan"});
        Selection selection{CounterIndex{1}};
        SelectionRule::of({}).extend(selection, grown, first.size());
        QCOMPARE(idsOfSelection(grown, selection), (QStringList{"kernel/page-faults", "perf/page-faults"}));
    }

    void aChoiceAboutAnUnpluggedDeviceIsKept()
    {
        const Catalogue unplugged = withCounters({}, {"cpu/load", "fan"});
        const Catalogue plugged = withCounters(unplugged, {"plug", "power/gpu"});
        SelectionRule rule = SelectionRule::of({});
        rule.adjustTo({CounterIndex{0}, CounterIndex{2}}, plugged);
        rule.adjustTo({CounterIndex{1}}, unplugged);
        QCOMPARE(idsOfSelection(plugged, rule.choose(plugged)), (QStringList{"fan", "plug"}));
    }
};

const bool hasSelectionRuleTest = registerTest<SelectionRuleTest>();

} // namespace countertop::test

#include "SelectionRuleTest.moc"
