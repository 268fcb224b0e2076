#include "acquisition/sampling/Sampler.h"

#include "tests/support/TestMain.h"
#include "tests/support/Times.h"

#include <semaphore>

namespace countertop::test {
namespace {

/// What a test can see of, and do to, a stand-in collector.
struct Probe {
    std::atomic<int> reads = 0;
    std::atomic<bool> throws = false;
    std::atomic<bool> hangs = false;
    std::atomic<Duration> holdUp = Duration::zero();      ///< Of the next read, before it looks at the meter.
    std::atomic<Duration> holdUpAfter = Duration::zero(); ///< Of the read after that.
    std::binary_semaphore release{0};
};

/// A meter of exactly one watt: a nanojoule each nanosecond.
class OneWattMeter final : public Collector {
public:
    OneWattMeter(std::string id, std::shared_ptr<Probe> probe, bool blocks)
        : m_id(std::move(id))
        , m_probe(std::move(probe))
        , m_blocks(blocks)
    {
    }

    Discovery discover() override
    {
        return {{m_id}, {{.id = CounterId(m_id), .kind = Kind::Amount, .unit = Unit::Joule, .role = Role::CpuPower}}};
    }

    void sample(Timestamp now, SampleSink& out) override
    {
        ++m_probe->reads;
        if (m_probe->hangs.exchange(false))
            m_probe->release.acquire();
        if (m_probe->throws)
            throw std::runtime_error("broken");
        const Duration holdUp = m_probe->holdUp.exchange(0s);
        // A little longer, since the next read may share a time from just before it.
        std::this_thread::sleep_for(holdUp + holdUp / 100);
        if (holdUp > 0s)
            m_probe->holdUp = m_probe->holdUpAfter.exchange(0s);
        out.total(0, now, (now + holdUp).time_since_epoch().count(), {.stepsPerUnit = 1e9});
    }

    bool canBlock() const override { return m_blocks; }

private:
    std::string m_id;
    std::shared_ptr<Probe> m_probe;
    bool m_blocks;
};

constexpr CounterIndex quickMeter{0};
constexpr CounterIndex blockingMeter{1};
constexpr CounterIndex bothMeters{2};

struct Bench {
    std::shared_ptr<Probe> quick = std::make_shared<Probe>();
    std::shared_ptr<Probe> blocking = std::make_shared<Probe>();
    std::atomic<Duration> suspended = Duration::zero();
    std::shared_ptr<SampleQueue> queue = std::make_shared<SampleQueue>();
    Sampler sampler{hardware(), [this] { return suspended.load(); }};
    Batch batch;
    std::map<CounterIndex, std::vector<Record>> received;

    Bench(const Selection& selection, Duration interval, std::optional<Duration> length = {})
    {
        sampler.setInterval(interval);
        sampler.select(selection);
        sampler.attach(queue, length);
        queue->waitUntilOpen();
    }

    Hardware hardware() const
    {
        return {{}, [this] {
                    Collectors made;
                    made.push_back(std::make_unique<OneWattMeter>("quick", quick, false));
                    made.push_back(std::make_unique<OneWattMeter>("blocking", blocking, true));
                    return made;
                }};
    }

    /// How many samples of a counter have arrived by now.
    std::size_t count(CounterIndex counter)
    {
        queue->take(batch);
        for (const Record& one : batch.records)
            received[one.counter].push_back(one);
        return received[counter].size();
    }

    int gapsIn(CounterIndex counter)
    {
        int gaps = 0;
        for (std::size_t i = count(counter); i-- > 1;)
            gaps += received[counter][i].sample.span.begin != received[counter][i - 1].sample.span.end ? 1 : 0;
        return gaps;
    }
};

} // namespace

class SamplerTest : public QObject {
    Q_OBJECT

private slots:
    void aCounterThatComesWhileTheSelectionIsMadeIsChosenToo()
    {
        Bench bench({}, 5ms);
        Catalogue beforeItCame;
        beforeItCame.add((*bench.sampler.catalogue())[quickMeter]);
        bench.sampler.select({}, beforeItCame, {.patterns = {"*"}});
        QTRY_VERIFY(bench.count(blockingMeter) > 0);
        // This one was known, and left out.
        QCOMPARE(bench.count(quickMeter), 0U);
    }

    void readsOnlyWhatIsSelected()
    {
        Bench bench({quickMeter}, 1ms);
        QTRY_VERIFY(bench.count(quickMeter) >= 20);
        QCOMPARE(bench.blocking->reads.load(), 0);
        QCOMPARE(bench.count(bothMeters), 0U);
    }

    void aReadThatIsHeldUpMakesNoSpike_data()
    {
        QTest::addColumn<int>("nextMilliseconds");
        QTest::newRow("once") << 0;
        QTest::newRow("twice") << 120;
        QTest::newRow("and the next is too slow to keep") << 300;
    }

