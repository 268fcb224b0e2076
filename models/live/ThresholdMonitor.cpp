#include "models/live/ThresholdMonitor.h"

#include "models/base/Language.h"

#include <utility>

namespace countertop {

ThresholdMonitor::ThresholdMonitor(Sampler& sampler, const std::vector<Threshold>& thresholds)
    : m_sampler(sampler)
    , m_session(*sampler.catalogue(), Anchor::at(BootClock::now()), BootClock::now())
    , m_history{.length = 2 * longestInterval}
    , m_watches(thresholds.begin(), thresholds.end())
{
    for (const Threshold& threshold : thresholds) {
        if (threshold.startsRecording)
            m_history.length = std::max(m_history.length, threshold.lead + threshold.hold + 2 * longestInterval);
    }
    m_sampler.attach(m_queue);
    m_session = {m_session.catalogue(), Anchor::at(m_queue->waitUntilOpen()), m_queue->waitUntilOpen()};
    connect(&m_timer, &QTimer::timeout, this, &ThresholdMonitor::check);
    m_timer.start(500ms);
}

ThresholdMonitor::~ThresholdMonitor()
{
    m_sampler.detach(m_queue);
}

void ThresholdMonitor::checkNow()
{
    m_sampler.readNow();
    check();
}

void ThresholdMonitor::check()
{
    fetch();
    for (ThresholdWatch& watch : m_watches) {
        for (const Timestamp moment : watch.advance(m_session)) {
            const QString text = untranslated([&] { return describe(watch.threshold(), m_session.catalogue()); });
            const Marker marker{std::max(moment, m_session.start().time), text.toStdString()};
            m_sampler.mark(marker);
            emit met(watch.threshold(), marker);
        }
    }
    m_session.forgetBeyond(m_history);
}

Session ThresholdMonitor::since(Timestamp begin)
{
    fetch();
    Session recent = m_session;
    recent.forgetBeyond({.length = recent.range().end - begin});
    return recent;
}

void ThresholdMonitor::fetch()
{
    m_queue->take(m_batch);
    m_session.append(m_batch);
}

} // namespace countertop
