#include "acquisition/core/CounterPatterns.h"
#include "acquisition/core/Log.h"
#include "acquisition/sources/gpu/adreno/AdrenoFinder.h"
#include "tests/support/AdrenoMachine.h"
#include "tests/support/MachineRig.h"
#include "tests/support/TestMain.h"

namespace countertop::test {
namespace {

using AdrenoDriver = AdrenoMachine::Driver;

const QString spBusy = "adreno/SP/PERF_SP_BUSY_CYCLES";
const QString cpBusy = "adreno/CP/PERF_CP_BUSY_CYCLES";
const QString gpuClockCycles = "adreno/CP/PERF_CP_ALWAYS_COUNT";

QStringList adrenoWarnings;

} // namespace

/// Discovers a machine with some wishes, and reads what they match at times that the test chooses.
class AdrenoRig {
public:
    struct Booked {
        double total = 0;
        Duration covered{};
        int estimates = 0;
        std::vector<Sample> samples;
    };

    AdrenoRig(const AdrenoMachine& machine, const QString& list)
    {
        const std::vector<std::string> patterns = splitPatterns(list.toStdString());
        inventory =
            takeInventory({{}, [&] {
                               Collectors one;
                               one.push_back(std::make_unique<AdrenoFinder>(SysRoot(machine.root.path()), patterns));
                               return one;
                           }});
        if (inventory.collectors.empty())
            return;
        m_sink = SampleSink(counters().size());
        select(list);
    }

    const std::vector<Counter>& counters() const { return inventory.collectors.back().counters; }

    SlotNeed needOf(const QString& id) const
    {
        const auto found = std::ranges::find(counters(), CounterId(id.toStdString()), &Counter::id);
        return found == counters().end() ? SlotNeed() : found->slotNeed.value_or(SlotNeed());
    }

    void select(const QString& list)
    {
        Wanted wanted;
        for (const Counter& counter : counters()) {
            wanted.push_back(std::ranges::any_of(splitPatterns(list.toStdString()),
                                                 [&](const std::string& one) { return matchesCounter(one, counter); }));
        }
        inventory.collectors.back().collector->select(wanted);
        m_sink.select(wanted);
        m_sink.setInterval(std::nullopt);
    }

    /// What accrued to each that gave a sample.
    Values read(Duration time)
    {
        m_sink.clear();
        inventory.collectors.back().collector->sample(at(time), m_sink);
        m_sink.setInterval(100ms);
        Values values;
        for (const auto& [index, sample, isEstimate] : m_sink.entries()) {
            const QString id = QString::fromStdString(counters()[index].id.text());
            values[id] += sample.value;
            Booked& sum = booked[id];
            sum.total += sample.value;
            sum.covered += sample.span.length();
            sum.estimates += isEstimate ? 1 : 0;
            sum.samples.push_back(sample);
        }
        return values;
    }

    Inventory inventory;
    QMap<QString, Booked> booked;

private:
    SampleSink m_sink{0};
};

namespace {

/// Every countable counts its selector plus one for each millisecond.
void runAdreno(AdrenoModel& gpu, Duration length)
{
    for (auto& group : gpu.work) {
        for (std::size_t selector = 0; selector < group.size(); ++selector)
            group.at(selector) += (selector + 1) * (length / 1ms);
    }
}

/// The mainline driver's timer, in the test's time.
struct StreamTimer {
    AdrenoModel& gpu;
    Duration gpuClock = 5000s;
    std::uint32_t sequence = 0;
    int stream = 0;

    std::span<const std::byte> step()
    {
        sequence = std::exchange(stream, gpu.streamsOpened) == gpu.streamsOpened ? sequence : 0;
        runAdreno(gpu, 10ms);
        gpuClock += 10ms;
        return adrenoSample(gpu, gpuClock / 1ms * 19'200, sequence++);
    }

    void run(Duration length)
    {
        for (; length > 0s; length -= 10ms)
            sendOnAdrenoStream(step());
    }
};

} // namespace

class AdrenoDriversTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        adrenoWarnings.clear();
        setLogSink([](LogLevel level, const std::string& text) {
            if (level == LogLevel::Warning)
                adrenoWarnings << QString::fromStdString(text);
        });
    }

    void cleanup() { setLogSink(nullptr); }

