#pragma once

namespace countertop {

/// Sends spdlog's and Qt's messages to a rotating file, or nowhere if that cannot be written. No caller waits for
/// the disk; if that hangs, the oldest lines are dropped.
void startLogging();

/// Waits until all is written. Later messages go nowhere.
void stopLogging();

} // namespace countertop
