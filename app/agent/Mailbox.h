#pragma once

#include "acquisition/stream/Request.h"

#include <condition_variable>
#include <mutex>
#include <utility>

namespace countertop {

/// Hands requests to one thread, until it is closed. Thread-safe.
class Mailbox {
public:
    void post(Request request)
    {
        std::unique_lock lock(m_mutex);
        // A sender that outruns us has to wait, so that memory stays bounded.
        m_changed.wait(lock, [this] { return m_requests.size() < mostWaiting || m_isClosed; });
        if (!m_isClosed)
            m_requests.push_back(std::move(request));
        m_changed.notify_all();
    }

    void close()
    {
        const std::lock_guard lock(m_mutex);
        m_isClosed = true;
        m_changed.notify_all();
    }

    bool isClosed() const
    {
        const std::lock_guard lock(m_mutex);
        return m_isClosed;
    }

    /// Empty if the time ran out, or it is closed.
    std::vector<Request> take(Duration timeout)
    {
        std::unique_lock lock(m_mutex);
        m_changed.wait_for(lock, timeout, [this] { return !m_requests.empty() || m_isClosed; });
        m_changed.notify_all();
        return std::exchange(m_requests, {});
    }

private:
    static constexpr std::size_t mostWaiting = 64;

    mutable std::mutex m_mutex;
    std::condition_variable m_changed;
    std::vector<Request> m_requests;
    bool m_isClosed = false;
};

} // namespace countertop
