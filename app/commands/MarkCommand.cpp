#include "acquisition/stream/StreamFormat.h"
#include "app/commands/Command.h"
#include "app/console/Console.h"
#include "models/base/Error.h"
#include "models/base/System.h"
#include "models/base/TextTable.h"
#include "models/live/MarkInbox.h"

#include <QCoreApplication>

namespace countertop {
namespace {

constexpr auto markFooter = R"(It reaches all of this user's recordings, whether by 'countertop record' or in a window.

Examples:
  countertop mark 'cache is warm'
  countertop mark --begin link; make link; countertop mark --end link)";

struct MarkCall {
    Q_DECLARE_TR_FUNCTIONS(countertop::MarkCall)

public:
    std::string text;
    bool begins = false;
    bool ends = false;

    int run() const
    {
        using enum MarkRequest::Action;
        const MarkRequest::Action edge = begins ? Begin : End;
        const MarkRequest request{begins || ends ? edge : Mark, QString::fromStdString(text), BootClock::now()};
        if (request.text.trimmed().isEmpty() && !(ends && text.empty()))
            throw UsageError(tr("The marker has no text; give one, as in: countertop mark 'cache is warm'"));
        if (text.size() > longestMarker)
            throw UsageError(tr("The text is over 4,000 bytes long; give a shorter one."));

        switch (MarkInbox::send(request)) {
        case MarkOutcome::NoRecording:
            throw Error(tr("No recording of this user is running (none listens in %1); start one with 'countertop "
                           "record', or open the window.")
                            .arg(runtimeFolder()));
        case MarkOutcome::NoAnswer:
            throw Error(tr("The recording does not answer; check that it has not been stopped with Ctrl-Z."));
        case MarkOutcome::NotBegun:
            throw Error(text.empty() ? tr("No range is open; begin one with 'countertop mark --begin NAME'.")
                                     : tr("No range '%1' is open; begin it with 'countertop mark --begin'.")
                                           .arg(printable(request.text)));
        case MarkOutcome::InLiveViewOnly:
            printMessage(tr("The window is not recording, so this is on its live timeline only."));
            break;
        case MarkOutcome::Recorded:
            break;
        }
        return Success;
    }
};

} // namespace

Command addMarkCommand(CLI::App& program)
{
    const auto call = std::make_shared<MarkCall>();
    CLI::App* parser = program.add_subcommand("mark", "Drop a marker or a named range into the running recording");
    parser->add_option("TEXT", call->text, "What the marker says, or the range's name")->type_name("");
    CLI::Option* begin = parser->add_flag("--begin", call->begins, "Begin a range called TEXT");
    parser->add_flag("--end", call->ends, "End the range called TEXT, or without TEXT the latest")->excludes(begin);
    parser->footer(markFooter);
    return {parser, Command::Needs::Console, [call](const QStringList&) { return call->run(); }};
}

} // namespace countertop
