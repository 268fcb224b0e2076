#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string_view>

namespace countertop {

/// Reads a line as scripts print it: NaN and infinity count as null, and text that is not UTF-8 as Windows-1252. The
/// result is "discarded" if it is no JSON even so.
nlohmann::json parseLeniently(std::string_view line);

} // namespace countertop
