#include "app/Command.h"
#include "app/Console.h"
#include "app/Options.h"
#include "models/file/SessionWriter.h"
#include "models/text/TimeText.h"

namespace countertop {
namespace {

struct ImportRequest {
    Q_DECLARE_TR_FUNCTIONS(countertop::ImportRequest)

public:
    std::string log;
    OutputOptions output;

    int run() const
    {
        const QString path = pathArgument(log);
        const SavedSession saved = openSession(path);
        SessionWriter::save(saved.session, output.pathOtherThan(path), output.overwrite(),
                            saved.session.catalogue().all());
        printCaveats(saved);
        printMessage(tr("Imported %1 to %2.").arg(formatLength(saved.session.range().length()), output.path()));
        return Success;
    }
};

} // namespace

Command addImportCommand(CLI::App& program)
{
    const auto request = std::make_shared<ImportRequest>();
    CLI::App* parser =
        program.add_subcommand("import", "Turn a saved stream into a session, which is smaller and opens at once");
    parser->add_option("LOG", request->log, "A saved stream (.jsonl)")->type_name("")->required();
    request->output.addTo(*parser, "The session to write (.ctop)")->required();
    return {parser, Command::Needs::Console, [request](const QStringList&) { return request->run(); }};
}

} // namespace countertop
