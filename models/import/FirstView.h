#pragma once

#include "models/session/Session.h"

namespace countertop {

/// Which of one log's counters to show when it opens: each thing once, and of a long log only the usual figures.
/// `zeros` are the columns that hold nothing else, in ascending order.
Selection firstViewOfLog(const Session& log, const Selection& zeros);

} // namespace countertop
