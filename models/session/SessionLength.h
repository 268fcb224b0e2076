#pragma once

#include "models/session/Session.h"

#include <QString>

namespace countertop {

/// False if it holds only folded stacks. Its range is then made up, and is not to be shown.
bool hasTimes(const Session& session);

/// The length of `range`, or "stacks without times".
QString describeLength(const Session& session, TimeRange range);

} // namespace countertop
