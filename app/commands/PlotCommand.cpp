#include "app/commands/Command.h"
#include "app/console/Console.h"
#include "app/options/ReviewOptions.h"
#include "ui/timeline/PlotExport.h"

#include <QFileInfo>

namespace countertop {
namespace {

struct PlotRequest {
    Q_DECLARE_TR_FUNCTIONS(countertop::PlotRequest)

public:
    ReviewOptions review;
    OutputOptions output;
    bool isDark = false;
    bool stacks = false;

    int run() const
    {
        review.open([this](const Session& session, const Selection& counters, TimeRange range) {
            const bool isChosen = review.namesCounters();
            const Selection shown = isChosen ? counters : initiallyShown(session);
            const PlotPicture picture{QFileInfo(review.path()).fileName(),
                                      planPlots(session, shown, isChosen ? MissingPlots::Omit : MissingPlots::Explain,
                                                stacks ? PowerParts::Stacked : PowerParts::Lines),
                                      range, isDark ? Theme::dark() : Theme::light()};
            SeriesColours colours;
            exportPlots(session, picture, colours, output.pathOtherThan(review.path()), output.overwrite());
            if (shown.size() < counters.size())
                printMessage(tr("The picture shows %1 of %2 counters; choose others with --counters.")
                                 .arg(shown.size())
                                 .arg(counters.size()));
        });
        return Success;
    }
};

} // namespace

Command addPlotCommand(CLI::App& program)
{
    const auto request = std::make_shared<PlotRequest>();
    CLI::App* parser = program.add_subcommand("plot", "Draw a session as the window does, into a picture");
    request->review.addTo(*parser);
    request->output.addTo(*parser, "The picture to write: .png, .svg or .pdf")->required();
    parser->add_flag("--stack", request->stacks, "Stack the parts of the power that are known to be apart");
    parser->add_flag("--dark", request->isDark, "Use the dark theme");
    parser->footer("It needs no display.\n\nExample:\n  countertop plot build.ctop --from 5s --to 20s -o build.svg");
    return {parser, Command::Needs::Fonts, [request](const QStringList&) { return request->run(); }};
}

} // namespace countertop