    void aReadThatIsHeldUpMakesNoSpike()
    {
        QFETCH(const int, nextMilliseconds);
        Bench bench({quickMeter, blockingMeter, bothMeters}, 5ms);
        QTRY_VERIFY(bench.count(quickMeter) >= 10 && bench.count(blockingMeter) >= 10);
        for (const auto& [meter, probe] :
             {std::pair(quickMeter, bench.quick), std::pair(blockingMeter, bench.blocking)}) {
            probe->holdUpAfter = nextMilliseconds * 1ms;
            probe->holdUp = 120ms;
            const std::size_t enough = bench.count(meter) + 10;
            QTRY_VERIFY_WITH_TIMEOUT(bench.count(meter) >= enough, 60'000);
        }
        for (const auto& [meter, records] : bench.received) {
            for (const Record& one : records)
                COMPARE_NEAR(plottedValue(Kind::Amount, one.sample), meter == bothMeters ? 2 : 1, 1e-6);
        }
    }

    void aHeadlineReadsItsPartsWithoutPassingThemOn()
    {
        Bench bench({bothMeters}, 2ms);
        QCOMPARE((*bench.sampler.catalogue())[bothMeters].id.text(), "power/cpu");
        QTRY_VERIFY(bench.count(bothMeters) >= 20);
        QCOMPARE(bench.count(quickMeter), 0U);
        for (const Record& one : bench.received[bothMeters])
            COMPARE_NEAR(one.sample.value, 2 * toSeconds(one.sample.span.length()), 2e-9);
    }

    void changesOfSelectionAndIntervalLeaveNoGapInOtherCounters()
    {
        Bench bench({quickMeter}, 60s);
        bench.sampler.setInterval(2ms);
        QTRY_VERIFY(bench.count(quickMeter) >= 10);
        bench.sampler.select({quickMeter, blockingMeter});
        QTRY_VERIFY(bench.count(blockingMeter) >= 10);
        QCOMPARE(bench.gapsIn(quickMeter), 0);
    }

    void aQueueIsCoveredFromItsVeryStartToItsVeryEnd()
    {
        Bench bench({quickMeter}, 60s, 30ms);
        bench.queue->waitUntilClosed(10s);
        QCOMPARE(bench.count(quickMeter), 1U);
        QVERIFY(bench.batch.isLast);
        QVERIFY(bench.batch.watched.length() >= 30ms);
        const TimeRange covered = bench.received[quickMeter][0].sample.span;
        QVERIFY(covered.begin - bench.batch.watched.begin < 1s);
        QCOMPARE(covered.end, bench.batch.watched.end);
    }

    void aStuckSourceDelaysNoOther()
    {
        Bench bench({quickMeter, blockingMeter}, 2ms);
        bench.blocking->hangs = true;
        QTRY_VERIFY(!bench.blocking->hangs);
        const int readsWhenStuck = bench.blocking->reads;
        const std::size_t before = bench.count(quickMeter);
        QTRY_VERIFY(bench.count(quickMeter) >= before + 50);
        QCOMPARE(bench.blocking->reads.load(), readsWhenStuck);

        bench.sampler.detach(bench.queue);
        QTRY_VERIFY(bench.count(quickMeter) > 0 && bench.batch.isLast);
        bench.blocking->release.release();
    }

    void aCollectorThatThrowsStopsOnlyItself()
    {
        Bench bench({quickMeter, blockingMeter}, 2ms);
        bench.quick->throws = true;
        const int readsBefore = bench.quick->reads;
        QTRY_VERIFY(bench.quick->reads > readsBefore + 5);
        const std::size_t before = bench.count(blockingMeter);
        QTRY_VERIFY(bench.count(blockingMeter) >= before + 10);
    }

    void aSlowReadIsAGapAndNoSpike()
    {
        Bench bench({blockingMeter}, 2ms);
        QTRY_VERIFY(bench.count(blockingMeter) >= 5);
        bench.blocking->hangs = true;
        QTRY_VERIFY(!bench.blocking->hangs);
        std::this_thread::sleep_for(300ms);
        bench.blocking->release.release();
        QTRY_VERIFY(bench.gapsIn(blockingMeter) >= 1);
    }

    void aRescanLeavesNoGapInWhatHasNotChanged()
    {
        Bench bench({quickMeter}, 2ms);
        QTRY_VERIFY(bench.count(quickMeter) >= 5);
        const auto before = bench.sampler.catalogue();
        bench.sampler.rescan();
        QTRY_VERIFY(bench.sampler.catalogue() != before);
        const std::size_t samples = bench.count(quickMeter);
        QTRY_VERIFY(bench.count(quickMeter) >= samples + 5);
        QCOMPARE(bench.gapsIn(quickMeter), 0);
    }

    void aSuspendLeavesAGap()
    {
        Bench bench({quickMeter}, 2ms);
        QTRY_VERIFY(bench.count(quickMeter) >= 5);
        bench.suspended = 1h;
        QTRY_COMPARE(bench.gapsIn(quickMeter), 1);
    }

    void aFullQueueCountsWhatItLoses()
    {
        SampleQueue queue(3);
        const std::vector<Record> two(2);
        queue.push(two, at(1s));
        queue.push(two, at(2s));
        Batch batch;
        queue.take(batch);
        QCOMPARE(batch.records.size(), 2U);
        QCOMPARE(batch.lostRecords, 2);
        QCOMPARE(batch.watched.end, at(2s));
    }

    void lateTicksStayOnTheGridAndNeverBunchUp()
    {
        QCOMPARE(intervalsToNextTick(at(0ms), at(1ms), 100ms), 1);
        QCOMPARE(intervalsToNextTick(at(0ms), at(95ms), 100ms), 2);
        QCOMPARE(intervalsToNextTick(at(0ms), at(1010ms), 100ms), 11);
    }
};

const bool hasSamplerTest = registerTest<SamplerTest>();

} // namespace countertop::test

#include "SamplerTest.moc"