    void kgslCountsAndGivesEverySlotBack()
    {
        const AdrenoMachine machine(AdrenoDriver::Kgsl);
        AdrenoModel& gpu = machine.gpu();
        {
            AdrenoRig rig(machine, "");
            QCOMPARE(gpu.gets + gpu.reads, 0);
            rig.select(spBusy + ',' + cpBusy);
            QCOMPARE(rig.read(0s), Values());
            gpu.work[AdrenoModel::sp][0] += 5'000'000'000;
            gpu.work[AdrenoModel::cp][2] += 17;
            QCOMPARE(rig.read(100ms), (Values{{spBusy, 5e9}, {cpBusy, 17}}));
            QCOMPARE(rig.booked[spBusy].estimates, 0);

            rig.select(cpBusy);
            QCOMPARE(gpu.puts, 1);
            gpu.work[AdrenoModel::cp][2] += 4;
            QCOMPARE(rig.read(200ms), (Values{{cpBusy, 4}}));
        }
        QCOMPARE(gpu.gets, 2);
        QCOMPARE(gpu.puts, 2);
    }

    void kgslSharesTheKernelsSlotsAndLeavesThemAlone()
    {
        const AdrenoMachine machine(AdrenoDriver::Kgsl, AdrenoMachine::a740);
        for (std::size_t slot = 0; slot < 4; ++slot)
            machine.hold(AdrenoModel::vbif, slot, std::array{34U, 35U, 46U, 47U}.at(slot));
        machine.hold(AdrenoModel::vsc, 1, 0xFFFFFFFE);
        AdrenoRig rig(machine, "adreno/CP/*,adreno/VBIF/PERF_GBIF_AXI_ALL_BEATS");
        QCOMPARE(rig.needOf(gpuClockCycles), (SlotNeed{14, 1}));
        QCOMPARE(rig.needOf(cpBusy), (SlotNeed{14, 0x3FFE}));
        QCOMPARE(rig.needOf("adreno/VBIF/PERF_GBIF_AXI1_READ_DATA_BEATS_TOTAL"), (SlotNeed{4, 2}));
        QCOMPARE(rig.needOf("adreno/VSC/PERF_VSC_BUSY_CYCLES"), (SlotNeed{1, 1}));
        QCOMPARE(rig.inventory.refusals.size(), 1U);
        VERIFY_CONTAINS(inEnglish(rig.inventory.refusals.front().problem), "hold all slots of the VBIF group");

        // The shared one is exact while the others take turns, and a rescan does not take our slots for lost.
        for (int tick = 0; tick < 4; ++tick) {
            rig.read(tick * 100ms);
            runAdreno(machine.gpu(), 100ms);
        }
        QCOMPARE(rig.booked[gpuClockCycles].total, 300);
        QCOMPARE(rig.booked[gpuClockCycles].estimates, 0);
        QCOMPARE(AdrenoRig(machine, "").needOf(cpBusy), (SlotNeed{14, 0x3FFE}));
        QCOMPARE(adrenoWarnings, QStringList());
    }

    void kgslUsesSharedSlotsForAllOnceTheOtherProgramHasGone()
    {
        const AdrenoMachine machine(AdrenoDriver::Kgsl);
        AdrenoRig rig(machine, "adreno/VSC/*");
        rig.select("");
        machine.hold(AdrenoModel::vsc, 0, 0);
        machine.hold(AdrenoModel::vsc, 1, 1);
        rig.select("adreno/VSC/*");
        Duration time{};
        const auto countersAfter = [&](int steps) {
            for (; steps > 0; --steps) {
                runAdreno(machine.gpu(), 1s);
                rig.read(time += 1s);
            }
            return std::ranges::count_if(rig.booked, [](const auto& one) { return one.total > 0; });
        };
        QCOMPARE(countersAfter(4), 2);
        for (const std::size_t slot : {0, 1})
            machine.gpu().groups.at(AdrenoModel::vsc).counters.at(slot).isHeldElsewhere = false;
        QVERIFY(countersAfter(8) > 2);
    }

