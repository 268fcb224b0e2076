#include "acquisition/sampling/HardwareWatcher.h"

#include "acquisition/sampling/GuardedDiscovery.h"

#include <utility>

namespace countertop {
namespace {

// A look costs as much as two ticks.
constexpr Duration watchPeriod = 5s;
constexpr Duration settlingTime = 2s;

} // namespace

HardwareWatcher::HardwareWatcher(Hardware hardware, std::string fingerprint, std::function<bool()> isWished,
                                 std::function<void(Inventory)> deliver)
    : m_hardware(std::move(hardware))
    , m_fingerprint(std::move(fingerprint))
    , m_isWished(std::move(isWished))
    , m_deliver(std::move(deliver))
    , m_thread([this] { run(); })
{
}

HardwareWatcher::~HardwareWatcher()
{
    {
        const std::lock_guard lock(m_mutex);
        m_isStopping = true;
    }
    m_changed.notify_one();
    m_thread.join();
}

void HardwareWatcher::rescan()
{
    const std::lock_guard lock(m_mutex);
    m_isRequested = true;
    m_changed.notify_one();
}

void HardwareWatcher::run()
{
    bool hasJustChanged = false;
    int lateDiscoveries = 0;
    while (true) {
        std::unique_lock lock(m_mutex);
        m_changed.wait_for(lock, hasJustChanged ? settlingTime : watchPeriod,
                           [this] { return m_isRequested || m_isStopping; });
        if (m_isStopping)
            return;
        const bool isRequested = std::exchange(m_isRequested, false);
        lock.unlock();

        const std::string fingerprint = m_hardware.fingerprint ? m_hardware.fingerprint() : "";
        const bool hasChanged = std::exchange(m_fingerprint, fingerprint) != fingerprint;
        // A device's folder appears before all its files do, so a change gets a second look.
        const bool isSettling = std::exchange(hasJustChanged, hasChanged);
        const int lateSoFar = lateDiscoveryCount();
        const bool hasLateAnswer = std::exchange(lateDiscoveries, lateSoFar) != lateSoFar;
        if (m_isWished() || isRequested || hasChanged || isSettling || hasLateAnswer) {
            Inventory inventory = takeInventory(m_hardware, [this] { return m_isStopping.load(); });
            if (!m_isStopping)
                m_deliver(std::move(inventory));
        }
    }
}

} // namespace countertop
