#include "acquisition/sensors/GpuIdentity.h"

#include "acquisition/text/IdParts.h"

namespace countertop {

Counter GpuIdentity::counter(const std::string& id, const Phrase& name, Phrase description, Unit unit, Role role) const
{
    Phrase labelled = name;
    labelled.facts.insert(labelled.facts.begin(), label);
    return {CounterId("gpu/" + address + '/' + id),
            labelled,
            std::move(description),
            Phrase::tr("%1: %2").arg(label).arg(model),
            unit == Unit::Joule ? Kind::Amount : Kind::Level,
            unit,
            role};
}

Counter GpuIdentity::loadCounter(Phrase description) const
{
    return counter("load", Phrase::tr("%1 busy"), std::move(description), Unit::Percent, Role::GpuLoad);
}

Counter GpuIdentity::engineCounter(const std::string& engine, Phrase description) const
{
    return counter("engine/" + idPart(engine), Phrase::tr("%1 %2 engine").arg(engine), std::move(description),
                   Unit::Percent, Role::GpuPartLoad);
}

Counter GpuIdentity::throttleCounter(Reason reason) const
{
    const Phrase description = Phrase::tr("Whether the GPU is being slowed down for this reason.");
    switch (reason) {
    case Reason::Power:
        return counter("throttle/power", Phrase::tr("Power cap: %1"), description, Unit::Percent, Role::Throttle);
    case Reason::Current:
        return counter("throttle/current", Phrase::tr("Current: %1"), description, Unit::Percent, Role::Throttle);
    default:
        return counter("throttle/heat", Phrase::tr("Heat: %1"), description, Unit::Percent, Role::Throttle);
    }
}

Source GpuIdentity::loadProblem(Problem problem) const
{
    return {"gpu-" + address, Phrase::tr("%1 load").arg(label), Topic::GpuLoad, std::move(problem)};
}

Counter GpuIdentity::programCounter(const std::string& program, const std::string& id, const Phrase& name,
                                    Phrase description, Unit unit) const
{
    Counter one = counter("program/" + idPart(program) + '/' + id, name.arg(program), std::move(description), unit,
                          unit == Unit::Percent ? Role::GpuPartLoad : Role::None);
    one.group = Phrase::tr("%1 by program").arg(label);
    return one;
}

Counter GpuIdentity::programLoadCounter(const std::string& program) const
{
    return programCounter(program, "load", Phrase::tr("%2 on %1"),
                          Phrase::tr("The load on the busiest engine of the processes of this name."), Unit::Percent);
}

std::string gpuLabel(std::size_t number, std::size_t gpuCount)
{
    return gpuCount == 1 ? "GPU" : "GPU " + std::to_string(number);
}

} // namespace countertop
