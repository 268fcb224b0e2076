#pragma once

#include "models/import/LogImport.h"
#include "models/import/stacks/Profile.h"

namespace countertop {

/// `format` is its name for people. Throws Error if there is no sample.
Imported sessionOf(Profile profile, const QString& path, const QString& format);

} // namespace countertop
