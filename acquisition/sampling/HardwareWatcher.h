#pragma once

#include "acquisition/sampling/Inventory.h"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace countertop {

/// Discovers a machine again when its devices change, on a thread of its own because that can take a while.
class HardwareWatcher {
public:
    /// `isWished` is asked along with the fingerprint. It and `deliver` run on the watcher's thread.
    HardwareWatcher(Hardware hardware, std::string fingerprint, std::function<bool()> isWished,
                    std::function<void(Inventory)> deliver);
    HardwareWatcher(const HardwareWatcher&) = delete;
    HardwareWatcher& operator=(const HardwareWatcher&) = delete;
    ~HardwareWatcher();

    void rescan();

private:
    void run();

    Hardware m_hardware;
    std::string m_fingerprint;
    std::function<bool()> m_isWished;
    std::function<void(Inventory)> m_deliver;

    std::mutex m_mutex;
    std::condition_variable m_changed;
    bool m_isRequested = false;
    std::atomic<bool> m_isStopping = false;
    std::thread m_thread;
};

} // namespace countertop
