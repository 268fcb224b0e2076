#include "models/live/LiveSession.h"

#include "acquisition/Collectors.h"
#include "models/storage/SessionReader.h"
#include "tests/support/FakeRoot.h"
#include "tests/support/Sessions.h"
#include "tests/support/TestMain.h"

#include <QSignalSpy>

#include <random>

namespace countertop::test {
namespace {

/// Feeds noise at ten samples a second, as the window does, up to `end`.
void feedNoise(Session& session, Duration end, const Session::History& history)
{
    std::mt19937 random(1);
    for (Duration time = session.range().end - at(0s); time < end; time += 100ms) {
        session.append({{record(0, time, time + 100ms, static_cast<double>(random() % 60'000))}}, at(time + 100ms));
        session.forgetBeyond(history);
    }
}

CounterIndex indexIn(const Session& session, const char* id)
{
    return session.catalogue().find(CounterId(id)).value_or(CounterIndex{9999});
}

} // namespace

class LiveSessionTest : public QObject {
    Q_OBJECT

private slots:
    void historyStopsGrowingAfterItsLength()
    {
        Session session = makeSession({makeCounter("noise", Kind::Amount, Unit::Count)});
        feedNoise(session, 2h, {});
        const std::size_t afterTwoHours = session.series(CounterIndex{0}).bytesInMemory();
        feedNoise(session, 10h, {});
        QCOMPARE(session.range(), between(9h, 10h));
        QCOMPARE(session.tally(CounterIndex{0}, allTime).samples, 36'000);
        QVERIFY(session.series(CounterIndex{0}).bytesInMemory() < afterTwoHours * 5 / 4);
    }

    void historyGetsShorterRatherThanLarger()
    {
        Session session = makeSession({makeCounter("noise", Kind::Amount, Unit::Count)});
        feedNoise(session, 50min, {.bytes = 20'000});
        QVERIFY(session.series(CounterIndex{0}).bytesInMemory() <= 20'000);
        QVERIFY(session.range().length() > 5min && session.range().length() < 25min);
        QCOMPARE(session.tally(CounterIndex{0}, allTime).covered, session.range().length());
    }

    void aCounterThatHasGoneQuietHasNoCurrentValue()
    {
        Session session = makeSession({makeCounter("watts", Kind::Level, Unit::Watt)});
        session.append({{record(0, 0s, 60s, 7)}}, at(60s));
        QCOMPARE(session.latest(CounterIndex{0}).mean(), 7.0);
        session.append({}, at(66s));
        QVERIFY(session.latest(CounterIndex{0}).isEmpty());
        session.append({{record(0, 66s, 66100ms, 8)}}, at(67s));
        QVERIFY(session.latest(CounterIndex{0}).isEmpty());
    }

    void theCurrentValueTakesNoSliverOfAnOlderSample()
    {
        Session session = makeSession({makeCounter("faults", Kind::Amount, Unit::Count)});
        session.append({{record(0, 0ms, 100'001us, 900), record(0, 100'001us, 600ms, 0)}}, at(600ms));
        QCOMPARE(session.latest(CounterIndex{0}).mean(), 0.0);
    }

    void aRecordingMatchesTheLiveViewAndGainsCountersMidway()
    {
        LiveSession live(simulatedHardware(), 5ms);
        const CounterIndex power = indexIn(live.session(), "power/cpu");
        const CounterIndex memory = indexIn(live.session(), "memory/used");
        live.select({power});
        const QTemporaryDir folder;
        QSignalSpy finished(&live, &LiveSession::recordingFinished);
        live.startRecording([path = folder.filePath("live.ctop")] { return path; });
        QTRY_VERIFY(live.session().tally(power, allTime).samples > 10);
        live.select({power, memory});
        QTRY_VERIFY(live.session().tally(memory, allTime).samples > 10);
        live.stopRecording();
        QTRY_COMPARE(finished.size(), 1);
        QCOMPARE(finished[0][1].toString(), QString());

        const Session saved = openSession(folder.filePath("live.ctop")).session;
        QTRY_VERIFY(live.session().range().end > saved.range().end);
        const double liveJoules = live.session().tally(power, saved.range()).integral;
        COMPARE_NEAR(saved.tally(indexIn(saved, "power/cpu"), allTime).integral, liveJoules, liveJoules * 0.01);
        QVERIFY(saved.tally(indexIn(saved, "memory/used"), allTime).span.begin > saved.range().begin);
        QVERIFY(saved.catalogue().machine.simulated);
    }

    void aRescanFindsNewHardwareAndKeepsTheHistory()
    {
        NEED_LINUX("sysfs");
        const FakeRoot root;
        root.write("proc/meminfo", "MemTotal: 9 kB\nMemAvailable: 5 kB\n");
        LiveSession live(linuxHardware(root.path()), 5ms);
        const CounterIndex memory = indexIn(live.session(), "memory/used");
        live.select({memory});
        QTRY_VERIFY(live.session().tally(memory, allTime).samples > 3);
        const Timestamp firstSample = live.session().tally(memory, allTime).span.begin;

        root.addRaplZone("intel-rapl:0", "package-0", 0, 1'000'000);
        const QSignalSpy rescans(&live, &LiveSession::rescanned);
        live.rescan();
        QTRY_VERIFY(!rescans.isEmpty());
        const CounterIndex power = indexIn(live.session(), "power/cpu");
        QCOMPARE(live.selection(), (Selection{memory, power}));
        QTRY_VERIFY(live.session().tally(power, allTime).samples > 3);
        QCOMPARE(live.session().tally(memory, allTime).span.begin, firstSample);
        QCOMPARE(live.session().latest(memory).mean(), 4096.0);
    }
};

const bool hasLiveSessionTest = registerTest<LiveSessionTest>();

} // namespace countertop::test

#include "LiveSessionTest.moc"
