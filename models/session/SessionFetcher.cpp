#include "models/session/SessionFetcher.h"

namespace countertop {
namespace {

constexpr auto arrivalPeriod = 50ms;
constexpr auto lifeOfUnwantedAnswer = 2s;
constexpr std::ptrdiff_t mostQuestionsUnderWay = 1024;

std::map<const Session*, SessionFetcher*>& fetchersOfThisThread()
{
    thread_local std::map<const Session*, SessionFetcher*> fetchers;
    return fetchers;
}

} // namespace

SessionFetcher::SessionFetcher(const Session& session, QObject* parent)
    : QObject(parent)
    , m_session(&session)
{
    fetchersOfThisThread()[m_session] = this;
    m_turnTimer.setSingleShot(true);
    connect(&m_turnTimer, &QTimer::timeout, this, [this] { m_waitedThisTurn = 0s; });
    connect(&m_arrivalTimer, &QTimer::timeout, this, &SessionFetcher::lookForArrivals);
}

SessionFetcher::~SessionFetcher()
{
    fetchersOfThisThread().erase(m_session);
}

SessionFetcher* SessionFetcher::of(const Session& session)
{
    const auto found = fetchersOfThisThread().find(&session);
    return found != fetchersOfThisThread().end() ? found->second : nullptr;
}

void SessionFetcher::forgetAnswersOf(const Session& session)
{
    if (SessionFetcher* fetcher = of(session)) {
        fetcher->m_late.clear();
        fetcher->m_shared.clear();
        fetcher->m_computedUntil.clear();
    }
}

std::shared_ptr<const Series> SessionFetcher::shared(CounterIndex counter, const Series& series)
{
    std::shared_ptr<const Series>& copy = m_shared[counter];
    if (!copy)
        copy = std::make_shared<Series>(series);
    return copy;
}

Timestamp& SessionFetcher::computedUntil(CounterIndex counter)
{
    return m_computedUntil.try_emplace(counter, Timestamp::min()).first->second;
}

std::any SessionFetcher::answer(const Question& question, const std::function<AnyWork()>& makeWork)
{
    if (const auto known = m_late.find(question); known != m_late.end()) {
        known->second.lastWanted = BootClock::now();
        if (!known->second.isReady())
            throw Late();
        return known->second.value.get();
    }
    const auto underWay = std::ranges::count_if(m_late, [](const auto& entry) { return !entry.second.isReady(); });
    if (underWay >= mostQuestionsUnderWay)
        throw Late();

    const auto task = std::make_shared<std::packaged_task<std::any()>>(makeWork());
    std::future<std::any> value = task->get_future();
    const Timestamp asked = BootClock::now();
    m_worker.post([wanted = std::weak_ptr(task)] {
        if (const auto stillWanted = wanted.lock())
            (*stillWanted)();
    });
    if (underWay == 0 && waitBriefly(value, asked))
        return value.get();

    m_late.emplace(question, LateAnswer{task, value.share(), asked});
    if (!m_arrivalTimer.isActive())
        m_arrivalTimer.start(arrivalPeriod);
    throw Late();
}

/// All questions of one turn of the event loop share the timeout.
bool SessionFetcher::waitBriefly(const std::future<std::any>& value, Timestamp asked)
{
    if (!m_turnTimer.isActive())
        m_turnTimer.start(0);
    const bool hasCome = value.wait_for(Worker::timeout - m_waitedThisTurn) == std::future_status::ready;
    m_waitedThisTurn += BootClock::now() - asked;
    return hasCome;
}

void SessionFetcher::lookForArrivals()
{
    // Without any, what was waited for has been forgotten.
    bool hasNews = m_late.empty();
    for (auto& [question, late] : m_late)
        hasNews = (late.isReady() && !std::exchange(late.isAnnounced, true)) || hasNews;
    // The view may have moved on, and asks again for what it still lacks.
    std::erase_if(m_late, [hasNews, now = BootClock::now()](const auto& entry) {
        const LateAnswer& late = entry.second;
        const bool isQueued = late.task.use_count() == 1 && !late.isReady();
        return hasNews ? isQueued : late.isAnnounced && now - late.lastWanted > lifeOfUnwantedAnswer;
    });
    if (hasNews)
        emit arrived();

    const bool isAnyLacking = std::ranges::any_of(m_late, [](const auto& entry) { return !entry.second.isAnnounced; });
    if (std::exchange(m_isWaiting, isAnyLacking) != isAnyLacking)
        emit waitingChanged(isAnyLacking);
    if (m_late.empty())
        m_arrivalTimer.stop();
}

} // namespace countertop
