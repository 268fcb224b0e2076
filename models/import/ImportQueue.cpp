#include "models/import/ImportQueue.h"

namespace countertop {

ImportQueue::~ImportQueue()
{
    m_progress->isCancelled = true;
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
    const auto work = [work = m_jobs.front().work, progress = m_progress] {
        work([&](double share) {
            progress->share = share;
            return !progress->isCancelled;
        });
    };
    m_worker.start(work, [this, progress = m_progress](const QString& error) {
        if (progress->isCancelled)
            return;
        const Job job = std::move(m_jobs.front());
        m_jobs.pop_front();
        if (isBusy())
            startNext();
        job.done(error);
        emit busyChanged();
    });
}

} // namespace countertop
