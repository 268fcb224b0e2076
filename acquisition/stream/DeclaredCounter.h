#pragma once

#include "acquisition/core/Counter.h"

#include <nlohmann/json_fwd.hpp>

#include <variant>

namespace countertop {

/// Reads an entry of a stream's "counters", filling in what a script leaves out; or says what is wrong with it.
std::variant<Counter, Phrase> readDeclaredCounter(const nlohmann::json& entry, bool isFromAgent);

} // namespace countertop