    void kgslTakesTurnsWithEveryCountable()
    {
        const AdrenoMachine machine(AdrenoDriver::Kgsl, AdrenoMachine::a740);
        {
            // Over a hundred at a time, which is more than one read may ask for. A long interval hides the calls' time.
            AdrenoRig rig(machine, "adreno/*");
            QVERIFY(rig.counters().size() > 1200);
            for (int tick = 0; tick <= 30; ++tick) {
                rig.read(tick * 1h);
                runAdreno(machine.gpu(), 1h);
            }
            QCOMPARE(std::size_t(rig.booked.size()), rig.counters().size());
            // Its selector is 24, which of LRZ's 28 puts it in the seventh round of four.
            const AdrenoRig::Booked& late = rig.booked["adreno/LRZ/PERF_LRZ_RAS_MASK_TRANS"];
            QCOMPARE(late.covered, 24h);
            QCOMPARE(late.estimates, 24);
            COMPARE_NEAR(late.total / toSeconds(late.covered) / 1000, 25, 0.03);
        }
        QVERIFY(machine.gpu().gets > 3000);
        QCOMPARE(machine.gpu().puts, machine.gpu().gets);
        QCOMPARE(adrenoWarnings, QStringList());
    }

    void kgslPowerCollapseIsAGap()
    {
        const AdrenoMachine machine(AdrenoDriver::Kgsl);
        AdrenoModel& gpu = machine.gpu();
        AdrenoRig rig(machine, spBusy + ',' + cpBusy);
        rig.read(0s);
        gpu.collapse();
        // This one passes its last reading again, and so hides its own reset.
        gpu.work[AdrenoModel::sp][0] += 1'000'000;
        QCOMPARE(rig.read(100ms), Values());
        runAdreno(gpu, 100ms);
        QCOMPARE(rig.read(200ms), (Values{{spBusy, 100}, {cpBusy, 300}}));
    }

    void kgslOutlastsRefusals()
    {
        const AdrenoMachine machine(AdrenoDriver::Kgsl);
        AdrenoModel& gpu = machine.gpu();
        const QString vscBusy = "adreno/VSC/PERF_VSC_BUSY_CYCLES";
        AdrenoRig rig(machine, "");
        machine.hold(AdrenoModel::vsc, 0, 3);
        machine.hold(AdrenoModel::vsc, 1, 4);
        rig.select(spBusy + ',' + vscBusy);
        Duration time{};
        const auto step = [&] {
            runAdreno(gpu, 1s);
            return rig.read(time += 1s);
        };
        step();
        QCOMPARE(step(), (Values{{spBusy, 1000}}));
        machine.hold(AdrenoModel::vsc, 1, AdrenoModel::unused);
        step();
        QCOMPARE(step(), (Values{{spBusy, 1000}, {vscBusy, 1000}}));

        gpu.isSwitchOn = false;
        QCOMPARE(step(), Values());
        QCOMPARE(step(), Values());
        gpu.isSwitchOn = true;
        QCOMPARE(step(), Values());
        QCOMPARE(step(), (Values{{spBusy, 1000}, {vscBusy, 1000}}));
        QCOMPARE(adrenoWarnings.size(), 2);
        VERIFY_CONTAINS(adrenoWarnings[0], "slots of the VSC group");
        VERIFY_CONTAINS(adrenoWarnings[1], "kgsl-3d0/perfcounter");
    }

    void loadComesFromTheDriverOrElseFromBusyCycles()
    {
        const AdrenoMachine machine(AdrenoDriver::Kgsl);
        {
            MachineRig rig(machine.root);
            QCOMPARE(rig.partsOf("gpu/load"), QStringList{"gpu/kgsl-3d0/load"});
            const Values levels = rig.levels();
            QCOMPARE(levels["gpu/kgsl-3d0/load"], 37);
            QCOMPARE(levels["adreno/top_clock"], 8e8);
            QCOMPARE(levels["adreno/sp_cores"], 2);
        }
        std::filesystem::remove(machine.root.path() / AdrenoMachine::kgslFolder / "gpu_busy_percentage");
        QCOMPARE(MachineRig(machine.root).partsOf("gpu/load"), QStringList{"adreno/load"});
        AdrenoRig rig(machine, "adreno/load");
        rig.read(0s);
        machine.gpu().work[AdrenoModel::cp][2] += 200'000'000;
        QCOMPARE(rig.read(1s), (Values{{"adreno/load", 25}}));
        VERIFY_CONTAINS(QString::fromStdString(rig.counters().back().description.english()), "share of the top clock");
    }

