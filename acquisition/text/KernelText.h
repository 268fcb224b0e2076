#pragma once

#include "acquisition/text/Blanks.h"
#include "acquisition/text/IdParts.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace countertop {

/// A whole number with nothing but white space around it.
std::optional<std::uint64_t> parseCount(std::string_view text);

std::optional<std::int64_t> parseSigned(std::string_view text);

/// The numbers in a list of CPUs such as "0-3,8" or "0 1 2".
std::vector<int> parseCpuList(std::string_view text);

/// The number that follows `prefix` in a name such as "card1"; nothing for "card1-DP-1".
std::optional<int> numberAfter(std::string_view name, std::string_view prefix);

/// These remove what they return from the front of `text`.
std::string_view takeLine(std::string_view& text);
std::string_view takeWord(std::string_view& text);
std::optional<std::uint64_t> takeCount(std::string_view& text);

/// The rest of the first line that starts with `key`.
std::optional<std::string_view> lineAfter(std::string_view text, std::string_view key);

/// The number that follows `key` at the start of a line: countAfter("ctxt 42\n", "ctxt ") is 42.
std::optional<std::uint64_t> countAfter(std::string_view text, std::string_view key);

} // namespace countertop
