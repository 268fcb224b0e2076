#pragma once

#include <memory>

namespace countertop {

/// Sensors are destroyed on the sampling thread, which a library's shutdown that hangs must not stop.
void releaseWithoutHanging(std::shared_ptr<const void> link);

} // namespace countertop
