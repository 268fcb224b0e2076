#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace countertop {

/// Words for people, kept apart from the facts that fill their %1 to %9, so that they can be translated wherever they
/// are shown: this layer has no Qt, and a session may be opened in another language.
struct Phrase {
    std::string pattern;
    std::vector<std::string> facts;

    /// Named so that Qt's lupdate collects the pattern.
    static Phrase tr(const char* pattern) { return {pattern, {}}; }

    Phrase arg(std::string fact) const;
    std::string english() const;
    bool operator==(const Phrase&) const = default;
};

/// Replaces in one pass, so a fact that contains "%2" stays as it is.
std::string fillPattern(std::string_view pattern, std::span<const std::string> facts);

} // namespace countertop
