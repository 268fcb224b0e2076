#pragma once

#include <cstdint>
#include <string>

namespace countertop {

enum class LogLevel : std::uint8_t { Info, Warning };

/// This layer links no logging library, so that the agent stays one small file. Each program says where the lines go,
/// before it starts a thread; until then they go nowhere.
void setLogSink(void (*sink)(LogLevel, const std::string&));
void writeLog(LogLevel level, const std::string& text);

} // namespace countertop
