#pragma once

#include "models/base/Worker.h"

#include <optional>
#include <stop_token>
#include <utility>

namespace countertop {

/// Answers one slow question at a time, off the calling thread. A new one cancels the one before.
class BackgroundQuery : public QObject {
public:
    BackgroundQuery() = default;
    BackgroundQuery(const BackgroundQuery&) = delete;
    BackgroundQuery& operator=(const BackgroundQuery&) = delete;
    ~BackgroundQuery() override { cancel(); }

    /// `work` gets a std::stop_token, and must own all that it reads. Unless it is cancelled or throws, `done` gets its
    /// result on this object's thread.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        cancel();
        m_isBusy = true;
        const std::stop_token stop = m_stop.get_token();
        const auto result = std::make_shared<std::optional<decltype(work(stop))>>();
        m_worker.start([work = std::move(work), stop, result] { result->emplace(work(stop)); },
                       [this, done = std::move(done), stop, result](const QString& /*error*/) {
                           if (stop.stop_requested())
                               return;
                           m_isBusy = false;
                           if (const auto& answer = *result)
                               done(*answer);
                       });
    }

    void cancel()
    {
        std::exchange(m_stop, {}).request_stop();
        m_worker.clear();
        m_isBusy = false;
    }

    bool isBusy() const { return m_isBusy; }

private:
    std::stop_source m_stop;
    bool m_isBusy = false;
    Worker m_worker;
};

} // namespace countertop
