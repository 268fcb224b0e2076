#pragma once

#include "acquisition/core/Time.h"

#include <memory>

// What the portable part of this layer needs from the operating system, beside BootClock's two functions. Each system's
// folder has one file that defines them all.

namespace countertop {

/// Makes the calling thread's waits end as punctually as the system allows.
void prepareSamplingThread();

/// Ends one thread's wait early. A wait that runs out costs less than on a condition variable, which takes a lock and
/// makes a second system call.
class Doorbell {
public:
    Doorbell();
    Doorbell(const Doorbell&) = delete;
    Doorbell& operator=(const Doorbell&) = delete;
    ~Doorbell();

    /// If nobody waits, the next wait ends at once.
    void ring();
    /// Whether it was rung. A signal may end the wait early, and then the ring is left for the next.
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
