#pragma once

namespace countertop::netburst {

/// Has `cleanUp` run before a signal that nothing else handles ends this process; null takes that back. It must be safe
/// in a signal handler. For one thread at a time.
void setFatalSignalCleanUp(void (*cleanUp)());

} // namespace countertop::netburst
