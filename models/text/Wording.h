#pragma once

#include "acquisition/core/Source.h"

#include <QString>

namespace countertop {

/// In the user's language.
QString worded(const Phrase& phrase);

/// "bench · AMD EPYC · 16 CPUs · 32.0 GB · Linux 6.1.0", without what is unknown.
QString describe(const Machine& machine);

} // namespace countertop
