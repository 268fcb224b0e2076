#include "models/analysis/ProcessShares.h"

#include "models/series/Columns.h"
#include "models/storage/SessionReader.h"
#include "models/storage/SessionWriter.h"
#include "tests/support/Sessions.h"
#include "tests/support/TestMain.h"

#include <QJsonArray>

namespace countertop::test {
namespace {

/// Two seconds of a machine with four CPUs, from the start of slice `number`.
ProcessSlice sliceNumber(int number, Duration busy, std::vector<ProcessUse> uses = {})
{
    return {between(number * 2s, (number + 1) * 2s), busy, 8s - busy, std::move(uses)};
}

ProcessUse cpuUse(const std::string& name, int id, Duration own, Duration children = {})
{
    return {name, {}, {}, ProcessId{id}, own, children};
}

/// Each power counter has one figure in watts for each slice; NaN is a gap.
Session sessionOfProcesses(const std::vector<std::pair<Counter, std::vector<double>>>& meters,
                           const std::vector<ProcessSlice>& slices)
{
    std::vector<Counter> counters;
    std::vector<Record> records;
    for (const auto& [counter, watts] : meters) {
        for (int i = 0; i < std::ssize(watts); ++i) {
            if (!std::isnan(watts[i]))
                records.push_back(
                    record(static_cast<std::uint32_t>(counters.size()), i * 2s, (i + 1) * 2s, 2 * watts[i]));
        }
        counters.push_back(counter);
    }
    Session session = makeSession(counters);
    session.append(records, slices.back().span.end);
    auto history = std::make_shared<ProcessHistory>();
    for (const ProcessSlice& slice : slices)
        history->add(slice);
    session.setProcesses(history);
    return session;
}

Counter joulesOf(const char* id)
{
    return makeCounter(id, Kind::Amount, Unit::Joule, Role::Headline);
}

/// At rest at 10 W, and then at 50 W with 4 s of CPU time: 2 s of make's, 1 s of an editor's, and 1 s of nobody's.
Session restThenBuild()
{
    return sessionOfProcesses(
        {{joulesOf("power/cpu"), {10, 50}}},
        {sliceNumber(0, 0s), sliceNumber(1, 4s, {cpuUse("make", 7, 500ms, 1500ms), cpuUse("editor", 9, 1s)})});
}

std::vector<ProcessSlice> slicesIn(const Session& session)
{
    std::vector<ProcessSlice> slices;
    if (session.processes())
        session.processes()->forEach(allTime, [&](const ProcessSlice& slice) { slices.push_back(slice); });
    return slices;
}

ProcessSlice variedSlice(int number)
{
    ProcessSlice slice = sliceNumber(number, 7s);
    for (int i = 0; i < number % 33; ++i) {
        slice.uses.push_back({"cc1 \xff'\n" + std::to_string(number * i), i % 2 == 0 ? "" : "cc1 -O2",
                              i == 3 ? "gpu" : "", ProcessId{number + i}, 100us * (number % 977 + i), 10ms * (i % 3)});
    }
    return slice;
}

} // namespace

class ProcessSharesTest : public QObject {
    Q_OBJECT

private slots:
    void theJoulesOfADeviceUnderTestGoToNoProcess()
    {
        Counter device = joulesOf("power/system");
        device.isOfDevice = true;
        const QTemporaryDir folder;
        SessionWriter::save(
            sessionOfProcesses({{device, {1, 5}}}, {sliceNumber(0, 0s), sliceNumber(1, 1s, {cpuUse("make", 7, 1s)})}),
            folder.filePath("x.ctop"), Overwrite::No);
        const ProcessShares shares(openSession(folder.filePath("x.ctop")).session, allTime);
        QCOMPARE(shares.rows().front().cpu, 1.0);
        QVERIFY(!shares.rows().front().joules());
    }

    void aRangeInsideAReadingSaysThatTimesAreSpread()
    {
        const Session session = restThenBuild();
        VERIFY_CONTAINS(ProcessShares(session, between(2s, 2500ms)).notes().join(' '), "last up to 2 s");
        QVERIFY(!ProcessShares(session, between(2s, 4s)).notes().join(' ').contains("spread"));
    }