    void saysWhyThereAreNoCounters_data()
    {
        QTest::addColumn<bool>("isKgsl");
        QTest::addColumn<uint>("chipId");
        QTest::addColumn<QString>("fault");
        QTest::addColumn<QString>("expected");
        QTest::newRow("unknown id") << true << 0x43990000U << "" << "0x43990000 is unknown";
        QTest::newRow("no catalogue") << true << 0x44050001U << "" << "no catalogue of the Adreno 830";
        QTest::newRow("2xx") << true << 0x02020000U << "" << "none of the Adreno 220's";
        QTest::newRow("switch") << true << AdrenoMachine::a630 << "switch" << "echo 1 > /sys/class/kgsl/kgsl-3d0/perfc";
        QTest::newRow("refused") << true << AdrenoMachine::a630 << "refusal" << "kgsl-3d0 refuses";
        QTest::newRow("older kernel") << false << AdrenoMachine::a630 << "old" << "Linux 7.2";
        QTest::newRow("5xx on any kernel") << false << 0x05030004U << "old" << "from the 6xx generation on";
        QTest::newRow("permission") << false << AdrenoMachine::a630 << "perfmon" << "CAP_PERFMON";
    }

    void saysWhyThereAreNoCounters()
    {
        QFETCH(const bool, isKgsl);
        QFETCH(const uint, chipId);
        QFETCH(const QString, fault);
        QFETCH(const QString, expected);
        const AdrenoMachine machine(isKgsl ? AdrenoDriver::Kgsl : AdrenoDriver::Msm, chipId);
        AdrenoModel& gpu = machine.gpu();
        gpu.isSwitchOn = fault != "switch";
        machine.root.writeAll(AdrenoMachine::kgslFolder, gpu.isSwitchOn ? "perfcounter=1" : "perfcounter=0");
        gpu.refusal = fault == "refusal" ? EACCES : 0;
        gpu.hasStream = fault != "old";
        gpu.hasPerfmon = fault != "perfmon";
        const AdrenoRig rig(machine, spBusy);
        QVERIFY(rig.inventory.collectors.empty());
        VERIFY_CONTAINS(inEnglish(rig.inventory.sources.at(0).problem), expected);
        VERIFY_CONTAINS(inEnglish(rig.inventory.refusals.at(0).problem), expected);
    }

    void streamIsDecodedWhereverItsReadsEnd()
    {
        const AdrenoMachine machine(AdrenoDriver::Msm, AdrenoMachine::a630 | std::uint64_t{0xFFFF} << 32U);
        StreamTimer timer{machine.gpu()};
        AdrenoRig rig(machine, spBusy + ',' + cpBusy + ",adreno/RBBM/*,adreno/SP/PERF_SP_BUSY_CYCLE");
        QCOMPARE(rig.needOf(spBusy), (SlotNeed{23, 0xFFFFFE}));
        VERIFY_CONTAINS(inEnglish(rig.inventory.refusals.at(0).problem), "does not offer the RBBM group");
        VERIFY_CONTAINS(inEnglish(rig.inventory.refusals.at(1).problem), "nearest is " + spBusy);
        rig.read(0s);
        QCOMPARE(machine.gpu().period, 10'000'000U);

        for (std::size_t tick = 1; tick < 32; ++tick) {
            timer.run(90ms);
            const std::span<const std::byte> bytes = timer.step();
            sendOnAdrenoStream(bytes.first(tick));
            rig.read(tick * 100ms);
            sendOnAdrenoStream(bytes.subspan(tick));
        }
        // All but what came before the first sample and after the last whole one.
        const AdrenoRig::Booked& busy = rig.booked[cpBusy];
        QCOMPARE(busy.total, 3 * 3080);
        QCOMPARE(busy.covered, 3080ms);
        QCOMPARE(busy.estimates, 0);
        QCOMPARE(busy.samples.front().span, between(10ms, 90ms));
        rig.select("");
        QVERIFY(!isAdrenoStreamOpen());
    }

    void suspendAndResetAreGapsInTheStream_data()
    {
        QTest::addColumn<bool>("isSuspend");
        QTest::addColumn<bool>("resetsClock");
        QTest::newRow("suspend") << true << false;
        QTest::newRow("suspend that resets the clock") << true << true;
        QTest::newRow("collapse that the driver misses") << false << false;
    }

