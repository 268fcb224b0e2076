#pragma once

#include "acquisition/core/Time.h"

#include <memory>

// What the portable part of this layer needs from the operating system, beside BootClock's two functions. Each system's
// folder has one file that defines them all.

namespace countertop {

/// Makes the calling thread's waits end as punctually as the system allows.
void prepareSamplingThread();

/// Ends one thread's wait early. Each system has its own, since MinGW's condition variable waits by the wall clock.
class Doorbell {
public:
    Doorbell();
    Doorbell(const Doorbell&) = delete;
    Doorbell& operator=(const Doorbell&) = delete;
    ~Doorbell();

    /// If nobody waits, the next wait ends at once.
    void ring();
    /// Whether it was rung.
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
