#include "app/options/StacksFlag.h"

#include "models/base/Error.h"

#include <CLI/CLI.hpp>

namespace countertop {

void StacksFlag::addTo(CLI::App& parser)
{
    parser.add_flag("--stacks", m_isGiven,
                    "Sample the stacks of the command or of --pid, to tell which functions\nspend the joules");
}

std::optional<StackTarget> StacksFlag::target(const SamplingOptions& sampling, bool hasCommand) const
{
    if (!m_isGiven)
        return std::nullopt;
    if (!sampling.sources.hasLocalMachine())
        throw UsageError(tr("Stacks are sampled only on this machine, which is not being read. Add --local, or give a "
                            "script that meters it with --meter."));
    if (sampling.namesProcess())
        return StackTarget{StackTarget::Type::Running, sampling.process()};
    if (!hasCommand)
        throw UsageError(tr("--stacks needs a program; put a command after --, or give --pid."));
    return StackTarget{StackTarget::Type::NextPrograms, static_cast<ProcessId>(QCoreApplication::applicationPid())};
}

} // namespace countertop
