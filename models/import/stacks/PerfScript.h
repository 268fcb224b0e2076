#pragma once

#include "models/import/stacks/Profile.h"
#include "models/import/stacks/ProfileLines.h"

namespace countertop {

/// By the start of its text.
bool isPerfScript(const QString& start);
/// Throws Error.
Profile readPerfScript(ProfileLines& lines, const QString& path);

} // namespace countertop
