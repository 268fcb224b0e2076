#include "acquisition/sources/cpu/netburst/Modifiers.h"

#include <algorithm>
#include <limits>

namespace countertop::netburst {
namespace {

/// Collects the rules, section by section.
class RuleList {
public:
    void beginSection(Phrase section) { m_section = std::move(section); }

    ModifierRule& flag(Modifier modifier, Named names, Phrase label, Phrase help)
    {
        return m_rules.emplace_back(
            ModifierRule{names, modifier, {std::string(names.name), m_section, std::move(label), std::move(help)}});
    }

    ModifierRule& msrFlag(Modifier modifier, Named names, Phrase label, Phrase help)
    {
        ModifierRule& rule = flag(modifier, names, std::move(label), std::move(help));
        rule.needsMsr = true;
        return rule;
    }

    ModifierRule& number(Modifier modifier, Named names, std::int64_t highest, Phrase label, Phrase help)
    {
        ModifierRule& rule = flag(modifier, names, std::move(label), std::move(help));
        rule.field.type = EventField::Type::Number;
        rule.field.highest = highest;
        return rule;
    }

    const std::vector<ModifierRule>& rules() const { return m_rules; }

private:
    Phrase m_section;
    std::vector<ModifierRule> m_rules;
};

void addTagRules(RuleList& list)
{
    list.beginSection(Phrase::tr("Tagging"));
    int tag = 0;
    for (const std::string_view name : {"TAG0", "TAG1", "TAG2", "TAG3"}) {
        list.flag(static_cast<Modifier>(static_cast<int>(Modifier::Tag0) + tag), {name},
                  Phrase::tr("Tag %1").arg(std::to_string(tag)),
                  Phrase::tr("Marks these micro-operations, so that execution_event:NBOGUS%1 counts those that retire.")
                      .arg(std::to_string(tag)));
        ++tag;
    }
}

void addCaptureRules(RuleList& list)
{
    list.beginSection(Phrase::tr("Capture"));
    const Phrase anyMode = Phrase::tr("With no mode chosen, all are counted.");
    list.flag(Modifier::User, {"u", "user"}, Phrase::tr("User mode"), anyMode);
    list.flag(Modifier::Kernel, {"k", "kernel"}, Phrase::tr("Kernel mode"), anyMode);
    const Phrase oneThread =
        Phrase::tr("On one Hyper-Threading sibling of each core. It needs direct register access.");
    list.msrFlag(Modifier::Thread0User, {"t0u"}, Phrase::tr("Thread 0, user mode"), oneThread);
    list.msrFlag(Modifier::Thread0Kernel, {"t0k"}, Phrase::tr("Thread 0, kernel mode"), oneThread);
    list.msrFlag(Modifier::Thread1User, {"t1u"}, Phrase::tr("Thread 1, user mode"), oneThread);
    list.msrFlag(Modifier::Thread1Kernel, {"t1k"}, Phrase::tr("Thread 1, kernel mode"), oneThread);
    list.number(Modifier::Cpu, {"cpu"}, 255, Phrase::tr("CPU"), Phrase::tr("Counts on this logical CPU alone."));
    ModifierRule& process = list.number(Modifier::Process, {"pid"}, std::numeric_limits<std::int32_t>::max(),
                                        Phrase::tr("Process"), Phrase::tr("Counts this process and its children."));
    process.field.type = EventField::Type::Process;
    process.lowest = 1;
}

void addFilterRules(RuleList& list)
{
    list.beginSection(Phrase::tr("Filter"));
    list.flag(Modifier::Compare, {"cmp", "compare"}, Phrase::tr("Compare"),
              Phrase::tr("Counts the clocks with more events than the threshold. The other filters turn it on."));
    list.number(Modifier::Threshold, {"thr", "threshold"}, 15, Phrase::tr("Threshold"),
                Phrase::tr("The number of events in one clock to compare with."));
    list.flag(Modifier::Complement, {"cmpl", "complement"}, Phrase::tr("Complement"),
              Phrase::tr("Counts the clocks with no more events than the threshold."));
    list.flag(Modifier::Edge, {"e", "edge"}, Phrase::tr("Edge"),
              Phrase::tr("Counts only the clocks at which the comparison becomes true."));
}

void addRegisterRules(RuleList& list)
{
    list.beginSection(Phrase::tr("Direct register access"));
    list.flag(Modifier::Msr, {"msr"}, Phrase::tr("Use /dev/cpu/N/msr"),
              Phrase::tr("Programs the registers without perf, for the whole machine. It needs root, and the rest of "
                         "this section needs it."));
    list.number(Modifier::Counter, {"counter"}, counterCount - 1, Phrase::tr("Counter"),
                Phrase::tr("The physical counter to use."))
        .needsMsr = true;
    ModifierRule& preset = list.number(Modifier::Preset, {"preset"}, counterRange - 1, Phrase::tr("Preset"),
                                       Phrase::tr("The value that the counter starts from. It overflows at 2^40."));
    preset.needsMsr = true;
    preset.lowest = -preset.field.highest;
    list.msrFlag(Modifier::Cascade, {"cascade"}, Phrase::tr("Cascade"),
                 Phrase::tr("Counts only while the overflow flag of this counter's partner is set."));
    list.msrFlag(Modifier::ExtendedCascade, {"cascade_ext"}, Phrase::tr("Extended cascade"),
                 Phrase::tr("A cascade from counter 16 or 17, on models 2, 3, 4 and 6."));
    list.msrFlag(Modifier::ShowOverflow, {"ovf", "overflow"}, Phrase::tr("Show the overflow flag"),
                 Phrase::tr("Gives the counter's overflow flag in place of its count."));
    list.msrFlag(Modifier::ForceOverflow, {"force_ovf"}, Phrase::tr("Force overflow"),
                 Phrase::tr("Sets the overflow flag at every count."));
    list.msrFlag(Modifier::SetOverflow, {"set_ovf"}, Phrase::tr("Start overflowed"),
                 Phrase::tr("Sets the overflow flag at the start."));
    list.msrFlag(Modifier::ClearOverflow, {"clear_ovf"}, Phrase::tr("Clear the overflow flag"),
                 Phrase::tr("Clears the overflow flag after each sample. Otherwise it stays set."));
    const Phrase neverArmed = Phrase::tr("Shown in the register, but never armed: nothing would handle the interrupt.");
    list.msrFlag(Modifier::InterruptThread0, {"pmi_t0"}, Phrase::tr("Interrupt thread 0"), neverArmed);
    list.msrFlag(Modifier::InterruptThread1, {"pmi_t1"}, Phrase::tr("Interrupt thread 1"), neverArmed);
}

} // namespace

bool ModifierRule::appliesTo(const Event& event) const
{
    if (modifier <= Modifier::Tag3)
        return event.setsTags == Tagging::Execution;
    if (modifier == Modifier::ExtendedCascade) {
        return std::ranges::any_of(
            event.counters(), [](int counter) { return tables().counters[counter].extendedCascadeSource.has_value(); });
    }
    return true;
}

const std::vector<ModifierRule>& modifierRules()
{
    static const std::vector<ModifierRule> rules = [] {
        RuleList list;
        addTagRules(list);
        addCaptureRules(list);
        addFilterRules(list);
        addRegisterRules(list);
        return list.rules();
    }();
    return rules;
}

} // namespace countertop::netburst
