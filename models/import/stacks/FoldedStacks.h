#pragma once

#include "models/import/stacks/Profile.h"
#include "models/import/stacks/ProfileLines.h"

namespace countertop {

/// By the start of its text. Without a semicolon there, only a file's suffix can tell.
bool isFoldedStacks(const QString& start, const QString& suffix);
/// Throws Error.
Profile readFoldedStacks(ProfileLines& lines);

} // namespace countertop
