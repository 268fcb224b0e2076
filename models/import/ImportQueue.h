#pragma once

#include "models/base/Worker.h"
#include "models/import/OpenLogs.h"

#include <deque>

namespace countertop {

/// Does long work on files, one piece after another, off the calling thread.
class ImportQueue : public QObject {
    Q_OBJECT

public:
    struct Job {
        QString title;
        /// It may throw Error, and must own all that it touches.
        std::function<void(const ImportProgress&)> work;
        /// On the queue's thread, unless it was cancelled. No `error` is success.
        std::function<void(const QString& error)> done;
    };

    ImportQueue() = default;
    ImportQueue(const ImportQueue&) = delete;
    ImportQueue& operator=(const ImportQueue&) = delete;
    ~ImportQueue() override;

    void add(Job job);
    void cancelAll();

    bool isBusy() const { return !m_jobs.empty(); }
    /// Of the job under way.
    QString title() const { return isBusy() ? m_jobs.front().title : QString(); }
    /// From 0 to 1; negative while the job has not said.
    double share() const { return m_progress->share; }

signals:
    void busyChanged();

private:
    struct Progress {
        std::atomic<double> share = -1;
        std::atomic<bool> isCancelled = false;
    };

    void startNext();

    std::deque<Job> m_jobs;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    Worker m_worker;
};

} // namespace countertop