    void idleAndUnexplainedEnergyAreNotHandedOut()
    {
        const ProcessShares shares(restThenBuild(), allTime);
        QCOMPARE(shares.measuredJoules(), 120.0);
        QCOMPARE(shares.idle().joules(), 40.0);
        QCOMPARE(shares.rows().size(), 2U);
        QCOMPARE(shares.rows()[0].name, "make");
        QCOMPARE(shares.rows()[0].cpu, 2.0);
        QCOMPARE(shares.rows()[0].children, 1.5);
        QCOMPARE(shares.rows()[0].joules(), 40.0);
        QCOMPARE(shares.rows()[1].joules(), 20.0);
        QCOMPARE(shares.unexplained().cpu, 1.0);
        QCOMPARE(shares.unexplained().joules(), 20.0);
        QCOMPARE(shares.idle().cpu, 12.0);
        VERIFY_CONTAINS(shares.text(), "estimate");
        VERIFY_CONTAINS(shares.text(), "power/cpu above an idle 10.0 W by CPU time");
        QVERIFY(!shares.text().contains("never at rest"));
    }

    void aRangeTakesItsPartOfASliceAndIdlePowerFromBeyondIt()
    {
        const ProcessShares shares(restThenBuild(), between(2500ms, 3s));
        QCOMPARE(shares.rows()[0].cpu, 0.5);
        QCOMPARE(shares.rows()[0].joules(), 10.0);
        QCOMPARE(shares.idle().joules(), 5.0);
    }

    void whatIsNotListedIsNotExplained()
    {
        const ProcessShares shares(restThenBuild(), allTime, 1);
        QCOMPARE(shares.unexplained().cpu, 2.0);
        QCOMPARE(shares.unexplained().joules(), 40.0);
    }

    void aBrighterScreenIsNoProcessesDoing()
    {
        // 10 W more for 2 s, of which a process that ran for 10 ms can have caused 0.1 J at most.
        const ProcessShares shares(
            sessionOfProcesses({{joulesOf("power/system"), {5, 15}}},
                               {sliceNumber(0, 0s), sliceNumber(1, 10ms, {cpuUse("clock", 3, 10ms)})}),
            allTime);
        COMPARE_NEAR(shares.rows()[0].joules().value_or(-1), 0.1, 1e-12);
        COMPARE_NEAR(shares.unexplained().joules().value_or(-1), 19.9, 1e-12);
    }

    void aMachineThatNeverRestsIsToldSo()
    {
        const ProcessShares shares(
            sessionOfProcesses({{joulesOf("power/cpu"), {40}}}, {sliceNumber(0, 6s, {cpuUse("job", 3, 6s)})}), allTime);
        QCOMPARE(shares.idle().joules(), 20.0);
        VERIFY_CONTAINS(shares.text(), "never at rest");
        QCOMPARE(shares.json()["meters"][0]["seen_at_rest"], false);
    }

    void withoutPowerEnergyIsUnknownAndNotZero()
    {
        const Session session = sessionOfProcesses({{joulesOf("power/cpu"), {10, NAN}}},
                                                   {sliceNumber(0, 0s), sliceNumber(1, 1s, {cpuUse("job", 3, 1s)})});
        for (const TimeRange range : {allTime, between(2s, 4s)}) {
            const QJsonObject job = ProcessShares(session, range).json()["top"][0].toObject();
            QCOMPARE(job["cpu_s"], 1.0);
            QVERIFY(job["estimated_j"].isNull() && job["gpu_s"].isNull());
        }
        QCOMPARE(ProcessShares(session, between(2s, 4s)).table().front(), (QStringList{"Process", "PID", "CPU time"}));
    }

    void energyOfTimeWithoutReadingsIsNotExplained()
    {
        const ProcessShares shares(
            sessionOfProcesses({{joulesOf("power/cpu"), {10, 90, 10}}}, {sliceNumber(0, 0s), sliceNumber(2, 0s)}),
            allTime);
        QCOMPARE(shares.unexplained().joules(), 180.0);
        VERIFY_CONTAINS(shares.text(), "66.7 %");
    }

