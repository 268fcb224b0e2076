#pragma once

// What the portable part of this layer needs from the operating system, beside BootClock's two functions. Each system's
// folder has one file that defines them all.

namespace countertop {

/// Makes the calling thread's waits end as punctually as the system allows.
void prepareSamplingThread();

} // namespace countertop
