#pragma once

#include "models/session/Session.h"

class QIODevice;

namespace countertop {

/// A header, then one row of plotted values for each `window`. Without a window, a row ends wherever any counter's
/// sample does. A simulated session has one more column that says so. Throws UsageError if it would be endless.
/// Returns how many cells are the mean of only a part of their row.
std::int64_t exportCsv(const Session& session, const Selection& counters, TimeRange range,
                       std::optional<Duration> window, QIODevice& out);

} // namespace countertop
