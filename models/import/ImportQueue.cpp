#include "models/import/ImportQueue.h"

namespace countertop {

ImportQueue::~ImportQueue()
{
    m_progress->isCancelled = true;
    m_pool.waitForDone();
}

void ImportQueue::add(Job job)
{
    m_jobs.push_back(std::move(job));
    if (m_jobs.size() == 1) {
        startNext();
        emit busyChanged();
    }
}

void ImportQueue::cancelAll()
{
    m_progress->isCancelled = true;
    m_jobs.clear();
    emit busyChanged();
}

void ImportQueue::startNext()
{
    m_progress = std::make_shared<Progress>();
    m_pool.start([this, work = m_jobs.front().work, progress = m_progress] {
        QString error;
        try {
            work([&](double share) {
                progress->share = share;
                return !progress->isCancelled;
            });
        } catch (const std::exception& failure) {
            error = QString::fromUtf8(failure.what());
        }
        QMetaObject::invokeMethod(this, [this, progress, error] {
            if (progress->isCancelled)
                return;
            const Job job = std::move(m_jobs.front());
            m_jobs.pop_front();
            if (isBusy())
                startNext();
            job.done(error);
            emit busyChanged();
        });
    });
}

} // namespace countertop
