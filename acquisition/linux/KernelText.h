#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace countertop {

std::string_view trimmed(std::string_view text);

/// A whole number with nothing but white space around it.
std::optional<std::uint64_t> parseCount(std::string_view text);

/// These remove what they return from the front of `text`.
std::string_view takeLine(std::string_view& text);
std::string_view takeWord(std::string_view& text);
std::optional<std::uint64_t> takeCount(std::string_view& text);

/// The rest of the first line that starts with `key`.
std::optional<std::string_view> lineAfter(std::string_view text, std::string_view key);

/// The number that follows `key` at the start of a line: countAfter("ctxt 42\n", "ctxt ") is 42.
std::optional<std::uint64_t> countAfter(std::string_view text, std::string_view key);

/// Lower-case letters and digits with dashes between them, to be part of an id.
std::string idPart(std::string_view text);

} // namespace countertop
