#include "acquisition/sampling/GuardedDiscovery.h"

#include "acquisition/core/Log.h"

#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

namespace countertop {
namespace {

constexpr Duration cancellationCheckPeriod = 50ms;

/// A driver that is merely slow would miss every deadline, so its late answer is used. An older one is out of date.
constexpr Duration oldestLateDiscovery = 1min;

struct DiscoveryAttempt {
    Timestamp start = BootClock::now();
    std::optional<Discovered> outcome;
    bool isGivenUp = false;
};

/// A stuck thread belongs to the process, and may outlive any sampler.
struct DiscoveryAttempts {
    std::mutex mutex; ///< Also for each attempt.
    std::condition_variable finished;
    std::map<std::string, std::shared_ptr<DiscoveryAttempt>> givenUp;
    int lateCount = 0;
};

DiscoveryAttempts& discoveryAttempts()
{
    // Never destroyed, since a thread may return while the process exits.
    static auto* const attempts = new DiscoveryAttempts;
    return *attempts;
}

Discovered discoverHere(std::unique_ptr<Collector> collector)
{
    try {
        Discovery found = collector->discover();
        return {std::move(collector), std::move(found)};
    } catch (const std::exception& error) {
        writeLog(LogLevel::Warning, std::string("A discovery failed: ") + error.what());
        return {};
    }
}

void runAttempt(const std::shared_ptr<DiscoveryAttempt>& attempt, std::unique_ptr<Collector> collector)
{
    Discovered outcome = discoverHere(std::move(collector));
    DiscoveryAttempts& all = discoveryAttempts();
    const std::lock_guard lock(all.mutex);
    attempt->outcome = std::move(outcome);
    all.lateCount += attempt->isGivenUp ? 1 : 0;
    all.finished.notify_all();
}

} // namespace

Discovered discoverGuarded(std::unique_ptr<Collector> collector, Duration timeout,
                           const std::function<bool()>& isCancelled)
{
    std::optional<Discovery> fallback = collector->fallback();
    if (!fallback)
        return discoverHere(std::move(collector));

    const std::string location = collector->location();
    DiscoveryAttempts& all = discoveryAttempts();
    std::unique_lock lock(all.mutex);
    if (const auto earlier = all.givenUp.find(location); earlier != all.givenUp.end()) {
        const std::shared_ptr<DiscoveryAttempt> late = earlier->second;
        std::optional<Discovered>& outcome = late->outcome;
        if (!outcome)
            return {nullptr, std::move(*fallback)};
        Discovered answer = std::move(*outcome);
        all.givenUp.erase(earlier);
        if (BootClock::now() - late->start <= oldestLateDiscovery)
            return answer;
    }

    const auto attempt = std::make_shared<DiscoveryAttempt>();
    std::optional<Discovered>& outcome = attempt->outcome;
    std::thread worker(runAttempt, attempt, std::move(collector));
    const auto isOverdue = [&] { return BootClock::now() - attempt->start >= timeout; };
    while (!outcome && !isOverdue() && !(isCancelled && isCancelled()))
        all.finished.wait_for(lock, cancellationCheckPeriod);
    if (outcome) {
        worker.join();
        return std::move(*outcome);
    }
    attempt->isGivenUp = isOverdue();
    if (attempt->isGivenUp)
        all.givenUp[location] = attempt;
    worker.detach();
    return {nullptr, std::move(*fallback)};
}

int lateDiscoveryCount()
{
    DiscoveryAttempts& all = discoveryAttempts();
    const std::lock_guard lock(all.mutex);
    return all.lateCount;
}

} // namespace countertop
