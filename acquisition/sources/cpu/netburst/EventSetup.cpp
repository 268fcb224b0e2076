#include "acquisition/sources/cpu/netburst/EventSetup.h"

#include <algorithm>

namespace countertop::netburst {
namespace {

constexpr std::string_view family = "perf/";

const ModifierRule* firstThatNeedsMsr(const EventSetup& setup)
{
    const std::vector<ModifierRule>& rules = modifierRules();
    const auto found = std::ranges::find_if(
        rules, [&](const ModifierRule& rule) { return rule.needsMsr && setup.has(rule.modifier); });
    return found == rules.end() ? nullptr : &*found;
}

/// The part of an id that Linux would refuse or silently drop.
std::optional<std::string_view> partBeyondPerf(const EventSetup& setup)
{
    if (!setup.event->perfIndex || setup.event->perfMasks == 0)
        return setup.event->name;
    for (const MaskBit& mask : setup.event->masks) {
        if (BitField{mask.bit}.in(setup.mask & ~setup.event->perfMasks) != 0)
            return mask.name;
    }
    if (setup.metric != nullptr && setup.metric->companionEscr != nullptr)
        return setup.metric->name;
    const ModifierRule* rule = firstThatNeedsMsr(setup);
    return rule != nullptr ? std::optional(rule->name) : std::nullopt;
}

std::uint64_t bitsFor(const std::vector<int>& counters)
{
    std::uint64_t bits = 0;
    for (const int counter : counters)
        bits |= BitField{counter}.all();
    return bits;
}

} // namespace

std::optional<int> EventSetup::number(Modifier modifier) const
{
    const auto found = modifiers.find(modifier);
    return found == modifiers.end() ? std::nullopt : std::optional(static_cast<int>(found->second));
}

std::uint64_t EventSetup::tags() const
{
    std::uint64_t bits = 0;
    for (const Modifier tag : {Modifier::Tag3, Modifier::Tag2, Modifier::Tag1, Modifier::Tag0})
        bits = bits << 1U | (has(tag) ? 1U : 0U);
    return bits;
}

std::uint64_t EventSetup::escrValue() const
{
    return capture | (tags() != 0 ? escr::tagEnable.all() : 0) | escr::tagValue.with(tags()) |
           escr::eventMask.with(mask) | escr::eventSelect.with(event->eventSelect);
}

std::uint64_t EventSetup::cccrValue() const
{
    // For four bus events the manual's select leads to another ESCR than the one it names, and so to another's event.
    const std::uint64_t select = has(Modifier::Msr) ? event->escrs.front()->select : event->documentedEscrSelect;
    const int threshold = number(Modifier::Threshold).value_or(0);
    std::uint64_t value = cccr::escrSelect.with(select) | cccr::activeThread.all() | cccr::threshold.with(threshold);

    const auto setIf = [&](Modifier modifier, std::uint64_t bits) { value |= has(modifier) ? bits : 0; };
    value |= threshold > 0 ? cccr::compare.all() : 0;
    setIf(Modifier::Compare, cccr::compare.all());
    setIf(Modifier::Complement, cccr::complement.all() | cccr::compare.all());
    setIf(Modifier::Edge, cccr::edge.all() | cccr::compare.all());
    setIf(Modifier::ForceOverflow, cccr::forceOverflow.all());
    setIf(Modifier::SetOverflow, cccr::overflow.all());
    setIf(Modifier::InterruptThread0, cccr::interruptThread0.all());
    setIf(Modifier::InterruptThread1, cccr::interruptThread1.all());
    setIf(Modifier::Cascade, cccr::cascade.all());
    setIf(Modifier::ExtendedCascade, cccr::extendedCascade.all());
    // Enabled, a cascaded counter would not wait for its source.
    return (value & cccr::armed) != 0 ? value : value | cccr::enable.all();
}

std::uint64_t EventSetup::preset() const
{
    return has(Modifier::Preset) ? static_cast<std::uint64_t>(modifiers.at(Modifier::Preset)) % counterRange : 0;
}

std::optional<std::uint64_t> EventSetup::perfConfig() const
{
    if (!event->perfIndex || firstThatNeedsMsr(*this) != nullptr)
        return std::nullopt;
    // The kernel takes the modes from exclude_user and exclude_kernel, and wants its own number for the event.
    const std::uint64_t upper = (escrValue() & ~escr::eventSelect.all()) | escr::user | escr::kernel |
                                escr::eventSelect.with(*event->perfIndex);
    return upper << 32U | cccrValue() | (metric != nullptr ? metric->perfMetric : 0);
}

std::optional<int> EventSetup::cascadeSource() const
{
    const std::optional<int> own = number(Modifier::Counter);
    if (own && has(Modifier::Cascade))
        return tables().counters[*own].cascadeSource;
    return own && has(Modifier::ExtendedCascade) ? tables().counters[*own].extendedCascadeSource : std::nullopt;
}

bool EventSetup::countsLike(const EventSetup& other) const
{
    const auto essence = [](const EventSetup& one) {
        return std::tuple(one.event, one.escrValue(), one.cccrValue(), one.preset(), one.metric,
                          one.number(Modifier::Counter), one.number(Modifier::Cpu), one.number(Modifier::Process),
                          one.has(Modifier::ClearOverflow));
    };
    return essence(*this) == essence(other);
}

bool EventSetup::countsTagsOf(const EventSetup& other) const
{
    if (event->countsTags == Tagging::None || event->countsTags != other.event->setsTags)
        return false;
    // The mask has the four tags twice: for the real path, and for mispredicted ones.
    return event->countsTags == Tagging::FrontEnd || ((mask | mask >> 4U) & other.tags()) != 0;
}

std::optional<Problem> EventSetup::obstacle() const
{
    if (has(Modifier::InterruptThread0) || has(Modifier::InterruptThread1)) {
        return Problem{Phrase::tr("The overflow interrupt is never armed: it would be an NMI that nothing handles."),
                       Phrase::tr("Leave out :pmi_t0 and :pmi_t1. With :msr:ovf you see the overflow flag.")};
    }
    if (event->countsTags == Tagging::Replay && metric == nullptr) {
        return Problem{Phrase::tr("%1 counts nothing without a cause of replay.").arg(id),
                       Phrase::tr("Add one, as in %1:%2.").arg(id).arg(std::string(tables().replayMetrics[0].name))};
    }
    if (has(Modifier::Msr) && has(Modifier::Process)) {
        return Problem{Phrase::tr("With :msr the counters see the whole machine, and cannot follow a process."),
                       Phrase::tr("Leave out :msr or :pid.")};
    }
    if (const auto part = partBeyondPerf(*this); part && !has(Modifier::Msr))
        return Problem{Phrase::tr("Linux's perf cannot do \"%1\" on this CPU.").arg(std::string(*part)),
                       msrRemedy(*this)};
    return std::nullopt;
}

Counter EventSetup::counter() const
{
    Counter made = counterFor(*event);
    made.id = CounterId(id);
    const std::string spelling = id.substr(family.size());
    if (has(Modifier::ShowOverflow)) {
        made.name = Phrase::tr("Overflow of %1").arg(spelling);
        made.description = Phrase::tr("Whether the counter's overflow flag was set at the end of the interval.");
        made.kind = Kind::Level;
        made.unit = Unit::Percent;
        made.role = Role::State;
        made.slotPool.clear();
        made.slotNeed.reset();
        return made;
    }
    made.name = Phrase{"%1", {spelling}};
    if (has(Modifier::Msr)) {
        const std::optional<int> chosen = number(Modifier::Counter);
        made.description = Phrase::tr("%1 It is read from the registers, which see every process.")
                               .arg(std::string(event->description));
        made.slotPool = "netburst-msr";
        made.slotNeed = SlotNeed{counterCount, bitsFor(chosen ? std::vector{*chosen} : event->counters())};
    }
    return made;
}

Counter counterFor(const Event& event)
{
    Counter made{.id = CounterId(std::string(family).append(event.name)),
                 .name = Phrase{"%1", {std::string(event.name)}},
                 .description = Phrase{std::string(event.description)},
                 .group = Phrase::tr("Pentium 4 events"),
                 .kind = Kind::Amount,
                 .role = Role::CpuEvent,
                 .source = "netburst",
                 .isWished = true};
    // Linux gives each thread half of the counters, even without Hyper-Threading.
    if (!event.perfCounters.empty()) {
        made.slotPool = "netburst";
        made.slotNeed = SlotNeed{counterCount / 2, bitsFor(event.perfCounters)};
    }
    return made;
}

Phrase msrRemedy(const EventSetup& setup)
{
    return Phrase::tr("Use %1:msr, which programs the registers directly and needs root.").arg(setup.id);
}

} // namespace countertop::netburst
