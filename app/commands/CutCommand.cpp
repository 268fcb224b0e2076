#include "app/commands/Command.h"
#include "app/console/Console.h"
#include "app/options/ReviewOptions.h"
#include "models/base/TimeText.h"
#include "models/session/SessionLength.h"
#include "models/storage/SessionWriter.h"

namespace countertop {
namespace {

struct CutRequest {
    Q_DECLARE_TR_FUNCTIONS(countertop::CutRequest)

public:
    ReviewOptions review;
    OutputOptions output;

    int run() const
    {
        review.open([this](const Session& session, const Selection& counters, TimeRange range) {
            Session part = session;
            if (review.namesCounters()) {
                part.keepOnly(session.catalogue().withOperands(counters));
                part.setProcesses(nullptr);
            }
            SessionWriter::save(part, output.pathOtherThan(review.path()), output.overwrite(), part.catalogue().all(),
                                range);
            printMessage(tr("Saved %1 to %2.").arg(describeLength(session, range), output.path()));
        });
        return Success;
    }
};

} // namespace

Command addCutCommand(CLI::App& program)
{
    const auto request = std::make_shared<CutRequest>();
    CLI::App* parser = program.add_subcommand("cut", "Save a range of a session as a new session");
    request->review.addTo(*parser);
    request->output.addTo(*parser, "The session to write (.ctop)")->required();
    parser->footer("The session that is read stays as it is.\n\nExample:\n  countertop cut night.ctop --from 2h --to "
                   "2.5h -o spike.ctop");
    return {parser, Command::Needs::Console, [request](const QStringList&) { return request->run(); }};
}

} // namespace countertop
