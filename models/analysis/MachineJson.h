#pragma once

#include "acquisition/core/Catalogue.h"

#include <QJsonObject>

namespace countertop {

// How the commands' output says what was measured.

/// "simulated", "machine" for the first, and "machines" for all.
QJsonObject machinesJson(const Catalogue& catalogue);
/// The name of a counter's or a source's machine; null if it has none.
QJsonValue hostOf(const Catalogue& catalogue, const std::string& host);
/// A line for each machine, safe for a terminal.
QString describeEach(const Catalogue& catalogue);

} // namespace countertop
