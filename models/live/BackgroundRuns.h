#pragma once

#include "models/live/Recorder.h"
#include "models/live/RunPlan.h"

#include <QThread>

namespace countertop {

/// Has a CommandRunner work on a thread of its own, so that drawing delays the end of no run, and saves the runs as
/// they come. The sampler must outlive it.
class BackgroundRuns : public QObject {
    Q_OBJECT

public:
    struct Request {
        RunPlan plan;
        Selection counters; ///< The sampler is reading these.
        Duration interval{};
        QJsonObject attachments;
        Recorder::PathChooser choosePath;
    };

    struct Outcome {
        std::shared_ptr<const Session> session; ///< Null without a finished run.
        QString path;                           ///< Empty unless it is saved.
        QStringList failure;
    };

    /// It begins at once.
    BackgroundRuns(Sampler& sampler, Request request);
    BackgroundRuns(const BackgroundRuns&) = delete;
    BackgroundRuns& operator=(const BackgroundRuns&) = delete;

    /// Cancels, and waits until the finished runs are saved.
    ~BackgroundRuns() override;

    void cancel() { m_isCancelled = true; }

signals:
    void progressed(const QString& text, double share);
    void finished(const countertop::BackgroundRuns::Outcome& outcome);

private:
    Outcome run(Sampler& sampler, const Request& request);

    std::atomic<bool> m_isCancelled = false;
    std::unique_ptr<QThread> m_thread;
};

} // namespace countertop
