#include "models/base/Heading.h"

#include "acquisition/text/Blanks.h"
#include "models/base/LogUnit.h"
#include "models/base/Slug.h"

#include <QRegularExpression>

namespace countertop {
namespace {

bool occursIn(const QRegularExpression& pattern, std::string_view text)
{
    return pattern.match(QString::fromUtf8(text)).hasMatch();
}

/// The units of the quantities that the text names, such as watts for "Board power".
std::vector<Unit> unitsNamedIn(std::string_view text)
{
    static const std::vector<std::pair<QRegularExpression, Unit>> quantities{
        {QRegularExpression("power|pwr|leistung|^p$"), Unit::Watt},
        {QRegularExpression("energ|^e$"), Unit::Joule},
        {QRegularExpression("volt|spannung|^[uv]$"), Unit::Volt},
        {QRegularExpression("current|strom|^i$"), Unit::Ampere},
        {QRegularExpression("temp"), Unit::Celsius},
        {QRegularExpression("freq|clock|^f$"), Unit::Hertz},
        {QRegularExpression("time|zeit|elapsed|duration|latency|^t$"), Unit::Second}};
    const std::string slug = slugOf(text);
    std::vector<Unit> units;
    for (const auto& [pattern, unit] : quantities) {
        if (occursIn(pattern, slug))
            units.push_back(unit);
    }
    return units;
}

bool fitsName(std::string_view unit, std::string_view name)
{
    const std::optional<LogUnit> parsed = parseLogUnit(unit);
    return parsed && std::ranges::count(unitsNamedIn(name), parsed->unit) > 0;
}

/// So spelled, it is nothing but a unit.
bool isUnmistakable(std::string_view word)
{
    static const QRegularExpression spellings(
        "^([mμukM](W|J|V|A)|[mμukM]?Wh|[kMG]Hz|°C|[KMG]i?B|[Ww]atts|[Jj]oules|[Vv]olts)$");
    return occursIn(spellings, word);
}

/// Among the words of a heading, and at the end of one, abbreviations look like units.
bool isUnitAtEnd(std::string_view word, std::string_view before)
{
    static const QRegularExpression otherWords("^(?i:[abch]|min|[nm]a|count|frames|[tg][jvwab]|oc)$|^[UN][A-Za-z]$");
    if (word == "°C" || word == "░C" || word == "mA" || fitsName(word, before))
        return slugOf(word) != "min" && slugOf(word) != "h";
    return !occursIn(otherWords, word) && parseLogUnit(word) && !(before.empty() && (word == "us" || word == "ns"));
}

std::string unitAmongWords(std::string_view text)
{
    std::string_view previous;
    std::string inner;
    for (std::size_t begin = 0; begin < text.size();) {
        const std::size_t end = std::min(text.find_first_of(" _", begin), text.size());
        const std::string_view word = text.substr(begin, end - begin);
        const std::string_view before = text.substr(0, begin);
        const bool isDivisor = slugOf(std::exchange(previous, word)) == "per";
        if (!isDivisor && end == text.size() && isUnitAtEnd(word, before))
            return std::string(word);
        const bool isChannel = word.size() == 1 && std::string_view("abcABC").find(word[0]) != std::string_view::npos;
        if (!isDivisor && !isChannel && inner.empty() &&
            (isUnmistakable(word) || (word != "min" && word != "h" && fitsName(word, before))))
            inner = word;
        inner = isDivisor ? "" : inner;
        begin = end + 1;
    }
    return inner;
}

std::string unitAfterSlash(std::string_view text)
{
    const std::size_t slash = text.rfind('/');
    if (slash == std::string_view::npos)
        return {};
    const std::string_view name = trimmed(text.substr(0, slash));
    const std::string_view unit = trimmed(text.substr(slash + 1));
    static const QRegularExpression yield("perf|flop|ops|fps|frames|tokens|score|efficien");
    const bool isRatio = occursIn(yield, slugOf(name));
    return !isRatio && (fitsName(unit, name) || isUnmistakable(unit) || unit == "%") ? std::string(unit) : "";
}

std::string unitWithoutBrackets(std::string_view text)
{
    for (const std::string& unit : {unitAfterSlash(text), unitAmongWords(text)}) {
        if (!unit.empty())
            return unit;
    }
    return text.ends_with('%') || text.starts_with('%') ? "%" : "";
}

SplitHeading splitNormalHeading(std::string_view text, bool isWhole)
{
    const bool isSquare = text.ends_with(']');
    const std::size_t open =
        isSquare || text.ends_with(')') ? text.rfind(isSquare ? '[' : '(') : std::string_view::npos;
    if (open == std::string_view::npos)
        return {std::string(text), unitWithoutBrackets(text)};

    const std::string_view name = trimmed(text.substr(0, open));
    const std::string inside(trimmed(text.substr(open + 1, text.size() - open - 2)));
    const bool mayBePhase = inside == "A" || inside == "B" || inside == "C";
    if (isWhole && (mayBePhase || !parseLogUnit(inside))) {
        const std::string earlier = splitNormalHeading(name, false).unit;
        const bool isOtherQuantity = mayBePhase && !unitsNamedIn(name).empty() && !fitsName(inside, name);
        const bool isLabel = !isSquare || mayBePhase || inside.find_first_not_of("0123456789") == std::string::npos;
        if (isLabel && (!earlier.empty() || isOtherQuantity))
            return {std::string(text), earlier};
    }
    if (isSquare || parseLogUnit(inside))
        return {std::string(name), inside};
    return {std::string(text), {}};
}

} // namespace

SplitHeading splitHeading(std::string_view heading)
{
    const std::string normal = QString::fromUtf8(heading).normalized(QString::NormalizationForm_KC).toStdString();
    return splitNormalHeading(trimmed(normal), true);
}

} // namespace countertop
