#include "acquisition/core/Phrase.h"

namespace countertop {

Phrase Phrase::arg(std::string fact) const
{
    Phrase filled = *this;
    filled.facts.push_back(std::move(fact));
    return filled;
}

std::string Phrase::english() const
{
    return fillPattern(pattern, facts);
}

std::string fillPattern(std::string_view pattern, std::span<const std::string> facts)
{
    std::string text;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const int place = pattern[i] == '%' && i + 1 < pattern.size() ? pattern[i + 1] - '1' : -1;
        if (place >= 0 && place < 9 && place < std::ssize(facts)) {
            text += facts[place];
            ++i;
        } else {
            text += pattern[i];
        }
    }
    return text;
}

} // namespace countertop
