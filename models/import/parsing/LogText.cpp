#include "models/import/parsing/LogText.h"

#include "acquisition/text/Windows1252.h"

#include <charconv>
#include <cmath>

namespace countertop {
namespace {

constexpr std::size_t longestLogNumber = 400;

bool equalsInAnyCase(std::string_view text, std::string_view lower)
{
    return std::ranges::equal(text, lower, [](char a, char b) { return (a >= 'A' && a <= 'Z' ? a + 32 : a) == b; });
}

bool takePrefixOf(std::string_view& text, std::initializer_list<std::string_view> prefixes)
{
    const auto* const found =
        std::ranges::find_if(prefixes, [&](std::string_view one) { return text.starts_with(one); });
    text.remove_prefix(found != prefixes.end() ? found->size() : 0);
    return found != prefixes.end();
}

/// Digits, points and commas. Blanks and apostrophes between groups of three are left out.
std::string takeDigitsAndMarks(std::string_view& text)
{
    std::string taken;
    while (!text.empty() && taken.size() < longestLogNumber) {
        if (isDigit(text.front()) || text.front() == '.' || text.front() == ',') {
            taken += text.front();
            text.remove_prefix(1);
            continue;
        }
        std::string_view rest = text;
        if (taken.empty() || !takePrefixOf(rest, {" ", "'", "\u00a0", "\u202f", "\u2009", "’"}) ||
            std::ranges::find_if_not(rest, isDigit) - rest.begin() != 3)
            break;
        text = rest;
    }
    return taken;
}

/// "1,234,567", and India's "12,34,567".
bool isGroupedBy(std::string_view whole, char separator)
{
    std::size_t begin = 0;
    for (std::size_t end = whole.find(separator); end != std::string_view::npos; end = whole.find(separator, begin)) {
        if (end - begin < (begin == 0 ? 1U : 2U) || end - begin > 3)
            return false;
        begin = end + 1;
    }
    return begin == 0 || (whole.size() - begin == 3 && whole.front() != '0');
}

/// Leaves digits and at most one point.
bool normaliseMarks(std::string& digits, DecimalMark preferred, LogNumber& number)
{
    const std::size_t last = digits.find_last_of(".,");
    if (last == std::string::npos)
        return true;
    const char sign = digits[last];
    const char other = sign == '.' ? ',' : '.';
    const bool mayGroup = digits.find(other) == std::string::npos && isGroupedBy(digits, sign);
    const bool isRepeated = digits.find(sign) != last;
    const DecimalMark asMark = sign == '.' ? DecimalMark::Point : DecimalMark::Comma;
    const DecimalMark asGrouping = sign == '.' ? DecimalMark::Comma : DecimalMark::Point;
    if (isRepeated ? !mayGroup : !isGroupedBy(std::string_view(digits).substr(0, last), other))
        return false;

    if (mayGroup && !isRepeated)
        number.doubtfulMark = sign;
    else
        number.proves = isRepeated ? asGrouping : asMark;
    const bool isMark = number.proves.value_or(preferred) == asMark;
    std::erase(digits, isMark ? other : sign);
    std::ranges::replace(digits, ',', '.');
    return true;
}

} // namespace

void splitWords(std::string_view text, std::vector<std::string_view>& words)
{
    words.clear();
    for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(words.back().size())))
        words.push_back(text.substr(0, text.find_first_of(" \t")));
}

QString excerptOf(std::string_view text)
{
    constexpr qsizetype longest = 40;
    const QString start = QString::fromUtf8(text.substr(0, 8 * longest)).simplified();
    return start.size() > longest ? start.left(longest) + QChar(u'…') : start;
}

