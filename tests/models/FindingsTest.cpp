#include "models/check/Findings.h"

#include "tests/support/Sessions.h"
#include "tests/support/TestMain.h"

namespace countertop::test {
namespace {

struct TrialMeter {
    Counter counter;
    std::array<double, 3> values; ///< At rest, with one core and with all. NaN is a gap.
    double jitter = 0.001;
    int readsInAStep = 1;
};

Counter wattsOf(const std::string& id, Role role, const std::vector<CounterId>& parts = {})
{
    Counter counter = makeCounter(id, Kind::Level, Unit::Watt, role);
    counter.parts = parts;
    return counter;
}

TrialMeter cpuLoadOf(double rest, double loaded)
{
    return {makeCounter("cpu/load", Kind::Level, Unit::Percent, Role::Headline), {rest, rest, loaded}};
}

TrialMeter cpuPowerOf(double rest, double one, double all, double jitter = 0.001)
{
    return {wattsOf("power/cpu", Role::Headline), {rest, one, all}, jitter};
}

/// A line for each finding on `id`, such as "failed: It stood…", from 30 s read every 20 ms.
QString findingsOn(const std::string& id, const std::vector<TrialMeter>& meters, bool loadsFirstMachine = true)
{
    std::vector<Counter> counters;
    std::vector<Record> records;
    for (const TrialMeter& meter : meters) {
        for (int read = 0; read < 1500; ++read) {
            const double value = meter.values.at(read / 500) * (1 + meter.jitter * (read / meter.readsInAStep % 2));
            if (!std::isnan(value))
                records.push_back(
                    record(static_cast<std::uint32_t>(counters.size()), read * 20ms, (read + 1) * 20ms, value));
        }
        counters.push_back(meter.counter);
    }
    Session session = makeSession(counters);
    session.append(records, at(30s));
    QString lines;
    for (const Finding& finding :
         findingsOf({session, between(0s, 10s), between(10s, 20s), between(20s, 30s), loadsFirstMachine})) {
        if (finding.counter.text() == id)
            lines += std::array{"failed: ", "unknown: ", "passed: "}.at(static_cast<std::size_t>(finding.verdict)) +
                     finding.text + '\n';
    }
    return lines.replace(QRegularExpression("[\u00A0\u202F]"), " ");
}

} // namespace

class FindingsTest : public QObject {
    Q_OBJECT

private slots:
    void powerMustRiseWithTheLoad()
    {
        const TrialMeter load = cpuLoadOf(2, 100);
        VERIFY_CONTAINS(findingsOn("power/cpu", {load, cpuPowerOf(5, 15, 60)}),
                        "passed: It rises with the load: 5.00 W at rest, 15.0 W with one core busy and 60.0 W");
        VERIFY_CONTAINS(findingsOn("power/cpu", {load, cpuPowerOf(0, 0, 0)}), "failed: It stood at 0");
        VERIFY_CONTAINS(findingsOn("power/cpu", {load, cpuPowerOf(20, 20, 20, 0)}), "failed: It stood at 20.0 W");
        VERIFY_CONTAINS(findingsOn("power/cpu", {load, cpuPowerOf(20, 20, 20.5)}), "failed: It does not rise");
        VERIFY_CONTAINS(findingsOn("power/cpu", {load, cpuPowerOf(0.03, 0.06, 0.2)}), "failed: That is too little");
        VERIFY_CONTAINS(findingsOn("power/cpu", {load, cpuPowerOf(qQNaN(), qQNaN(), qQNaN())}),
                        "failed: It gave no figure");
        VERIFY_CONTAINS(findingsOn("power/cpu", {load}), "unknown: Nothing measures it here");
    }

