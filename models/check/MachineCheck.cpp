#include "models/check/MachineCheck.h"

#include <QThread>

namespace countertop {
namespace {

constexpr int checkPhases = 3;

void keepACoreBusy(const std::stop_token& stop)
{
    std::array<double, 512> values{};
    [[maybe_unused]] volatile double kept = 0;
    for (std::size_t round = 0; !stop.stop_requested(); ++round) {
        for (double& value : values)
            value = value * 0.999 + static_cast<double>(round % 7);
        kept = values.at(round % values.size());
    }
}

Session sessionFrom(Sampler& sampler, const std::shared_ptr<SampleQueue>& queue, Duration length)
{
    sampler.attach(queue, length);
    const Timestamp start = queue->waitUntilOpen();
    return {*sampler.catalogue(), Anchor::at(start), start};
}

} // namespace

MachineCheck::MachineCheck(Sampler& sampler, Duration length)
    : m_sampler(sampler)
    , m_length(length)
    , m_session(sessionFrom(sampler, m_queue, length))
    , m_phaseBegins{m_session.start().time}
{
    connect(&m_timer, &QTimer::timeout, this, &MachineCheck::advance);
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.start(std::chrono::ceil<std::chrono::milliseconds>(std::min<Duration>(length / 60, 250ms)));
}

MachineCheck::~MachineCheck()
{
    m_sampler.detach(m_queue);
}

void MachineCheck::advance()
{
    const Timestamp now = BootClock::now();
    const Duration elapsed = now - m_phaseBegins.front();
    m_queue->take(m_batch);
    m_session.append(m_batch);
    while (m_phaseBegins.size() < checkPhases && elapsed >= m_length * std::ssize(m_phaseBegins) / checkPhases) {
        const int cores = m_phaseBegins.size() == 1 ? 1 : QThread::idealThreadCount();
        m_phaseBegins.push_back(now);
        while (std::ssize(m_load) < cores)
            m_load.emplace_back(&keepACoreBusy);
    }
    if (!m_batch.isLast) {
        const std::array doing{tr("Resting…"), tr("Loading one core…"), tr("Loading all cores…")};
        emit progressed(doing.at(m_phaseBegins.size() - 1),
                        static_cast<int>(100 * std::min(elapsed, m_length) / m_length));
        return;
    }

    m_timer.stop();
    for (std::jthread& thread : m_load)
        thread.request_stop();
    m_load.clear();
    m_phaseBegins.resize(checkPhases, now);
    const auto& begins = m_phaseBegins;
    emit finished(findingsOf({m_session,
                              {begins[0], begins[1]},
                              {begins[1], begins[2]},
                              {begins[2], std::max(m_session.range().end, begins[2])},
                              m_sampler.hasLocalMachine()}));
}

} // namespace countertop
