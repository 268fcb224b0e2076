#pragma once

#include "acquisition/sources/gpu/malivideo/Entries.h"

namespace countertop::malivideo {

/// The engine's entries in one of gator's events files, in its order. Other events are passed over. Throws
/// SettingError.
std::vector<Entry> readEventsXml(const std::string& path);

} // namespace countertop::malivideo