    void suspendAndResetAreGapsInTheStream()
    {
        QFETCH(const bool, isSuspend);
        QFETCH(const bool, resetsClock);
        const AdrenoMachine machine(AdrenoDriver::Msm);
        StreamTimer timer{machine.gpu()};
        AdrenoRig rig(machine, spBusy);
        rig.read(0s);
        timer.run(100ms);
        rig.read(100ms);
        timer.run(20ms);
        timer.gpuClock = resetsClock ? 0s : timer.gpuClock + 30ms;
        timer.sequence = isSuspend ? 0 : timer.sequence;
        machine.gpu().work[AdrenoModel::sp][0] = isSuspend ? 1'000'000'000 : 0;
        timer.run(50ms);
        QCOMPARE(rig.read(200ms), (Values{{spBusy, 20 + 40}}));

        const std::vector<Sample>& samples = rig.booked[spBusy].samples;
        QCOMPARE(samples.size(), 3U);
        QVERIFY(samples[2].span.begin > samples[1].span.end + 20ms);
        QVERIFY(samples[2].span.end <= at(200ms));
        for (const Sample& sample : samples)
            COMPARE_NEAR(plottedValue(Kind::Amount, sample), 1000, 1);
    }

    void shortRecordIsAGapAndNoSpike()
    {
        const AdrenoMachine machine(AdrenoDriver::Msm);
        StreamTimer timer{machine.gpu()};
        AdrenoRig rig(machine, spBusy);
        rig.read(0s);
        timer.run(50ms);
        sendOnAdrenoStream(timer.step().first(19));
        timer.run(40ms);
        QCOMPARE(rig.read(100ms), Values());
        VERIFY_CONTAINS(adrenoWarnings.join(' '), "wrong length");
        rig.read(1100ms);
        timer.run(100ms);
        QCOMPARE(rig.read(1200ms), (Values{{spBusy, 90}}));
    }

    void streamTakesTurnsInTheSlotsThatAreLeft()
    {
        const AdrenoMachine machine(AdrenoDriver::Msm);
        machine.gpu().groups[AdrenoModel::lrz].reservedByContexts = 2;
        StreamTimer timer{machine.gpu()};
        AdrenoRig rig(machine, "adreno/LRZ/PERF_LRZ_LRZ_*,adreno/LRZ/PERF_LRZ_BUSY_CYCLES," + cpBusy);
        for (int tick = 0; tick <= 10; ++tick) {
            rig.read(tick * 100ms);
            timer.run(100ms);
        }
        const auto expect = [&](const QString& id, double perMillisecond, Duration covered) {
            QCOMPARE(rig.booked[id].covered, covered);
            QCOMPARE(rig.booked[id].estimates, covered / 100ms);
            COMPARE_NEAR(rig.booked[id].total, perMillisecond * double(covered / 1ms), 1e-6);
        };
        expect("adreno/LRZ/PERF_LRZ_LRZ_READ", 8, 1000ms);
        expect("adreno/LRZ/PERF_LRZ_LRZ_WRITE", 9, 900ms);
        expect(cpBusy, 3, 1000ms);

        // A GPU that sleeps is not taken to go on.
        rig.read(1100ms);
        QCOMPARE(rig.read(1200ms), Values());
    }

    void waitsForAStreamThatIsTaken()
    {
        const AdrenoMachine machine(AdrenoDriver::Msm);
        StreamTimer timer{machine.gpu()};
        machine.gpu().isStreamTaken = true;
        AdrenoRig rig(machine, spBusy);
        QCOMPARE(rig.read(0s), Values());
        QCOMPARE(rig.read(1s), Values());
        QCOMPARE(adrenoWarnings.size(), 1);
        VERIFY_CONTAINS(adrenoWarnings[0], "only counter stream");
        machine.gpu().isStreamTaken = false;
        rig.read(2s);
        timer.run(100ms);
        QCOMPARE(rig.read(2100ms), (Values{{spBusy, 90}}));
    }
};

const bool hasAdrenoDriversTest = registerTest<AdrenoDriversTest>();

} // namespace countertop::test

#include "AdrenoDriversTest.moc"
