#include "models/derived/DerivedDefinition.h"

#include "acquisition/core/CounterPatterns.h"
#include "models/derived/Formula.h"

#include <QRegularExpression>

namespace countertop {
namespace {

void checkDerivedId(const Catalogue& catalogue, const std::string& id)
{
    constexpr std::size_t longestId = 200;
    const QString typed = QString::fromStdString(id);
    static const QRegularExpression reserved(R"([{},*?@\\\p{Cc}])");
    if (id.empty() || id.size() > longestId || typed.contains(reserved))
        throw UsageError(Formula::tr("'%1' cannot name a derived counter; use up to %2 characters, and none of "
                                     "{ } , * ? @ \\.")
                             .arg(typed.left(longestId), QString::number(longestId)));
    if (const auto known = catalogue.find(CounterId(id)); known && !catalogue[*known].derivation)
        throw UsageError(Formula::tr("%1 is a measured counter; give the derived one another name.").arg(typed));
}

Phrase usersOwnWords(const std::string& text)
{
    return {"%1", {text}};
}

} // namespace

DerivedDefinition parseDerivedDefinition(std::string_view text)
{
    static const QRegularExpression shape(R"(^\s*([^=\[{]*?)\s*(?:\[\s*([^\]]*?)\s*\])?\s*=\s*(.*?)\s*$)",
                                          QRegularExpression::DotMatchesEverythingOption);
    const QString typed = QString::fromUtf8(text);
    const QRegularExpressionMatch parts = shape.match(typed.left(2 * longestExpression));
    if (parts.captured(1).isEmpty())
        throw UsageError(Formula::tr("'%1' has no name; write it like 'ipc={perf/instructions}/{perf/cycles}'.")
                             .arg(typed.left(longestExpression)));
    return {parts.captured(1).toStdString(), parts.captured(3).toStdString(), parts.captured(2).toStdString()};
}

std::vector<std::string> idsNamedBy(const DerivedDefinition& definition)
{
    static const QRegularExpression braced(R"(\{([^{}]*)\})");
    std::vector<std::string> ids;
    for (const QRegularExpressionMatch& match : braced.globalMatch(QString::fromStdString(definition.expression)))
        ids.push_back(match.captured(1).trimmed().toStdString());
    return ids;
}

Counter describeDerived(const Catalogue& catalogue, const DerivedDefinition& wanted,
                        std::span<const DerivedDefinition> others)
{
    checkDerivedId(catalogue, wanted.id);
    const Formula formula(catalogue, wanted, others);
    const Measure& measure = formula.measure();
    Derivation derivation{wanted.expression, measure, {}};
    for (const CounterIndex operand : formula.operands())
        derivation.operands.push_back(catalogue[operand].id);

    // A ratio adds up to nothing, even if it is in watts.
    const bool addsUp = !formula.isRatio() && measure.rest.empty();
    const bool isPlainLevel = measure.rest.empty() && !measure.perSecond && measure.unit != Unit::Watt;
    Counter counter{.id = CounterId(wanted.id),
                    .name = usersOwnWords(wanted.name.empty() ? wanted.id : wanted.name),
                    .description = usersOwnWords(wanted.description),
                    .group = Phrase::tr("Derived"),
                    .kind = addsUp && measure.perSecond ? Kind::Amount : Kind::Level,
                    .unit = addsUp || isPlainLevel ? measure.unit : Unit::Ratio,
                    .source = "derived",
                    .derivation = std::move(derivation)};
    for (const CounterIndex operand : formula.operands()) {
        if (catalogue[operand].caveat)
            counter.caveat = catalogue[operand].caveat;
    }
    return counter;
}

std::vector<Counter> describeComputable(const Catalogue& catalogue, std::span<const DerivedDefinition> definitions)
{
    std::vector<Counter> counters;
    std::vector<DerivedDefinition> accepted;
    const auto tryToAccept = [&](const DerivedDefinition& definition) {
        // What the catalogue has under an id that is being defined is out of date.
        const auto isPending = [&](const std::string& id) {
            return std::ranges::count(definitions, id, &DerivedDefinition::id) > 0 &&
                   std::ranges::count(accepted, id, &DerivedDefinition::id) == 0;
        };
        if (!isPending(definition.id) || std::ranges::any_of(idsNamedBy(definition), isPending))
            return;
        if (!definition.needs.empty() && matchPatterns(catalogue, {&definition.needs, 1}).counters.empty())
            return;
        try {
            counters.push_back(describeDerived(catalogue, definition, accepted));
            accepted.push_back(definition);
        } catch (const UsageError&) { // NOLINT(bugprone-empty-catch): it is left out
        }
    };
    // Each round may make more of them possible.
    for (std::size_t before = definitions.size() + 1; std::exchange(before, accepted.size()) != accepted.size();)
        std::ranges::for_each(definitions, tryToAccept);
    return counters;
}

DerivedDefinition definitionOf(const Counter& derived)
{
    return {derived.id.text(), derived.derivation ? derived.derivation->expression : std::string(),
            symbol(derived.plotted()), derived.name.english(), derived.description.english()};
}

} // namespace countertop
