#include "acquisition/sampling/HeadlineCombiner.h"
#include "tests/support/TestMain.h"
#include "tests/support/Times.h"

namespace countertop::test {
namespace {

std::vector<Sample> drain(HeadlineCombiner& combiner)
{
    std::vector<Sample> samples;
    while (const auto sample = combiner.next())
        samples.push_back(*sample);
    return samples;
}

} // namespace

class HeadlineTest : public QObject {
    Q_OBJECT

private slots:
    void addsPackagesButNotWhatLiesInsideThem()
    {
        Catalogue catalogue;
        const CounterIndex first = catalogue.add({.id = CounterId("a"), .role = Role::CpuPower});
        catalogue.add({.id = CounterId("a/core"), .containedIn = CounterId("a")});
        const CounterIndex second = catalogue.add({.id = CounterId("b"), .role = Role::CpuPower});

        const std::vector<Headline> headlines = planHeadlines(catalogue, catalogue.all());
        QCOMPARE(headlines.size(), 1U);
        QCOMPARE(headlines[0].counter.id.text(), "power/cpu");
        QCOMPARE(headlines[0].parts, (Selection{first, second}));
        VERIFY_CONTAINS(headlines[0].counter.description.english().c_str(), "a, b");
    }

    void neverAddsTwoMetersOfTheWholeMachine()
    {
        Catalogue catalogue;
        const CounterIndex first = catalogue.add({.id = CounterId("a"), .role = Role::PlatformPower});
        catalogue.add({.id = CounterId("b"), .role = Role::PlatformPower});
        QCOMPARE(planHeadlines(catalogue, catalogue.all()).at(0).parts, Selection{first});
    }

    void keepsItsSourceAndAVanishedPackageButLetsAGpuGo()
    {
        Catalogue catalogue;
        const CounterIndex battery = catalogue.add({.id = CounterId("battery"), .role = Role::BatteryDraw});
        const CounterIndex first = catalogue.add({.id = CounterId("a"), .role = Role::CpuPower});
        const CounterIndex second = catalogue.add({.id = CounterId("b"), .role = Role::CpuPower});
        catalogue.add({.id = CounterId("apu"), .role = Role::ApuPower});
        const CounterIndex inside = catalogue.add({.id = CounterId("inside"), .role = Role::DiscreteGpuPower});
        catalogue.add({.id = CounterId("external"), .role = Role::DiscreteGpuPower});
        const std::vector<Headline> before = planHeadlines(catalogue, catalogue.all());

        const CounterIndex meter = catalogue.add({.id = CounterId("meter"), .role = Role::InputPower});
        const std::vector<Headline> after = planHeadlines(catalogue, {battery, first, inside, meter}, before);
        QCOMPARE(after.at(0).parts, Selection{battery});
        QCOMPARE(after.at(1).parts, (Selection{first, second}));
        QCOMPARE(after.at(2).parts, Selection{inside});
    }

    void addsJoulesAndWattsAtDifferentTimes()
    {
        HeadlineCombiner combiner(Combination::SumOfJoules, std::array{Kind::Amount, Kind::Level});
        combiner.add(0, {between(0s, 1s), 10});
        combiner.add(0, {between(1s, 3s), 40});
        QVERIFY(drain(combiner).empty());
        combiner.add(1, {between(0s, 2s), 5});
        QCOMPARE(drain(combiner), (std::vector<Sample>{{between(0s, 1s), 15}, {between(1s, 2s), 25}}));
    }

    void aPartThatIsThousandsOfTimesSlowerCostsNoJoule()
    {
        HeadlineCombiner combiner(Combination::SumOfJoules, std::array{Kind::Amount, Kind::Amount});
        for (Duration time = 0s; time < 60s; time += 1ms)
            combiner.add(0, {between(time, time + 1ms), 0.01});
        combiner.add(1, {between(0s, 60s), 300});
        double joules = 0;
        for (const Sample& sample : drain(combiner))
            joules += sample.value;
        COMPARE_NEAR(joules, 900, 1e-4);
    }

    void aSmallDeviceAtAHighRateKeepsItsJoules_data()
    {
        QTest::addColumn<double>("watts");
        for (const double watts : {1e-9, 9.9e-6, 76e-6, 0.012345, 0.500024})
            QTest::addRow("%g W", watts) << watts;
    }

    void aSmallDeviceAtAHighRateKeepsItsJoules()
    {
        QFETCH(const double, watts);
        HeadlineCombiner combiner(Combination::SumOfJoules, std::array{Kind::Level});
        double joules = 0;
        for (Duration time = 0s; time < 100ms; time += 20us) {
            combiner.add(0, {between(time, time + 20us), watts});
            joules += drain(combiner).at(0).value;
        }
        COMPARE_NEAR(joules, 0.1 * watts, 5e-5 * 0.1 * watts);
    }

    void aGapInOnePartIsAGapInTheTotal()
    {
        HeadlineCombiner combiner(Combination::SumOfJoules, std::array{Kind::Amount, Kind::Amount});
        for (const auto second : {0s, 1s, 2s})
            combiner.add(0, {between(second, second + 1s), 10});
        combiner.add(1, {between(0s, 1s), 1});
        combiner.add(1, {between(2s, 3s), 2});
        QCOMPARE(drain(combiner), (std::vector<Sample>{{between(0s, 1s), 11}, {between(2s, 3s), 12}}));
    }

    void gpuLoadIsTheBusiestGpus()
    {
        HeadlineCombiner combiner(Combination::HighestLevel, std::array{Kind::Level, Kind::Level});
        combiner.add(0, {between(0s, 1s), 30});
        combiner.add(1, {between(0s, 1s), 70});
        QCOMPARE(drain(combiner), (std::vector<Sample>{{between(0s, 1s), 70}}));
    }
};

const bool hasHeadlineTest = registerTest<HeadlineTest>();

} // namespace countertop::test

#include "HeadlineTest.moc"
