#pragma once

#include "acquisition/sources/system/processes/ProcessMonitor.h"

namespace countertop {

class Session;

/// One consumer's way to a monitor's slices. Without a monitor it gives none.
class ProcessFeed {
public:
    ProcessFeed() = default;
    explicit ProcessFeed(std::shared_ptr<ProcessMonitor> monitor);

    const std::shared_ptr<ProcessMonitor>& monitor() const { return m_monitor; }

    void readNow() const;
    std::vector<ProcessSlice> take() const;
    /// Also drops what lies before the session's range.
    void addTo(Session& session) const;

private:
    std::shared_ptr<ProcessMonitor> m_monitor;
    std::shared_ptr<ProcessMonitor::Inbox> m_inbox;
};

} // namespace countertop
