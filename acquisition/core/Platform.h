#pragma once

#include "acquisition/core/Time.h"

#include <memory>

// What the portable part of this layer needs from the operating system, beside BootClock's two functions. Each system's
// folder has one file that defines them all.

namespace countertop {

/// Makes the calling thread's waits end as punctually as the system allows.
void prepareSamplingThread();

/// Ends one thread's wait early. Each system has its own, since MinGW's condition variable waits by the wall clock.
class WakeSignal {
public:
    WakeSignal();
    WakeSignal(const WakeSignal&) = delete;
    WakeSignal& operator=(const WakeSignal&) = delete;
    ~WakeSignal();

    /// If nobody waits, the next wait ends at once.
    void send();
    /// Whether it was sent.
    bool waitFor(Duration longest);

private:
    struct Native;

    std::unique_ptr<Native> m_native;
};

/// Loads a shared library for good, since a call that hangs may still be running in it. Null if that fails.
void* openLibrary(const char* name);

/// Null if the library has no such symbol.
void* findSymbol(void* library, const char* name);

} // namespace countertop
