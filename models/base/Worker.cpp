#include "models/base/Worker.h"

#include <QCoreApplication>
#include <QThreadPool>

#include <mutex>

namespace countertop {
namespace {

void finishLeftWork()
{
    for (QThreadPool* thread : QCoreApplication::instance()->findChildren<QThreadPool*>(Qt::FindDirectChildrenOnly))
        thread->waitForDone();
}

QString failureOfWork(const Worker::Work& work)
{
    try {
        work();
        return {};
    } catch (const std::exception& failure) {
        return QString::fromUtf8(failure.what());
    }
}

} // namespace

struct Worker::WayHome {
    std::mutex mutex;
    QObject* worker = nullptr; ///< Null once it has gone.
};

Worker::Worker(QObject* parent)
    : QObject(parent)
    , m_thread(new QThreadPool(QCoreApplication::instance()))
    , m_wayHome(std::make_shared<WayHome>())
{
    static std::once_flag once;
    std::call_once(once, &qAddPostRoutine, &finishLeftWork);
    m_thread->setMaxThreadCount(1);
    m_wayHome->worker = this;
}

Worker::~Worker()
{
    const std::lock_guard lock(m_wayHome->mutex);
    m_wayHome->worker = nullptr;
    if (m_thread->activeThreadCount() == 0)
        delete m_thread;
    else
        post([thread = m_thread] { thread->deleteLater(); });
}

void Worker::post(const Work& work)
{
    m_thread->start(work);
}

void Worker::start(const Work& work, const Done& done)
{
    const auto outcome = std::make_shared<std::promise<QString>>();
    m_latest = outcome->get_future();
    post([work, done, outcome, home = m_wayHome] {
        const QString error = failureOfWork(work);
        outcome->set_value(error);
        const std::lock_guard lock(home->mutex);
        if (home->worker != nullptr)
            QMetaObject::invokeMethod(home->worker, [done, error] { done(error); }, Qt::QueuedConnection);
    });
}

bool Worker::run(const Work& work, const Done& done)
{
    const bool isBehind = m_latest.valid() && m_latest.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
    const auto isLate = std::make_shared<bool>(false);
    start(work, [done, isLate](const QString& error) {
        if (*isLate)
            done(error);
    });
    *isLate = isBehind || m_latest.wait_for(timeout) != std::future_status::ready;
    if (!*isLate)
        done(QString(m_latest.get()));
    return !*isLate;
}

void Worker::clear()
{
    m_thread->clear();
}

} // namespace countertop
