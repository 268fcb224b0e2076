#include "acquisition/sources/cpu/netburst/Admission.h"

#include "acquisition/sources/cpu/netburst/EventParser.h"
#include "acquisition/sources/cpu/netburst/Partners.h"
#include "acquisition/text/Text.h"

#include <algorithm>

namespace countertop::netburst {
namespace {

std::optional<Problem> modelProblem(const EventSetup& setup, int model)
{
    if (setup.event->needsModel3 && model < 3) {
        return Problem{Phrase::tr("%1 needs model 3, 4 or 6, and this CPU is model %2.")
                           .arg(std::string(setup.event->name))
                           .arg(std::to_string(model)),
                       Phrase::tr("The nearest is perf/%1.").arg("instr_retired:NBOGUSNTAG:NBOGUSTAG")};
    }
    if (setup.has(Modifier::ExtendedCascade) && model < 2) {
        return Problem{Phrase::tr("The extended cascade needs model 2, 3, 4 or 6, and this CPU is model %1.")
                           .arg(std::to_string(model)),
                       Phrase::tr("Use :cascade.")};
    }
    return std::nullopt;
}

/// Narrows the capture to the thread of a chosen CPU.
std::optional<Problem> fitToThreads(EventSetup& setup, const Processor& processor)
{
    const std::optional<int> chosen = setup.number(Modifier::Cpu);
    std::vector<int> online;
    std::uint64_t threads = 0;
    for (const Core& core : processor.cores) {
        for (const LogicalCpu& cpu : core.cpus) {
            online.push_back(cpu.number);
            if (chosen.value_or(cpu.number) == cpu.number)
                threads |= (cpu.thread == 0 ? escr::thread0 : escr::thread1).all();
        }
    }
    const Core* core = chosen ? processor.coreOf(*chosen) : nullptr;
    if (chosen && core == nullptr) {
        return Problem{Phrase::tr("CPU %1 is not online.").arg(std::to_string(*chosen)),
                       Phrase::tr("Choose one of %1.").arg(facts::listOf(online))};
    }
    if (core != nullptr && core->cpus.size() > 1 && setup.event->isOfBothThreads) {
        return Problem{
            Phrase::tr("The hardware cannot tell which thread caused %1.").arg(std::string(setup.event->name)),
            Phrase::tr("Leave out \"%1\".").arg("cpu")};
    }
    if ((setup.capture & threads) == 0) {
        return Problem{Phrase::tr("%1 counts on a Hyper-Threading sibling that is not there.").arg(setup.id),
                       Phrase::tr("Use :u, :k or neither.")};
    }
    if (chosen && setup.has(Modifier::Msr))
        setup.capture &= threads;
    return std::nullopt;
}

std::optional<Problem> scopeProblem(const EventSetup& setup, const EventScope& scope, const Processor& processor)
{
    if (setup.has(Modifier::Msr)) {
        if (scope.type == EventScope::Type::Machine || setup.has(Modifier::Cpu))
            return std::nullopt;
        return Problem{Phrase::tr("With :msr the counters see the whole machine, and cannot follow a process."),
                       Phrase::tr("Leave out :msr, or else --pid or --scope command.")};
    }
    if (!processor.isHyperThreaded())
        return std::nullopt;
    if (setup.event->escrs.size() == 1) {
        return Problem{Phrase::tr("%1 has one ESCR, which perf would give to both Hyper-Threading siblings.")
                           .arg(std::string(setup.event->name)),
                       msrRemedy(setup)};
    }
    if (setup.event->isOfBothThreads && setup.capture != (escr::user | escr::kernel)) {
        return Problem{
            Phrase::tr("perf would count %1 by the mode of one Hyper-Threading sibling alone.").arg(setup.id),
            msrRemedy(setup)};
    }
    const bool followsProcess =
        setup.has(Modifier::Process) || (scope.type != EventScope::Type::Machine && !setup.has(Modifier::Cpu));
    if (followsProcess && setup.event->isOfBothThreads) {
        return Problem{
            Phrase::tr("The hardware cannot tell which thread caused %1.").arg(std::string(setup.event->name)),
            Phrase::tr("Count it for the whole machine, or turn Hyper-Threading off.")};
    }
    return std::nullopt;
}

std::optional<Problem> fitToMachine(EventSetup& setup, const EventScope& scope, const Processor& processor)
{
    if (auto problem = setup.obstacle())
        return problem;
    if (auto problem = modelProblem(setup, processor.model))
        return problem;
    if (auto problem = fitToThreads(setup, processor))
        return problem;
    return scopeProblem(setup, scope, processor);
}

std::optional<Problem> addIfItFits(std::vector<EventSetup>& setups, const EventSetup& setup, const PathCheck& checkPath)
{
    const auto path = checkPath(setup);
    if (const Problem* problem = std::get_if<Problem>(&path))
        return *problem;
    setups.push_back(setup);
    std::optional<Problem> conflict = findConflict(setups, std::get<BusyRegisters>(path));
    if (conflict)
        setups.pop_back();
    return conflict;
}

void refuseThoseWithoutPartners(Admission& admission)
{
    std::vector<EventSetup>& setups = admission.setups;
    for (auto setup = setups.begin(); setup != setups.end();) {
        if (const auto problem = missingPartner(*setup, setups)) {
            admission.refusals.push_back({setup->id, *problem});
            // An earlier one may have relied on it.
            setups.erase(setup);
            setup = setups.begin();
        } else {
            ++setup;
        }
    }
}

} // namespace

Admission admit(const Wishes& wishes, const Processor& processor, const PathCheck& checkPath)
{
    Admission admission;
    std::set<std::string> seen;
    for (const std::string& id : wishes.ids) {
        if (!seen.insert(id).second)
            continue;
        auto parsed = parseEvent(id);
        EventSetup* setup = std::get_if<EventSetup>(&parsed);
        std::optional<Problem> problem =
            setup != nullptr ? fitToMachine(*setup, wishes.scope, processor) : std::get<Problem>(parsed);
        if (setup != nullptr && !problem)
            problem = addIfItFits(admission.setups, *setup, checkPath);
        if (problem)
            admission.refusals.push_back({id, *problem});
    }
    refuseThoseWithoutPartners(admission);
    return admission;
}

} // namespace countertop::netburst
