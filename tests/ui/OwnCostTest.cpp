#include "models/live/OwnCost.h"

#include "tests/support/TestMain.h"
#include "tests/ui/Desk.h"

#include <QLabel>
#include <QRegularExpression>

#include <sys/resource.h>

#include <thread>

namespace countertop::test {
namespace {

/// Holds up the sampling thread once, when it is told to.
class LaggingSensor final : public Collector {
public:
    explicit LaggingSensor(std::shared_ptr<std::atomic<Duration>> lag)
        : m_lag(std::move(lag))
    {
    }

    Discovery discover() override
    {
        return {{"lagging"},
                {{.id = CounterId("lagging"), .kind = Kind::Level, .unit = Unit::Watt, .role = Role::CpuPower}}};
    }

    void sample(Timestamp now, SampleSink& out) override
    {
        std::this_thread::sleep_for(m_lag->exchange(0s));
        out.level(0, now, 1);
    }

    bool canBlock() const override { return false; }

private:
    std::shared_ptr<std::atomic<Duration>> m_lag;
};

double cpuSecondsByTheKernel()
{
    rusage usage{};
    ::getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

} // namespace

class OwnCostTest : public QObject {
    Q_OBJECT

private slots:
    void theCostIsThatOfAllThreadsAsAShareOfOneCore()
    {
        OwnCost cost;
        const Timestamp before = BootClock::now();
        const double secondsBefore = cpuSecondsByTheKernel();
        QVERIFY(!cost.takePercent());
        const Timestamp begun = BootClock::now();
        std::thread([until = cpuSecondsByTheKernel() + 0.1] {
            while (cpuSecondsByTheKernel() < until)
                std::this_thread::yield();
        }).join();
        std::this_thread::sleep_for(100ms);
        const Timestamp ended = BootClock::now();
        const double percent = cost.takePercent().value_or(-1);

        // Bounds from either side of both readings, which no load on the machine can break.
        QVERIFY(percent >= 100 * 0.099 / toSeconds(BootClock::now() - before));
        QVERIFY(percent <= 100 * (cpuSecondsByTheKernel() - secondsBefore + 0.001) / toSeconds(ended - begun));
    }

    void theStatusBarShowsItWithTheTicksThatWereMissed()
    {
        const auto lag = std::make_shared<std::atomic<Duration>>(0s);
        const Desk desk({{}, [lag] {
                             Collectors made;
                             made.push_back(std::make_unique<LaggingSensor>(lag));
                             return made;
                         }});
        const auto numberAfter = [label = desk.window.findChild<QLabel*>("ownCost")](const QString& words) {
            return QRegularExpression(words + " ([0-9.]+)").match(label->text()).captured(1).toDouble();
        };
        // Twenty ticks of 10 ms, of which the last is only late.
        *lag = 200ms;
        QTRY_VERIFY_WITH_TIMEOUT(numberAfter("Missed ticks:") >= 19 && numberAfter("Countertop uses") > 0, 60'000);
    }
};

const bool hasOwnCostTest = registerTest<OwnCostTest>();

} // namespace countertop::test

#include "OwnCostTest.moc"
