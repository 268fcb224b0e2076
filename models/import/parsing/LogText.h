#pragma once

#include "acquisition/text/Blanks.h"
#include "models/import/parsing/ImportOptions.h"

#include <array>
#include <vector>

// Words and numbers as logs spell them.

namespace countertop {

constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

/// Splits at runs of blanks and tabs.
void splitWords(std::string_view text, std::vector<std::string_view>& words);

/// The start of `text`, for a message.
QString excerptOf(std::string_view text);

/// Nothing, a dash, "N/A", "<not counted>" and the like.
bool isNoValue(std::string_view text);

/// "Yes", "Nein", "true", "Not Active"…
std::optional<bool> parseYesOrNo(std::string_view text);

/// Up to 15 digits with a minus and a `mark` at most, and nothing else. Nearly every cell is so, hence inline.
inline std::optional<double> parsePlainNumber(std::string_view text, char mark = '.')
{
    static constexpr std::array powers{1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14};
    const bool isNegative = text.starts_with('-');
    text.remove_prefix(isNegative ? 1 : 0);
    if (text.empty() || text.size() > powers.size() || !isDigit(text.back()))
        return std::nullopt;
    std::int64_t digits = 0;
    std::size_t decimals = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (isDigit(text[i]))
            digits = digits * 10 + (text[i] - '0');
        else if (text[i] == mark && decimals == 0)
            decimals = text.size() - 1 - i;
        else
            return std::nullopt;
    }
    // Both are exact, so their quotient is the nearest double.
    return static_cast<double>(isNegative ? -digits : digits) / powers[decimals];
}

struct LogNumber {
    double value = 0;
    std::string_view suffix;           ///< What follows it, such as a unit.
    std::optional<DecimalMark> proves; ///< It can only have been written with this mark.
    char doubtfulMark = 0;             ///< The sign in "1,234" or "1.234", which was read as the caller said.
};

/// The finite number that `text` begins with, in any locale's digit grouping. `mark` settles "1,234" and "1.234".
std::optional<LogNumber> parseNumber(std::string_view text, DecimalMark mark = DecimalMark::Point);

} // namespace countertop
