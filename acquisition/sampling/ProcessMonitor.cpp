#include "acquisition/sampling/ProcessMonitor.h"

#include "acquisition/core/Log.h"

#include <condition_variable>
#include <tuple>
#include <utility>

namespace countertop {
namespace {

constexpr Duration shortestProcessPeriod = 2s;
constexpr Duration longestProcessPeriod = 10s;
constexpr int periodsPerCost = 6000;
constexpr std::size_t mostUsesInSlice = 32;

/// Finer digits are noise that does not compress.
Duration roundedUse(Duration time)
{
    return std::chrono::round<std::chrono::duration<std::int64_t, std::ratio<1, 10'000>>>(time);
}

} // namespace

ProcessSlice condensed(ProcessSlice slice)
{
    const auto key = [](const ProcessUse& use) { return std::tie(use.name, use.commandLine, use.gpu); };
    std::ranges::sort(slice.uses, {}, key);
    std::vector<ProcessUse> joined;
    for (ProcessUse& use : slice.uses) {
        if (joined.empty() || key(joined.back()) != key(use)) {
            joined.push_back(std::move(use));
            continue;
        }
        joined.back().id = {};
        joined.back().own += use.own;
        joined.back().children += use.children;
    }

    // The machine's time is sampled at the kernel's ticks, and the processes' is not.
    Duration explained{};
    for (ProcessUse& use : joined) {
        use.own = roundedUse(use.own);
        use.children = roundedUse(use.children);
        explained += use.gpu.empty() ? use.time() : Duration();
    }
    slice.idle = std::max(slice.idle - std::max(explained - slice.busy, Duration()), Duration());
    slice.busy = std::max(slice.busy, explained);

    std::erase_if(joined, [](const ProcessUse& use) { return use.time() == 0s; });
    std::ranges::stable_sort(joined, std::greater(), &ProcessUse::time);
    joined.resize(std::min(joined.size(), mostUsesInSlice));
    slice.uses = std::move(joined);
    return slice;
}

struct ProcessMonitor::State {
    ProcessSourceMaker makeSource;
    Deliver deliver;

    std::mutex mutex;
    std::condition_variable changed;
    std::int64_t asked = 1;
    std::int64_t answered = 0;
    bool isOn = true;
    bool isStopping = false;
    bool hasStopped = false;

    // The thread's own.
    std::unique_ptr<ProcessSource> source;
    Duration suspended{};
    Duration spent{};
    Duration period = shortestProcessPeriod;

    void run();
    std::optional<ProcessSlice> read(bool wantsAny);
};

void ProcessMonitor::State::run()
{
    std::unique_lock lock(mutex);
    while (!isStopping) {
        const std::int64_t question = asked;
        const bool wantsAny = isOn;
        lock.unlock();
        const std::optional<ProcessSlice> slice = read(wantsAny);
        lock.lock();
        if (slice && isOn)
            deliver(*slice);
        answered = question;
        changed.notify_all();
        changed.wait_for(lock, wantsAny ? period : Duration(24h), [this] { return isStopping || asked > answered; });
    }
    lock.unlock();
    source.reset();
    lock.lock();
    hasStopped = true;
    changed.notify_all();
}

std::optional<ProcessSlice> ProcessMonitor::State::read(bool wantsAny)
{
    if (!wantsAny) {
        source.reset();
        return std::nullopt;
    }
    try {
        const bool isFirst = !source;
        if (isFirst)
            source = makeSource();
        std::optional<ProcessSlice> slice = source->read(BootClock::now());

        const Duration spentNow = source->cost();
        const Duration affordable = (spentNow - std::exchange(spent, spentNow)) * periodsPerCost;
        if (!isFirst)
            period = std::clamp((3 * period + affordable) / 4, shortestProcessPeriod, longestProcessPeriod);
        const Duration suspendedNow = BootClock::timeSuspended();
        if (suspendedNow - std::exchange(suspended, suspendedNow) > 100ms || !slice)
            return std::nullopt;
        return condensed(std::move(*slice));
    } catch (const std::exception& error) {
        writeLog(LogLevel::Warning, std::string("Processes could not be read: ") + error.what());
        source.reset();
        return std::nullopt;
    }
}

ProcessMonitor::ProcessMonitor(ProcessSourceMaker makeSource, Deliver deliver, bool isOn)
    : m_state(std::make_shared<State>())
{
    m_state->makeSource = std::move(makeSource);
    m_state->deliver = std::move(deliver);
    m_state->isOn = isOn;
    m_thread = std::thread([state = m_state] { state->run(); });
}

ProcessMonitor::~ProcessMonitor()
{
    std::unique_lock lock(m_state->mutex);
    m_state->isStopping = true;
    m_state->changed.notify_all();
    const bool hasStopped = m_state->changed.wait_for(lock, timeout, [this] { return m_state->hasStopped; });
    lock.unlock();
    if (hasStopped)
        m_thread.join();
    else
        m_thread.detach();
}

void ProcessMonitor::setOn(bool isOn)
{
    const std::lock_guard lock(m_state->mutex);
    if (std::exchange(m_state->isOn, isOn) == isOn)
        return;
    ++m_state->asked;
    m_state->changed.notify_all();
}

bool ProcessMonitor::isOn() const
{
    const std::lock_guard lock(m_state->mutex);
    return m_state->isOn;
}

void ProcessMonitor::readSoon()
{
    const std::lock_guard lock(m_state->mutex);
    ++m_state->asked;
    m_state->changed.notify_all();
}

bool ProcessMonitor::owesReading() const
{
    const std::lock_guard lock(m_state->mutex);
    return m_state->answered < m_state->asked;
}

void ProcessMonitor::readNow()
{
    std::unique_lock lock(m_state->mutex);
    const std::int64_t question = ++m_state->asked;
    m_state->changed.notify_all();
    m_state->changed.wait_for(lock, timeout, [&] { return m_state->answered >= question; });
}

} // namespace countertop
