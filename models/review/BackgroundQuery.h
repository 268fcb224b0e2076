#pragma once

#include <QObject>
#include <QThreadPool>

#include <stop_token>

namespace countertop {

/// Answers one slow question at a time, off the calling thread. A new one cancels the one before.
class BackgroundQuery : public QObject {
public:
    BackgroundQuery() { m_pool.setMaxThreadCount(1); }
    BackgroundQuery(const BackgroundQuery&) = delete;
    BackgroundQuery& operator=(const BackgroundQuery&) = delete;
    ~BackgroundQuery() override { cancel(); }

    /// `work` gets a std::stop_token, and must own all that it reads. Unless it is cancelled, `done` gets its result on
    /// this object's thread.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        cancel();
        m_isBusy = true;
        m_pool.start([this, work = std::move(work), done = std::move(done), stop = m_stop.get_token()] {
            QMetaObject::invokeMethod(this, [this, done, stop, result = work(stop)] {
                if (stop.stop_requested())
                    return;
                m_isBusy = false;
                done(result);
            });
        });
    }

    void cancel()
    {
        std::exchange(m_stop, {}).request_stop();
        m_pool.clear();
        m_isBusy = false;
    }

    bool isBusy() const { return m_isBusy; }

private:
    std::stop_source m_stop;
    bool m_isBusy = false;
    QThreadPool m_pool;
};

} // namespace countertop