    void anIntegratedGpusJoulesCountOnce()
    {
        Counter gpu = joulesOf("power/gpu");
        gpu.containedIn = CounterId("power/cpu");
        const ProcessShares shares(
            sessionOfProcesses(
                {{joulesOf("power/cpu"), {5, 25}}, {gpu, {1, 13}}},
                {sliceNumber(0, 0s),
                 sliceNumber(1, 2s, {cpuUse("job", 3, 2s), {"game", {}, "0000:00:02.0", ProcessId{4}, 2s}})}),
            allTime);
        QCOMPARE(shares.measuredJoules(), 60.0);
        QCOMPARE(shares.rows()[0].gpuJoules, 24.0);
        QCOMPARE(shares.rows()[1].cpuJoules, 16.0);
        QCOMPARE(shares.idle().joules(), 20.0);
    }

    void aBoardsEnergyGoesToItsOwnUsersAlone()
    {
        Counter board = joulesOf("power/gpu");
        board.parts = {CounterId("gpu/0000:03:00.0/power1")};
        const ProcessShares shares(
            sessionOfProcesses({{board, {10, 110}}},
                               {sliceNumber(0, 0s), sliceNumber(1, 0s,
                                                                {{"game", {}, "0000:03:00.0", ProcessId{4}, 2s},
                                                                 {"desktop", {}, "0000:00:02.0", ProcessId{5}, 1s}})}),
            allTime);
        QCOMPARE(shares.rows()[0].joules(), 200.0);
        QCOMPARE(shares.rows()[1].gpu, 1.0);
        QCOMPARE(shares.rows()[1].joules(), std::nullopt);
    }

    void aNameCannotDriveTheTerminal()
    {
        const ProcessShares shares(sessionOfProcesses({}, {sliceNumber(0, 1s, {cpuUse("\033[2J%1\n", 3, 1s)})}),
                                   allTime);
        VERIFY_CONTAINS(shares.text(), "\uFFFD[2J%1\uFFFD  ");
        QCOMPARE(shares.json()["top"][0]["name"], "\033[2J%1\n");
    }

    void slicesComeBackFromAFileThatWasNeverFinished()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("x.ctop");
        std::vector<ProcessSlice> written;
        const auto writer = SessionWriter::startRecording(path, Overwrite::No, makeCatalogue({}), {});
        writer->setStart(testStart);
        for (int number = 0; number < 70; ++number) {
            written.push_back(variedSlice(number));
            writer->append({}, written.back().span.end, {&written.back(), 1});
        }
        const SavedSession open = openSession(path);
        QVERIFY(slicesIn(open.session) == written);
        SessionWriter::save(open.session, folder.filePath("copy.ctop"), Overwrite::No);
        QVERIFY(slicesIn(openSession(folder.filePath("copy.ctop")).session) == written);
    }

    void aDamagedBlockIsAGapAndIsTold()
    {
        const std::vector slices{sliceNumber(0, 1s, {cpuUse("job", 3, 1s)})};
        Session session = sessionOfProcesses({}, {sliceNumber(1, 0s)});
        ColumnWriter nonsense;
        for (int column = 0; column < 13; ++column)
            nonsense.addIntegers(std::vector<std::int64_t>{1});
        auto history = std::make_shared<ProcessHistory>();
        history->add(ProcessBlock::of(slices));
        history->add(ProcessBlock{between(2s, 3s), nonsense.compressed()});
        history->add(ProcessBlock{between(3s, 4s), "no frame"});
        session.setProcesses(history);
        const ProcessShares shares(session, allTime);
        QCOMPARE(shares.rows().at(0).cpu, 1.0);
        VERIFY_CONTAINS(shares.text(), "damaged");
    }

    void aMovingWindowDoesNotGrow()
    {
        ProcessHistory history;
        std::size_t whenFull = 0;
        for (int number = 0; number < 4 * 300; ++number) {
            history.add(variedSlice(number));
            history.dropBefore(at((number + 1) * 2s - 10min));
            whenFull = number == 300 ? history.bytesInMemory() : whenFull;
        }
        QVERIFY(history.bytesInMemory() < whenFull * 3 / 2);
        QVERIFY(whenFull < 200'000);
    }
};

const bool hasProcessSharesTest = registerTest<ProcessSharesTest>();

} // namespace countertop::test

#include "ProcessSharesTest.moc"
