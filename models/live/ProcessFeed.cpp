#include "models/live/ProcessFeed.h"

#include "models/session/ProcessHistory.h"
#include "models/session/Session.h"

namespace countertop {

ProcessFeed::ProcessFeed(std::shared_ptr<ProcessMonitor> monitor)
    : m_monitor(std::move(monitor))
    , m_inbox(m_monitor ? m_monitor->subscribe() : nullptr)
{
}

void ProcessFeed::readNow() const
{
    if (m_monitor)
        m_monitor->readNow();
}

std::vector<ProcessSlice> ProcessFeed::take() const
{
    return m_inbox ? m_inbox->take() : std::vector<ProcessSlice>();
}

void ProcessFeed::addTo(Session& session) const
{
    const std::vector<ProcessSlice> slices = take();
    if (slices.empty())
        return;
    // Snapshots of the session keep the history that they have.
    ProcessHistory history = session.processes() ? *session.processes() : ProcessHistory();
    for (const ProcessSlice& slice : slices)
        history.add(slice);
    history.dropBefore(session.range().begin);
    session.setProcesses(std::make_shared<const ProcessHistory>(std::move(history)));
}

} // namespace countertop
