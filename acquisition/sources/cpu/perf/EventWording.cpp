#include "acquisition/sources/cpu/perf/EventWording.h"

namespace countertop {

Counter describedAsSpelled(const PerfEvent& event)
{
    Counter counter = event.counter;
    Phrase& name = counter.name;
    const EventSpelling& spelling = event.spelling;
    if (spelling.cpu)
        name = Phrase::tr("%1 on CPU %2").arg(name.english()).arg(std::to_string(*spelling.cpu));
    if (spelling.process)
        name =
            Phrase::tr("%1 of process %2").arg(name.english()).arg(std::to_string(static_cast<int>(*spelling.process)));
    if (spelling.isUserOnly())
        name = Phrase::tr("%1 (user mode)").arg(name.english());
    if (spelling.isKernelOnly())
        name = Phrase::tr("%1 (kernel mode)").arg(name.english());
    return counter;
}

void sayWhoseEvents(Counter& counter, const EventScope& scope)
{
    counter.isOfProcess = scope.type != EventScope::Type::Machine;
    Phrase& description = counter.description;
    switch (scope.type) {
    case EventScope::Type::Machine:
        description = Phrase::tr("%1 Its PMU counts for the whole machine.").arg(description.english());
        break;
    case EventScope::Type::Process:
        description = Phrase::tr("%1 Counted for process %2 and its descendants.")
                          .arg(description.english())
                          .arg(std::to_string(static_cast<int>(scope.process)));
        break;
    case EventScope::Type::NextCommand:
        description = Phrase::tr("%1 Counted for the command and its descendants.").arg(description.english());
        break;
    }
}

void sayKernelIsLeftOut(Counter& counter)
{
    counter.caveat = Phrase::tr("User mode only: kernel.perf_event_paranoid closes the kernel to this user.");
    counter.name = Phrase::tr("%1 (user mode only)").arg(counter.name.english());
    counter.description = Phrase::tr("%1 User mode only: kernel.perf_event_paranoid closes the kernel to this user.")
                              .arg(counter.description.english());
}

} // namespace countertop
