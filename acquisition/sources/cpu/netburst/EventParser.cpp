#include "acquisition/sources/cpu/netburst/EventParser.h"

#include "acquisition/text/Spelling.h"
#include "acquisition/text/Text.h"

#include <algorithm>

namespace countertop::netburst {
namespace {

using Words = std::vector<std::string_view>;

/// The event's name, and then each mask or modifier.
Words wordsOf(std::string_view id)
{
    for (const std::string_view prefix : {"perf/", "netburst::", "netburst_p::"})
        id.remove_prefix(id.starts_with(prefix) ? prefix.size() : 0);
    Words words;
    for (const std::string_view part : facts::splitAt(id, ':')) {
        // libpfm4 takes a dot too, but "thr=1.5" is one bad number.
        const Words dotted = part.find('=') == std::string_view::npos ? facts::splitAt(part, '.') : Words{part};
        words.insert(words.end(), dotted.begin(), dotted.end());
    }
    return words;
}

template <typename Row>
std::vector<std::string> namesOf(const std::vector<Row>& rows)
{
    std::vector<std::string> names(rows.size());
    std::ranges::transform(rows, names.begin(), [](const Row& row) { return std::string(row.name); });
    return names;
}

Problem unknownWord(const Event& event, std::string_view word)
{
    std::vector<std::string> masks = namesOf(event.masks);
    if (event.countsTags == Tagging::Replay)
        std::ranges::move(namesOf(tables().replayMetrics), std::back_inserter(masks));
    std::vector<std::string> choices = masks;
    for (const ModifierRule& rule : modifierRules()) {
        for (const std::string_view name : {rule.name, rule.alias}) {
            if (!name.empty() && rule.appliesTo(event))
                choices.emplace_back(name);
        }
    }
    return {Phrase::tr("%1 has no mask or modifier \"%2\".").arg(std::string(event.name)).arg(std::string(word)),
            Phrase::tr("The nearest is %1. Its masks are %2.")
                .arg(nearestSpelling(word.substr(0, word.find('=')), choices, Likeness::OfAPart))
                .arg(facts::listOf(masks))};
}

std::optional<Problem> applyModifier(EventSetup& setup, const ModifierRule& rule, std::string_view word)
{
    const bool isFlag = rule.field.type == EventField::Type::Flag;
    const std::int64_t highest = isFlag ? 1 : rule.field.highest;
    const std::size_t equals = word.find('=');
    const std::string_view bare = isFlag ? "1" : "";
    const auto value = facts::parseInteger(equals == std::string_view::npos ? bare : word.substr(equals + 1));
    const std::int64_t nearest = std::clamp(value.value_or(1), rule.lowest, highest);
    if (value != nearest) {
        return Problem{Phrase::tr("\"%1\" needs a whole number from %2 to %3.")
                           .arg(std::string(word))
                           .arg(std::to_string(rule.lowest))
                           .arg(std::to_string(highest)),
                       Phrase::tr("The nearest is %1=%2.").arg(rule.field.key).arg(std::to_string(nearest))};
    }
    if (const auto [earlier, isFirst] = setup.modifiers.emplace(rule.modifier, nearest); earlier->second != nearest) {
        return Problem{Phrase::tr("%1 is given twice, with different values.").arg(rule.field.key),
                       Phrase::tr("Leave out \"%1\".").arg(std::string(word))};
    }
    return std::nullopt;
}

std::optional<Problem> applyWord(EventSetup& setup, std::string_view word)
{
    const Event& event = *setup.event;
    if (const MaskBit* mask = findNamed(event.masks, word)) {
        setup.mask |= BitField{mask->bit}.all();
        return std::nullopt;
    }
    if (const ReplayMetric* metric = findNamed(tables().replayMetrics, word);
        metric != nullptr && event.countsTags == Tagging::Replay) {
        if (setup.metric != nullptr && setup.metric != metric) {
            return Problem{Phrase::tr("Only one cause of replay can be counted at a time."),
                           Phrase::tr("Leave out \"%1\".").arg(std::string(word))};
        }
        setup.metric = metric;
        return std::nullopt;
    }
    const ModifierRule* rule = findNamed(modifierRules(), word.substr(0, word.find('=')));
    return rule != nullptr && rule->appliesTo(event) ? applyModifier(setup, *rule, word) : unknownWord(event, word);
}

std::optional<Problem> settleCapture(EventSetup& setup)
{
    std::optional<std::uint64_t> capture;
    for (const auto& [modifier, bits] : {std::pair{Modifier::User, escr::user},
                                         {Modifier::Kernel, escr::kernel},
                                         {Modifier::Thread0User, escr::thread0User.all()},
                                         {Modifier::Thread0Kernel, escr::thread0Kernel.all()},
                                         {Modifier::Thread1User, escr::thread1User.all()},
                                         {Modifier::Thread1Kernel, escr::thread1Kernel.all()}}) {
        if (const auto isOn = setup.number(modifier))
            capture = capture.value_or(0) | (*isOn != 0 ? bits : 0);
    }
    setup.capture = capture.value_or(setup.capture);
    if (setup.capture == 0)
        return Problem{Phrase::tr("%1 counts in no mode.").arg(setup.id), Phrase::tr("Use :u, :k or neither.")};
    if (setup.event->isOfBothThreads && escr::thread0.in(setup.capture) != escr::thread1.in(setup.capture)) {
        return Problem{
            Phrase::tr("The hardware cannot tell which thread caused %1.").arg(std::string(setup.event->name)),
            Phrase::tr("Use :u, :k or neither.")};
    }
    return std::nullopt;
}

void dropFlagsThatAreOff(EventSetup& setup)
{
    for (const ModifierRule& rule : modifierRules()) {
        if (rule.field.type == EventField::Type::Flag && setup.number(rule.modifier) == 0)
            setup.modifiers.erase(rule.modifier);
    }
}

std::optional<Problem> settleMask(EventSetup& setup)
{
    const std::vector<MaskBit>& masks = setup.event->masks;
    if (setup.mask == 0 && (masks.size() == 1 || setup.metric != nullptr))
        setup.mask = BitField{masks.front().bit}.all();
    if (setup.mask != 0)
        return std::nullopt;
    return Problem{Phrase::tr("%1 counts nothing without a mask.").arg(std::string(setup.event->name)),
                   Phrase::tr("Add one or more of %1, as in %2:%3.")
                       .arg(facts::listOf(namesOf(masks)))
                       .arg(setup.id)
                       .arg(std::string(masks.front().name))};
}

std::optional<Problem> checkCounter(const EventSetup& setup)
{
    if (setup.has(Modifier::Cascade) && setup.has(Modifier::ExtendedCascade))
        return Problem{Phrase::tr("A counter is cascaded from one source."),
                       Phrase::tr("Leave out \"%1\".").arg("cascade_ext")};

    std::vector<int> possible = setup.event->counters();
    if (setup.has(Modifier::ExtendedCascade))
        std::erase_if(possible, [](int counter) { return !tables().counters[counter].extendedCascadeSource; });
    const std::optional<int> chosen = setup.number(Modifier::Counter);
    if (!chosen && (setup.has(Modifier::Cascade) || setup.has(Modifier::ExtendedCascade))) {
        return Problem{Phrase::tr("A cascade needs a chosen counter, since that decides which other one starts it."),
                       Phrase::tr("Add one of %1, as in %2:counter=%3.")
                           .arg(facts::listOf(possible))
                           .arg(setup.id)
                           .arg(std::to_string(possible.back()))};
    }
    if (!chosen || std::ranges::count(possible, *chosen) > 0)
        return std::nullopt;
    const int nearest = std::ranges::min(possible, {}, [wanted = *chosen](int one) { return std::abs(one - wanted); });
    return Problem{Phrase::tr("Only counters %1 can count %2.").arg(facts::listOf(possible)).arg(setup.id),
                   Phrase::tr("The nearest is %1=%2.").arg("counter").arg(std::to_string(nearest))};
}

} // namespace

const Event* eventNamedBy(std::string_view id)
{
    return id.starts_with("perf/") ? findNamed(tables().events, wordsOf(id).front()) : nullptr;
}

bool asksForMsr(std::string_view id)
{
    // The first word is no flag: "perf/msr" may be the kernel's PMU of that name.
    const Words words = wordsOf(id);
    return id.starts_with("perf/") && std::any_of(words.begin() + 1, words.end(), [](std::string_view word) {
               return facts::equalsIgnoringCase(word, "msr") || facts::equalsIgnoringCase(word, "msr=1");
           });
}

std::variant<EventSetup, Problem> parseEvent(std::string_view id)
{
    const Words words = wordsOf(id);
    EventSetup setup{std::string(id), eventNamedBy(id)};
    if (setup.event == nullptr) {
        return Problem{Phrase::tr("The Pentium 4 has no event \"%1\".").arg(setup.id),
                       Phrase::tr("The nearest is perf/%1.")
                           .arg(nearestSpelling(words.front(), namesOf(tables().events), Likeness::OfAPart))};
    }
    for (const std::string_view word : std::span(words).subspan(1)) {
        if (auto problem = applyWord(setup, word))
            return *problem;
    }
    if (auto problem = settleCapture(setup))
        return *problem;
    dropFlagsThatAreOff(setup);
    if (auto problem = settleMask(setup))
        return *problem;
    if (auto problem = checkCounter(setup))
        return *problem;
    return setup;
}

} // namespace countertop::netburst