    void withoutALoadNothingIsBlamed()
    {
        VERIFY_CONTAINS(findingsOn("power/cpu", {cpuLoadOf(95, 100), cpuPowerOf(60, 60, 61)}),
                        "unknown: 60.0 W at rest");
        VERIFY_CONTAINS(findingsOn("power/cpu", {cpuPowerOf(5, 5, 5)}, false), "unknown: 5.00 W at rest");
        VERIFY_CONTAINS(findingsOn("power/gpu", {{wattsOf("power/gpu", Role::Headline), {9, 9, 9}}}),
                        "unknown: It showed 9.00 W");

        const std::array none{qQNaN(), qQNaN(), qQNaN()};
        VERIFY_CONTAINS(
            findingsOn("power/system", {{wattsOf("power/system", Role::Headline, {CounterId("battery/draw")}), none},
                                        {wattsOf("battery/draw", Role::BatteryDraw), none}}),
            "unknown: A battery shows nothing on mains");
        TrialMeter slow{wattsOf("power/system", Role::Headline), {182, 182, 182}, 0};
        slow.counter.window = 300s;
        VERIFY_CONTAINS(findingsOn("power/system", {slow}), "unknown: It is a mean over 5 min");
    }

    void thePartsMustFitAndTheMachineMustFollowItsCpus()
    {
        const auto systemOf = [](double rest, double loaded) {
            return TrialMeter{wattsOf("power/system", Role::Headline), {rest, rest, loaded}};
        };
        const QString sound = findingsOn("power/system", {systemOf(12, 75), cpuPowerOf(5, 15, 60)});
        VERIFY_CONTAINS(sound, "passed: Its parts fit");
        VERIFY_CONTAINS(sound, "passed: It rises as the CPUs' power does");
        const QString small = findingsOn("power/system", {systemOf(12, 40), cpuPowerOf(5, 15, 60)});
        VERIFY_CONTAINS(small, "failed: Its parts are more than the whole");
        VERIFY_CONTAINS(small,
                        "failed: It does not rise as the CPUs' power does. The load added 28.0 W to it, and 55.0 W");
    }

    void aHealthyBoardFailsNothing()
    {
        TrialMeter system{wattsOf("power/system", Role::Headline), {100, 120, 250}};
        system.counter.scope = "without any GPU";
        const std::vector<TrialMeter> meters{
            system,
            {wattsOf("power/cpu", Role::Headline, {CounterId("cores"), CounterId("io")}), {62, 80, 200}},
            {wattsOf("cores", Role::CpuRailPower), {50, 68, 188}},
            {wattsOf("io", Role::CpuRailPower), {12, 12, 12}, 0.001, 50},
            {wattsOf("power/gpu", Role::Headline), {140, 140, 140}}};
        for (const char* id : {"power/system", "power/cpu", "io"})
            QVERIFY2(!findingsOn(id, meters).contains("failed"), id);
        VERIFY_CONTAINS(findingsOn("power/cpu", meters), "runs of 10");
        QVERIFY(!findingsOn("power/cpu", {cpuPowerOf(3, 3, 9, 1e-8)}).contains("change every"));
    }

    void twoSourcesOfOneFigureMustAgree()
    {
        const TrialMeter energy{makeCounter("gpu/0/energy", Kind::Amount, Unit::Joule, Role::DiscreteGpuPower),
                                {0.6, 0.6, 0.6}};
        VERIFY_CONTAINS(findingsOn("gpu/0/energy", {energy, {wattsOf("gpu/0/power", Role::None), {31, 31, 31}}}),
                        "passed: It agrees with gpu/0/power: 30.0 W against 31.0 W");
        VERIFY_CONTAINS(findingsOn("gpu/0/energy", {energy, {wattsOf("gpu/0/power", Role::None), {90, 90, 90}}}),
                        "failed: It disagrees");
        VERIFY_CONTAINS(findingsOn("power/cpu", {cpuPowerOf(5, 15, 90), {wattsOf("apu", Role::ApuPower), {5, 15, 24}}}),
                        "failed: It disagrees with apu");
        VERIFY_CONTAINS(findingsOn("power/system", {{wattsOf("power/system", Role::Headline), {10, 20, 50}},
                                                    {wattsOf("battery/draw", Role::BatteryDraw), {11, 22, 54}}}),
                        "passed: It agrees with battery/draw");
    }

    void thePaceIsThatOfTheSensorAndNotOfTheReads()
    {
        TrialMeter meter = cpuPowerOf(5, 15, 60);
        meter.readsInAStep = 50;
        VERIFY_CONTAINS(findingsOn("power/cpu", {meter}).replace(QRegularExpression(R"(\.0+ )"), " "),
                        "every 1 s, which is enough for runs of 10 s");
    }
};

const bool hasFindingsTest = registerTest<FindingsTest>();

} // namespace countertop::test

#include "FindingsTest.moc"
