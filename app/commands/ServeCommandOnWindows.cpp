#include "app/commands/Command.h"
#include "models/base/Error.h"

namespace countertop {

Command addServeCommand(CLI::App& program)
{
    // Without a group, the help leaves it out.
    CLI::App* parser = program.add_subcommand("serve")->group("")->allow_extras();
    parser->set_help_flag();
    return {parser, Command::Needs::Console, [](const QStringList&) -> int {
                throw UsageError("serve is only on Linux, where it can serve this PC too: countertop serve --connect "
                                 "'ssh PC countertop-agent'");
            }};
}

} // namespace countertop
