#include "models/base/Task.h"

#include <QCoreApplication>
#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

#include <mutex>

namespace countertop {
namespace {

void finishLeftWork()
{
    for (QThreadPool* thread : QCoreApplication::instance()->findChildren<QThreadPool*>(Qt::FindDirectChildrenOnly))
        thread->waitForDone();
}

} // namespace

TaskQueue::TaskQueue(QObject* parent)
    : QObject(parent)
    , m_thread(new QThreadPool(QCoreApplication::instance()))
{
    static std::once_flag once;
    std::call_once(once, &qAddPostRoutine, &finishLeftWork);
    m_thread->setMaxThreadCount(1);
}

TaskQueue::~TaskQueue()
{
    cancelAll();
    if (m_thread->activeThreadCount() == 0)
        delete m_thread;
    else
        m_thread->start([thread = m_thread] { thread->deleteLater(); });
}

void TaskQueue::cancelAll()
{
    for (const Awaited& awaited : std::exchange(m_awaited, {}))
        awaited.progress->cancel();
}

void TaskQueue::waitForAll()
{
    m_thread->waitForDone();
}

bool TaskQueue::isBusy() const
{
    return std::ranges::any_of(m_awaited, [](const Awaited& awaited) { return !awaited.progress->isCancelled(); });
}

void TaskQueue::enqueue(std::function<void(Progress&)> work, bool isCancellable, Awaited awaited)
{
    m_latest = awaited.progress;
    m_awaited.push_back(std::move(awaited));

    const auto end = std::make_shared<QPromise<void>>();
    auto* watcher = new QFutureWatcher<void>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, progress = m_latest] {
        watcher->deleteLater();
        finish(progress);
    });
    watcher->setFuture(end->future());
    end->start();
    m_thread->start([work = std::move(work), isCancellable, progress = m_latest, end] {
        if (isCancellable && progress->isCancelled())
            progress->m_hasEnded = true;
        else
            work(*progress);
        end->finish();
    });
}

void TaskQueue::finish(const std::shared_ptr<Progress>& progress)
{
    const auto found = std::ranges::find(m_awaited, progress, &Awaited::progress);
    if (found == m_awaited.end())
        return;
    // It may delete this queue.
    const Awaited awaited = std::move(*found);
    m_awaited.erase(found);
    if (!awaited.progress->isCancelled())
        awaited.done();
}

} // namespace countertop
