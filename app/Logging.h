#pragma once

namespace countertop {

/// Sends spdlog's and Qt's messages to a rotating file, or nowhere if that cannot be written.
void startLogging();

} // namespace countertop
