#pragma once

#include "acquisition/core/Time.h"

#include <nlohmann/json_fwd.hpp>

#include <optional>
#include <string>

namespace countertop {

// The fields of a stream's lines, within the limits of its format.

/// awk and JavaScript print large numbers as 1.5e+18.
std::optional<std::int64_t> wholeNumberOf(const nlohmann::json& value);
std::optional<double> sampleValueOf(const nlohmann::json& value);

/// Nothing unless the line holds a block that fits a stream.
std::optional<Duration> stepOfBlock(const nlohmann::json& object);
/// Of the line's longest block.
Duration lengthOfBlock(const nlohmann::json& object);

std::string shortened(std::string text, std::size_t bytes);

} // namespace countertop
