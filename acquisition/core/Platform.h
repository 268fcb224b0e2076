#pragma once

// What the portable part of this layer needs from the operating system, beside BootClock's two functions. Each system's
// folder has one file that defines them all.

namespace countertop {

/// Makes the calling thread's waits end as punctually as the system allows.
void prepareSamplingThread();

/// Loads a shared library for good, since a call that hangs may still be running in it. Null if that fails.
void* openLibrary(const char* name);

/// Null if the library has no such symbol.
void* findSymbol(void* library, const char* name);

} // namespace countertop
