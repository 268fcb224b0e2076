#pragma once

#include "acquisition/sources/gpu/malivideo/Entries.h"

#include <chrono>

// What a client sends to the engine's instrumentation, as Arm's gator does from release 5.20 to 7.3.

namespace countertop::malivideo {

inline constexpr std::string_view stopMessage = "STOP";

/// Signed LEB128.
void appendPacked(std::string& bytes, std::int32_t value);

/// The four letters of the message that enables entries of this type.
std::string_view enablingCode(Entry::Type type);

/// All that is sent on connecting. `enabled` is in the order of the table; a `flushPeriod` of zero means "not live".
std::string startMessages(std::span<const Entry> enabled, std::chrono::milliseconds samplePeriod,
                          std::chrono::milliseconds flushPeriod);

} // namespace countertop::malivideo
