#include "acquisition/core/ProcessSet.h"

#include "acquisition/sampling/ProcessPower.h"
#include "tests/support/FakeProcesses.h"
#include "tests/support/MachineRig.h"
#include "tests/support/TestMain.h"
#include "tests/support/Times.h"

#include <unistd.h>

#include <ranges>

namespace countertop::test {
namespace {

Hardware hardwareWishing(const FakeRoot& root, const std::vector<std::string>& ids)
{
    Hardware hardware = linuxHardware(root.path());
    hardware.eventRequests->set({ids, {}});
    return hardware;
}

/// A laptop with four CPUs and two GPUs, of which only the board has a meter.
class PowerBench {
public:
    PowerBench()
    {
        m_catalogue->machine.cpuCount = 4;
        for (const char* id :
             {"cpu/load", "gpu/load", "process/game/gpu", "process/game/gpu-dgpu", "process/game/gpu-igpu"})
            m_catalogue->add({.id = CounterId(id), .unit = Unit::Percent});
        m_catalogue->add({.id = CounterId("process/game/cpu"), .unit = Unit::Percent, .role = Role::ProcessLoad});
        m_catalogue->add({.id = CounterId("power/cpu"), .kind = Kind::Amount, .unit = Unit::Joule});
        m_catalogue->add({.id = CounterId("power/gpu"),
                          .kind = Kind::Amount,
                          .unit = Unit::Joule,
                          .parts = {CounterId("gpu/dgpu/power1")}});
        const std::vector<ProcessPowerPlan> plans = planProcessPowers(*m_catalogue, m_catalogue->all());
        m_distributor.setCatalogue(m_catalogue, {}, plans);
        m_distributor.select({plans.at(0).counter});
        m_distributor.attach(m_queue, at(0s), Timestamp::max());
    }

    /// The watts that come of one more second with these values.
    std::optional<double> second(const std::map<std::string, double>& values)
    {
        const TimeRange span = between(m_time, m_time + 1s);
        m_time += 1s;
        for (const auto& [id, value] : values | std::views::reverse)
            m_distributor.publish(
                std::array{Record{m_catalogue->find(CounterId(id)).value_or(CounterIndex()), false, {span, value}}},
                span.end);
        Batch batch;
        m_queue->take(batch);
        return batch.records.size() == 1 && batch.records.front().isEstimate
                   ? std::optional(batch.records.front().sample.value)
                   : std::nullopt;
    }

private:
    std::shared_ptr<Catalogue> m_catalogue = std::make_shared<Catalogue>();
    std::shared_ptr<SampleQueue> m_queue = std::make_shared<SampleQueue>();
    Distributor m_distributor;
    Duration m_time{};
};

} // namespace

class ProcessSetTest : public QObject {
    Q_OBJECT

private slots:
    void namesSurviveTheirIds_data()
    {
        QTest::addColumn<bool>("isCgroup");
        QTest::addColumn<QString>("given");
        QTest::addColumn<QString>("id");
        QTest::newRow("plain") << false << "firefox" << "process/firefox/cpu";
        QTest::newRow("with its folder") << false << "./build/app" << "process/app/cpu";
        QTest::newRow("blank") << false << "Web Content" << "process/Web%20Content/cpu";
        QTest::newRow("glob and list") << false << "a*,b?" << "process/a%2a%2cb%3f/cpu";
        QTest::newRow("unit of a user") << true << "user@1000.service" << "cgroup/user%401000.service/cpu";
        QTest::newRow("whole path") << true << "/sys/fs/cgroup/system.slice/a.service/"
                                    << "cgroup/system.slice/a.service/cpu";
        QTest::newRow("as /proc has it") << true << "/docker/1f" << "cgroup/docker/1f/cpu";
        QTest::newRow("the root") << true << "/sys/fs/cgroup" << "";
        QTest::newRow("outside") << true << "../../etc" << "";
        QTest::newRow("nothing") << false << "" << "";
    }

    void namesSurviveTheirIds()
    {
        QFETCH(const bool, isCgroup);
        QFETCH(const QString, given);
        QFETCH(const QString, id);
        const auto set =
            ProcessSet::named(isCgroup ? ProcessSet::Type::Cgroup : ProcessSet::Type::Process, given.toStdString());
        QCOMPARE(QString::fromStdString(set ? set->id("cpu").text() : ""), id);
        QVERIFY(ProcessSet::of(id.toStdString()) == set);
    }

    void aGlobAsksForNoProcess() { QVERIFY(!ProcessSet::of("process/*/cpu")); }

