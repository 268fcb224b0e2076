#include "acquisition/core/CounterPatterns.h"
#include "acquisition/core/DefaultSelection.h"
#include "tests/support/TestMain.h"

namespace countertop::test {
namespace {

Catalogue catalogueOfIds(std::initializer_list<const char*> ids)
{
    Catalogue catalogue;
    for (const char* id : ids)
        catalogue.add({CounterId(id)});
    return catalogue;
}

QStringList idsIn(const Catalogue& catalogue, const Selection& selection)
{
    QStringList ids;
    for (const CounterIndex counter : selection)
        ids << QString::fromStdString(catalogue[counter].id.text());
    return ids;
}

} // namespace

class PatternsTest : public QObject {
    Q_OBJECT

private slots:
    void splitsAtUnescapedCommas()
    {
        QCOMPARE(splitPatterns("cpu/load, power/*,,a\\,b,"), (std::vector<std::string>{"cpu/load", "power/*", "a,b"}));
    }

    void aStarCrossesSlashes()
    {
        QVERIFY(matchesPattern("*load", "cpu/12/load"));
        QVERIFY(matchesPattern("cpu/?/load", "cpu/3/load"));
        QVERIFY(matchesPattern("a*b*", "aab"));
        QVERIFY(!matchesPattern("cpu/*/load", "cpu/load"));
        QVERIFY(!matchesPattern("cpu", "cpu/load"));
        QVERIFY(!matchesPattern("*a*a*a*a*a*a*a*a*a*a*a*a*b", std::string(200, 'a')));
    }

    void keepsTheOrderOfThePatternsAndEachCounterOnce()
    {
        const Catalogue catalogue = catalogueOfIds({"cpu/load", "power/cpu", "power/gpu"});
        const PatternMatches matches = matchPatterns(catalogue, splitPatterns("power/gpu,*,nothing"));
        QCOMPARE(idsIn(catalogue, matches.counters), (QStringList{"power/gpu", "cpu/load", "power/cpu"}));
        QCOMPARE(matches.unmatched, std::vector<std::string>{"nothing"});
    }

    void suggestsTheNearestId()
    {
        const Catalogue catalogue = catalogueOfIds({"cpu/0/load", "cpu/load", "memory/used", "perf/page-faults"});
        QCOMPARE(nearestIds(catalogue, "cpu/laod").at(0).text(), "cpu/load");
        QCOMPARE(nearestIds(catalogue, "Faults").at(0).text(), "perf/page-faults");
    }

    void theKernelsCountsStandInForPerfEventsOnlyWhereThoseAreMissing()
    {
        const Catalogue unprivileged = catalogueOfIds({"cpu/load", "memory/used", "kernel/context-switches"});
        QCOMPARE(idsIn(unprivileged, defaultSelection(unprivileged)),
                 (QStringList{"cpu/load", "kernel/context-switches"}));
        const Catalogue privileged = catalogueOfIds({"kernel/context-switches", "perf/context-switches"});
        QCOMPARE(idsIn(privileged, defaultSelection(privileged)), QStringList{"perf/context-switches"});
        // An ordinary user's own process has no switches to count, and the machine's would be taken for its.
        const Catalogue ownProcess = catalogueOfIds({"kernel/context-switches", "perf/page-faults"});
        QCOMPARE(idsIn(ownProcess, defaultSelection(ownProcess)), QStringList{"perf/page-faults"});
    }
};

const bool hasPatternsTest = registerTest<PatternsTest>();

} // namespace countertop::test

#include "PatternsTest.moc"
