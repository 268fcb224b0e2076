#include "models/document/Fetcher.h"

namespace countertop {
namespace {

// Answers that come close together cost one redraw.
constexpr auto arrivalDelay = 50ms;
constexpr std::ptrdiff_t mostReadingsUnderWay = 1024;

} // namespace

Fetcher::Fetcher(const Session& session)
    : m_session(session)
{
    m_turnTimer.setSingleShot(true);
    m_arrivalTimer.setSingleShot(true);
    connect(&m_turnTimer, &QTimer::timeout, this, [this] { m_waitedThisTurn = 0s; });
    connect(&m_arrivalTimer, &QTimer::timeout, this, &Fetcher::announce);
}

/// Returns the task, and whether it has ended in time.
template <typename Work, typename Done>
auto Fetcher::begin(Work work, Done done)
{
    const bool mayWait = m_tasks.isThreadFree() && m_waitedThisTurn < timeout;
    const Timestamp asked = BootClock::now();
    const auto task = m_tasks.start(std::move(work), [this, done](const auto& finished) {
        done(finished);
        if (m_isWaiting && !m_arrivalTimer.isActive())
            m_arrivalTimer.start(arrivalDelay);
    });
    const bool isInTime = mayWait && m_tasks.finishWithin(task, timeout - m_waitedThisTurn);
    m_waitedThisTurn += BootClock::now() - asked;
    if (!m_turnTimer.isActive())
        m_turnTimer.start(0);
    if (!isInTime)
        setWaiting(true);
    return std::pair(task, isInTime);
}

OrPending<std::vector<Outline>> Fetcher::read(const Selection& counters, TimeRange range,
                                              std::optional<Duration> resolution)
{
    const Question question{counters, range.begin, range.end, resolution};
    if (const auto known = m_readings.find(question); known != m_readings.end()) {
        known->second.isWanted = true;
        return known->second.task.isFinished() ? std::optional(known->second.task.result()) : std::nullopt;
    }
    if (std::ranges::count_if(m_readings, [](const auto& one) { return !one.second.task.progress().hasEnded(); }) >=
        mostReadingsUnderWay)
        return std::nullopt;

    if (!m_copy)
        m_copy = std::make_shared<Session>(m_session);
    const auto work = [copy = m_copy, counters, range, resolution](Progress& /*progress*/) {
        std::vector<Outline> outlines;
        for (const CounterIndex counter : counters)
            outlines.push_back(resolution ? copy->outline(counter, range, *resolution)
                                          : Outline{copy->tally(counter, range)});
        return outlines;
    };
    const auto [task, isInTime] = begin(work, [](const auto& /*task*/) {});
    if (isInTime)
        return task.result();
    m_readings.emplace(question, Reading{task});
    return std::nullopt;
}

OrPending<SpanRows> Fetcher::readSpans(TimeRange range, Duration resolution)
{
    const Question question{{}, range.begin, range.end, resolution};
    if (m_spanReading && m_spanReading->first == question)
        return m_spanReading->second.isFinished() ? std::optional(m_spanReading->second.result()) : std::nullopt;
    // The view has moved on, and asks again when this one has arrived.
    if (m_spanReading && !m_spanReading->second.progress().hasEnded())
        return std::nullopt;
    const auto [task, isInTime] = begin([track = m_session.spans(), range, resolution](
                                            Progress& /*progress*/) { return SpanRows::of(*track, range, resolution); },
                                        [](const auto& /*task*/) {});
    m_spanReading.emplace(question, task);
    return isInTime ? std::optional(task.result()) : std::nullopt;
}

bool Fetcher::compute(CounterIndex counter)
{
    if (m_session.seriesAtHand(counter) == nullptr && m_computing.insert(counter).second) {
        begin(
            [copy = m_session, counter](Progress& /*progress*/) {
                copy.series(counter);
                return copy;
            },
            [this, counter](const Task<Session>& task) {
                m_computing.erase(counter);
                m_session.takeDerived(counter, task.result());
            });
    }
    return m_session.seriesAtHand(counter) != nullptr;
}

void Fetcher::forget()
{
    m_tasks.cancelAll();
    m_copy.reset();
    m_readings.clear();
    m_computing.clear();
    m_spanReading.reset();
    setWaiting(false);
}

void Fetcher::announce()
{
    // The view may have moved on. It asks again for what it still lacks.
    for (auto reading = m_readings.begin(); reading != m_readings.end();) {
        if (std::exchange(reading->second.isWanted, false)) {
            ++reading;
        } else {
            reading->second.task.progress().cancel();
            reading = m_readings.erase(reading);
        }
    }
    emit arrived();
    setWaiting(m_tasks.isBusy());
}

void Fetcher::setWaiting(bool isWaiting)
{
    if (std::exchange(m_isWaiting, isWaiting) != isWaiting)
        emit waitingChanged();
}

} // namespace countertop
