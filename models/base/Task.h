#pragma once

#include <QObject>
#include <QScopeGuard>

#include <atomic>
#include <functional>
#include <future>
#include <list>
#include <stop_token>

class QThreadPool;

namespace countertop {

/// What a task shares with its running work.
class Progress {
public:
    void cancel() { m_stop.request_stop(); }
    bool isCancelled() const { return m_stop.stop_requested(); }
    std::stop_token stopToken() const { return m_stop.get_token(); }

    /// In a unit of the work's choosing. Returns false if the work is to stop.
    bool report(double done)
    {
        m_done = done;
        return !isCancelled();
    }
    /// Negative until the work has reported.
    double done() const { return m_done; }
    bool hasEnded() const { return m_hasEnded; }

private:
    friend class TaskQueue;

    std::stop_source m_stop;
    std::atomic<double> m_done = -1;
    std::atomic<bool> m_hasEnded = false;
};

/// Work in a TaskQueue, and in the end its result or its error. Copies are of the same work.
template <typename T>
class Task {
public:
    Progress& progress() const { return *m_progress; }
    bool waitFor(std::chrono::nanoseconds timeout) const
    {
        return m_result.wait_for(timeout) == std::future_status::ready;
    }
    bool isFinished() const { return waitFor({}); }

    /// Of a finished task. Throws what the work threw.
    decltype(auto) result() const { return m_result.get(); }
    /// The message of that; empty after a success.
    QString error() const
    {
        try {
            m_result.get();
            return {};
        } catch (const std::exception& failure) {
            return QString::fromUtf8(failure.what());
        }
    }

private:
    friend class TaskQueue;

    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    std::shared_future<T> m_result; ///< A QFuture cannot be waited for with a timeout.
};

/// A thread for what may wait for a disk or take long, one task after another. The queue can go without waiting for
/// them, so work must own all that it touches.
///
/// Work that takes a `Progress&` is skipped or asked to stop once it is cancelled. Any other is always done before the
/// program ends.
class TaskQueue : public QObject {
public:
    /// How long the window's thread stands still in run(). Most work ends far sooner, and then nothing flickers.
    static inline std::chrono::milliseconds timeout{100};

    explicit TaskQueue(QObject* parent = nullptr);
    TaskQueue(const TaskQueue&) = delete;
    TaskQueue& operator=(const TaskQueue&) = delete;
    /// Cancels all.
    ~TaskQueue() override;

    /// `done` gets the finished task from this object's event loop, unless it has been cancelled.
    template <typename Work, typename Done>
    auto start(Work work, Done done)
    {
        constexpr bool isCancellable = std::is_invocable_v<Work, Progress&>;
        auto call = [work = std::move(work)](Progress& progress) mutable {
            const auto end = qScopeGuard([&] { progress.m_hasEnded = true; });
            if constexpr (isCancellable)
                return work(progress);
            else
                return work();
        };
        using Result = std::invoke_result_t<decltype(call), Progress&>;
        const auto packaged = std::make_shared<std::packaged_task<Result(Progress&)>>(std::move(call));
        Task<Result> task;
        task.m_result = packaged->get_future();
        enqueue([packaged](Progress& progress) { (*packaged)(progress); }, isCancellable,
                {task.m_progress, [task, done = std::move(done)] { done(task); }});
        return task;
    }

    template <typename Work>
    auto start(Work work)
    {
        return start(std::move(work), [](const auto& /*task*/) {});
    }

    /// If the task ends within `wait`, it calls its `done` at once and returns true.
    template <typename T>
    bool finishWithin(const Task<T>& task, std::chrono::nanoseconds wait)
    {
        if (!task.waitFor(wait))
            return false;
        finish(task.m_progress);
        return true;
    }

    /// start() and, unless other work is in the way, finishWithin() the timeout.
    template <typename Work, typename Done>
    bool run(Work work, Done done)
    {
        const bool isFree = isThreadFree();
        const auto task = start(std::move(work), std::move(done));
        return isFree && finishWithin(task, timeout);
    }

    void cancelAll();
    void waitForAll();
    /// Whether a `done` is yet to be called.
    bool isBusy() const;
    /// What the task under way has reported.
    double progress() const { return m_awaited.empty() ? -1 : m_awaited.front().progress->done(); }
    /// False also while cancelled work has yet to stop.
    bool isThreadFree() const { return !m_latest || m_latest->hasEnded(); }

private:
    struct Awaited {
        std::shared_ptr<Progress> progress;
        std::function<void()> done;
    };

    void enqueue(std::function<void(Progress&)> work, bool isCancellable, Awaited awaited);
    void finish(const std::shared_ptr<Progress>& progress);

    QThreadPool* m_thread;
    std::list<Awaited> m_awaited;
    std::shared_ptr<Progress> m_latest;
};

} // namespace countertop
