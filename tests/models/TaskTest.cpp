#include "models/base/Task.h"

#include "models/base/Error.h"
#include "tests/support/TestMain.h"

#include <thread>

namespace countertop::test {
namespace {

using namespace std::chrono_literals;

int workUntilCancelled(Progress& progress)
{
    while (progress.report(0.5))
        std::this_thread::sleep_for(1ms);
    return 1;
}

} // namespace

class TaskTest : public QObject {
    Q_OBJECT

private slots:
    void resultsAndErrorsComeInOrderFromTheEventLoop()
    {
        TaskQueue queue;
        QStringList told;
        const auto note = [&](const Task<QString>& task) {
            told << (task.error().isEmpty() ? task.result() : "! " + task.error());
        };
        queue.start([] { return QString("first"); }, note);
        queue.start([]() -> QString { throw Error("second"); }, note);
        queue.waitForAll();
        QVERIFY(told.isEmpty());
        QVERIFY(queue.isBusy());
        QTRY_COMPARE(told, (QStringList{"first", "! second"}));
        QVERIFY(!queue.isBusy());
    }

    void cancelledWorkStopsOrIsSkippedAndNobodyIsTold()
    {
        TaskQueue queue;
        QList<int> told;
        std::atomic<bool> hasBegun = false;
        const auto note = [&](const Task<int>& task) { told << task.result(); };
        queue.start(&workUntilCancelled, note);
        queue.start([&](Progress&) { return int{hasBegun = true}; }, note);
        QTRY_COMPARE(queue.progress(), 0.5);

        queue.cancelAll();
        QVERIFY(!queue.isBusy());
        queue.start([] { return 3; }, note);
        QTRY_COMPARE(told, QList<int>{3});
        QVERIFY(!hasBegun);
    }

    void aSaveIsFinishedAfterItsQueueHasGone()
    {
        bool wasTold = false;
        auto queue = std::make_unique<TaskQueue>();
        queue->start(&workUntilCancelled);
        const Task<int> save = queue->start([] { return 2; }, [&](const Task<int>&) { wasTold = true; });
        queue.reset();
        QTRY_VERIFY(save.isFinished());
        QCOMPARE(save.result(), 2);
        QCoreApplication::processEvents();
        QVERIFY(!wasTold);
    }

    void quickWorkIsDoneAtOnceAndOnlyOnce()
    {
        TaskQueue queue;
        int calls = 0;
        const auto count = [&](const Task<void>&) { ++calls; };
        QVERIFY(queue.finishWithin(queue.start([] {}, count), 1min));
        QCOMPARE(calls, 1);

        queue.start(&workUntilCancelled);
        QVERIFY(!queue.run([] {}, count));
        queue.cancelAll();
        queue.waitForAll();
        QCoreApplication::processEvents();
        QCOMPARE(calls, 1);
    }
};

const bool hasTaskTest = registerTest<TaskTest>();

} // namespace countertop::test

#include "TaskTest.moc"
