#pragma once

#include "acquisition/core/Catalogue.h"

#include <nlohmann/json_fwd.hpp>

namespace countertop {

// How streams and session files describe machines and counters. Keys are only ever added, and a reader ignores those
// that it does not know.

nlohmann::json toJson(const Counter& counter);
nlohmann::json toJson(const Machine& machine);
nlohmann::json toJson(std::span<const Source> sources);
nlohmann::json toJson(std::span<const Refusal> refusals);

/// Nothing if the id, kind or unit is missing or unknown.
std::optional<Counter> counterOf(const nlohmann::json& json);
Machine machineOf(const nlohmann::json& json);
std::vector<Source> sourcesOf(const nlohmann::json& json);
std::vector<Refusal> refusalsOf(const nlohmann::json& json);

/// The member of that name; null if there is none, or `json` is no object.
const nlohmann::json& memberOf(const nlohmann::json& json, std::string_view key);
/// Empty unless it is a string.
std::string textOf(const nlohmann::json& json);
/// On one line. Bytes that are not UTF-8 become replacement characters.
std::string toText(const nlohmann::json& json);

// As text, for those who have a JSON library of their own.

std::string toJsonText(const Counter& counter);
std::string toJsonText(const Machine& machine);
/// The machines and their sources, without the counters.
std::string describeAsJsonText(const Catalogue& catalogue, const std::string& writtenBy);
std::optional<Counter> counterFromJsonText(std::string_view text);
std::optional<Catalogue> catalogueFromJsonText(std::string_view text);

} // namespace countertop
