#pragma once

#include <QObject>

#include <chrono>
#include <functional>
#include <future>

class QThreadPool;

namespace countertop {

/// A thread for what may wait for a disk or take long. Its owner can go without waiting for it: the work is then
/// finished before the program ends, and nobody is told. So work must own all that it touches.
class Worker : public QObject {
public:
    using Work = std::function<void()>;
    /// No `error` is success.
    using Done = std::function<void(const QString& error)>;

    /// How long the window's thread stands still for an answer. Most come far sooner, and then nothing flickers.
    static inline std::chrono::milliseconds timeout{100};

    explicit Worker(QObject* parent = nullptr);
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker() override;

    /// `work` must not throw.
    void post(const Work& work);
    /// `done` is called from this object's event loop.
    void start(const Work& work, const Done& done);
    /// The same, but if the work ends within `timeout`, it calls `done` itself and returns true.
    bool run(const Work& work, const Done& done);

    /// Drops the work that has not begun.
    void clear();

private:
    struct WayHome;

    QThreadPool* m_thread;
    std::shared_ptr<WayHome> m_wayHome;
    std::shared_future<QString> m_latest;
};

} // namespace countertop
