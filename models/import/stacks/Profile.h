#pragma once

#include "acquisition/core/Stack.h"

#include <QStringList>

#include <optional>

namespace countertop {

/// What a file of stacks holds, on its own clock.
struct Profile {
    StackList stacks;
    std::optional<WallTime> zero; ///< Of that clock.
    QStringList notes;
};

} // namespace countertop
