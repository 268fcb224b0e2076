#pragma once

#include <QString>

namespace countertop {

/// The agent that was built with this program; empty if it is not there.
QString nativeAgent();

/// "x86_64", "i686", "aarch64" or "armv7" for what `uname -m` prints; empty if no agent is made for it.
QString agentArchitecture(const QString& machine);
/// The static agent for that architecture, in a build tree or an installation; empty if it has not been built.
QString staticAgent(const QString& architecture);

/// Starts the native agent as root, for what this user may not read. Throws Error if that cannot be done here.
QString unlockCommand();

} // namespace countertop