    void aProgramIsFollowedByNameThroughRestarts()
    {
        const FakeRoot root;
        const auto page = static_cast<double>(::sysconf(_SC_PAGESIZE));
        writeMachineTicks(root, 0, 0);
        writeProcess(root, {1, 0, "init"});
        MachineRig rig(hardwareWishing(root, {"process/a-very-long-name-indeed/cpu", "process/11/cpu"}));
        const QString prefix = "process/a-very-long-name-indeed/";
        auto readAfter = [&, second = 0]() mutable {
            ++second;
            writeMachineTicks(root, 200 * second, 200 * second);
            return rig.read(second * 1s);
        };
        const auto runs = [&](int id, int ticks, int pages) {
            writeProcess(root, {id, 1, "a-very-long-nam", ticks, 0, id});
            root.write(QString("proc/%1/statm").arg(id), "9999 " + QByteArray::number(pages) + " 5 1 0 7 0\n");
        };
        readAfter();
        QVERIFY(!readAfter().contains(prefix + "cpu"));

        runs(10, 40, 100);
        runs(11, 80, 50);
        Values values = readAfter();
        QCOMPARE(values[prefix + "cpu"], 120.0);
        QCOMPARE(values[prefix + "memory"], 150 * page);
        QCOMPARE(values["process/11/cpu"], 80.0);
        QCOMPARE(readAfter()[prefix + "cpu"], 0.0);

        removeProcess(root, 10);
        removeProcess(root, 11);
        QVERIFY(!readAfter().contains(prefix + "cpu"));

        runs(12, 25, 10);
        values = readAfter();
        QCOMPARE(values[prefix + "cpu"], 25.0);
        QVERIFY(!values.contains("process/11/cpu"));
        QCOMPARE(rig.ids(prefix), (QStringList{prefix + "cpu", prefix + "memory"}));
    }

    void aCgroupIsFoundByItsNameAndItsRestartIsAGap()
    {
        const FakeRoot root;
        root.write("sys/fs/cgroup/cgroup.controllers", "cpu memory\n");
        const QString folder = "sys/fs/cgroup/system.slice/web.service";
        const auto used = [&](int microseconds) {
            root.write(folder + "/cpu.stat", "usage_usec " + QByteArray::number(microseconds) + "\nuser_usec 1\n");
            root.write(folder + "/memory.current", "5000000000\n");
        };
        used(1'000'000);
        MachineRig rig(hardwareWishing(root, {"cgroup/web.service/cpu", "cgroup/system.slice/web.service/cpu"}));
        rig.read(0s);
        used(3'500'000);
        Values values = rig.read(1s);
        QCOMPARE(values["cgroup/web.service/cpu"], 250.0);
        QCOMPARE(values["cgroup/system.slice/web.service/cpu"], 250.0);
        QCOMPARE(values["cgroup/web.service/memory"], 5e9);

        // Its successor has already counted further, so only the folder tells them apart.
        QVERIFY(QDir(root.folder()).rename(folder, "ended"));
        used(9'000'000);
        QVERIFY(!rig.read(2s).contains("cgroup/web.service/cpu"));
        used(9'100'000);
        QCOMPARE(rig.read(3s)["cgroup/web.service/cpu"], 10.0);
    }

    void withoutCgroupsTheWishIsRefused()
    {
        const FakeRoot root;
        const Inventory found = takeInventory(hardwareWishing(root, {"cgroup/web.service/cpu"}));
        QCOMPARE(found.refusals.size(), 1U);
        VERIFY_CONTAINS(QString::fromStdString(found.refusals.front().problem.reason.english()), "version 2");
    }

    void powerAboveIdleIsSharedByTime()
    {
        PowerBench bench;
        // Idle at 10 W and 5 W; then 50 W for two busy CPUs, of which the game has one and a half.
        for (int second = 0; second < 3; ++second)
            QVERIFY(!bench.second({{"power/cpu", 10}, {"cpu/load", 0}, {"power/gpu", 5}, {"gpu/load", 0}}));
        std::map<std::string, double> busy{{"power/cpu", 50},
                                           {"cpu/load", 50},
                                           {"power/gpu", 105},
                                           {"gpu/load", 80},
                                           {"process/game/cpu", 150},
                                           {"process/game/gpu-dgpu", 0},
                                           {"process/game/gpu-igpu", 60}};
        QCOMPARE(bench.second(busy), 30.0);

        // The board's 100 W above idle are for a second of work, of which it has 0.6.
        busy["process/game/gpu-dgpu"] = 60;
        busy["gpu/load"] = 100;
        QCOMPARE(bench.second(busy), 30.0 + 60);

        busy.erase("power/gpu");
        for (int second = 0; second < 6; ++second)
            QVERIFY2(!bench.second(busy), "Work on a GPU whose power is unknown is a gap.");
    }
};

const bool hasProcessSetTest = registerTest<ProcessSetTest>();

} // namespace countertop::test

#include "ProcessSetTest.moc"
