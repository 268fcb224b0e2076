#include "app/commands/Command.h"
#include "app/console/Console.h"
#include "app/options/ReviewOptions.h"
#include "models/storage/PendingFile.h"
#include "ui/charts/ChartGrid.h"
#include "ui/timeline/PlotExport.h"

namespace countertop {
namespace {

struct PlotRequest {
    Q_DECLARE_TR_FUNCTIONS(countertop::PlotRequest)

public:
    ReviewOptions review;
    OutputOptions output;
    bool isDark = false;
    bool stacks = false;
    bool ranks = false;
    std::vector<std::string> morePaths;
    std::string by;

    int run() const
    {
        if (ranks || !morePaths.empty() || !by.empty())
            plotRanking();
        else
            plotTimeline();
        return Success;
    }

    void plotRanking() const
    {
        const OpenCandidates open = review.openCandidates(morePaths);
        const Ranking ranking(open.candidates, QString::fromStdString(by), open.ids);
        for (const std::string& path : morePaths)
            output.pathOtherThan(pathArgument(path));
        const Picture picture = pictureOf(ranking, isDark ? Theme::dark() : Theme::light());
        writeWholeFile(output.pathOtherThan(review.path()), picture.bytesFor(output.path()), output.overwrite());
        open.printCaveats();
        for (const QString& warning : firstWarningsOf(ranking.warnings()))
            printMessage(warning);
    }

    void plotTimeline() const
    {
        review.open([this](const Session& session, const Selection& counters, TimeRange range) {
            const bool isChosen = review.namesCounters();
            const Selection shown = isChosen ? counters : initiallyShown(session);
            const PlotPicture picture{review.title(),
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
    }
};

} // namespace

Command addPlotCommand(CLI::App& program)
{
    const auto request = std::make_shared<PlotRequest>();
    CLI::App* parser = program.add_subcommand("plot", "Draw a session as the window does, into a picture");
    request->review.addTo(*parser);
    parser->add_option("MORE", request->morePaths, "Further files, to rank them all")->type_name("");
    request->output.addTo(*parser, "The picture to write: .png, .svg or .pdf")->required();
    parser->add_flag("--stack", request->stacks, "Stack the parts of the power that are known to be apart");
    parser->add_flag("--ranking", request->ranks, "Draw the charts of its commands' or named ranges' ranking instead")
        ->excludes("--stack");
    parser->add_option("--by", request->by, "Rank by this counter, or by 'duration'. Default: energy")->type_name("ID");
    parser->add_flag("--dark", request->isDark, "Use the dark theme");
    parser->footer("It needs no display.\n\nExamples:\n  countertop plot build.ctop --from 5s --to 20s -o build.svg\n"
                   "  countertop plot sweep.ctop --ranking -o sweep.png");
    return {parser, Command::Needs::Fonts, [request](const QStringList&) { return request->run(); }};
}

} // namespace countertop