bool isNoValue(std::string_view text)
{
    static constexpr auto words = std::to_array<std::string_view>({"",
                                                                   "na",
                                                                   "n/a",
                                                                   "-",
                                                                   "--",
                                                                   "---",
                                                                   "–",
                                                                   "—",
                                                                   "?",
                                                                   "nan",
                                                                   "-nan",
                                                                   "null",
                                                                   "none",
                                                                   "unavailable",
                                                                   "unknown",
                                                                   "n.a.",
                                                                   "#n/a",
                                                                   "#nv",
                                                                   "not supported",
                                                                   "not counted",
                                                                   "unknown error",
                                                                   "not available",
                                                                   "insufficient permissions"});
    if (text.size() > 2 && (text.front() == '[' || text.front() == '<'))
        text = text.substr(1, text.size() - 2);
    return std::ranges::any_of(words, [&](std::string_view word) { return equalsInAnyCase(text, word); });
}

std::optional<bool> parseYesOrNo(std::string_view text)
{
    using Pair = std::pair<std::string, std::string>;
    // HWiNFO writes these in the machine's code page, even under headings in English or in UTF-8. The last pairs are
    // those for Chinese, Russian, Japanese and Korean, as they come out then.
    static const std::vector<Pair> pairs{{"yes", "no"},
                                         {"true", "false"},
                                         {"active", "not active"},
                                         {"enabled", "disabled"},
                                         {"on", "off"},
                                         {"y", "n"},
                                         {"ja", "nein"},
                                         {"wahr", "falsch"},
                                         {"oui", "non"},
                                         {"vrai", "faux"},
                                         {"sí", "nee"},
                                         {"sì", "nej"},
                                         {"si", "nei"},
                                         {"sim", "não"},
                                         {"tak", "nie"},
                                         {"ano", "ne"},
                                         {"igen", "nem"},
                                         {"kyllä", "ei"},
                                         {"evet", "hayır"},
                                         {"Да", "Нет"},
                                         {"Так", "Ні"},
                                         {"是", "否"},
                                         {"はい", "いいえ"},
                                         {"예", "아니요"},
                                         {"ÊÇ", "·ñ"},
                                         {"¬o", "§_"},
                                         {"Äà", "Íåò"},
                                         {"Δΰ", "Νες"},
                                         {"‚Í‚¢", "‚¢‚¢‚¦"},
                                         {"¿¹", "¾Æ´Ï¿ä"}};
    const std::string word = QByteArrayView(text).isValidUtf8() ? std::string(text) : fromWindows1252(text);
    for (const auto& [yes, no] : pairs) {
        if (equalsInAnyCase(word, no))
            return false;
        if (equalsInAnyCase(word, yes))
            return true;
    }
    return std::nullopt;
}

std::optional<LogNumber> parseNumber(std::string_view text, DecimalMark mark)
{
    text = trimmed(text);
    const bool isNegative = takePrefixOf(text, {"-", "−"});
    if (!isNegative)
        takePrefixOf(text, {"+"});
    LogNumber number;
    std::string digits = takeDigitsAndMarks(text);
    std::string_view rest = text;
    const bool hasExponent =
        takePrefixOf(rest, {"e-", "E-", "e+", "E+", "e", "E"}) && !rest.empty() && isDigit(rest.front());
    // Digits before an exponent are not grouped, so one more after "1,234" leaves no doubt and changes nothing.
    if (hasExponent && digits.find_first_of(".,") != std::string::npos)
        digits += '0';
    if (std::ranges::none_of(digits, isDigit) || !normaliseMarks(digits, mark, number))
        return std::nullopt;

    if (hasExponent) {
        const auto length = static_cast<std::size_t>(std::ranges::find_if_not(rest, isDigit) - text.begin());
        digits += text.substr(0, length);
        text.remove_prefix(length);
    }
    if (std::from_chars(digits.data(), digits.data() + digits.size(), number.value).ec != std::errc())
        return std::nullopt;
    number.value = isNegative ? 0 - number.value : number.value;
    takePrefixOf(text, {"\u00a0", "\u202f"});
    number.suffix = trimmed(text);
    return number;
}

} // namespace countertop
