#include "app/commands/Command.h"
#include "app/console/Console.h"
#include "app/options/ReviewOptions.h"
#include "app/options/WeightOption.h"
#include "models/base/Error.h"
#include "models/base/Wording.h"
#include "models/compare/Rivals.h"
#include "models/storage/PendingFile.h"
#include "ui/charts/ChartGrid.h"
#include "ui/charts/FlameChart.h"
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
    bool isLogarithmic = false;
    bool ranks = false;
    bool drawsFlames = false;
    bool isBottomUp = false;
    WeightOption weight;
    std::vector<std::string> morePaths;
    std::string by;

    int run() const
    {
        if (drawsFlames)
            plotFlames();
        else if (ranks || !morePaths.empty() || !by.empty())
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

    void plotFlames() const
    {
        if (!morePaths.empty()) {
            plotFlameDifference();
            return;
        }
        const std::optional<StackWeight> wanted = weight.value();
        review.open([&](const Session& session, const Selection& /*counters*/, TimeRange range) {
            const auto shares = std::make_shared<const FunctionShares>(FunctionShares::of(session, range));
            const StackWeight chosen = shares->checked(wanted);
            const auto direction = isBottomUp ? FlameGraph::Direction::BottomUp : FlameGraph::Direction::TopDown;
            saveFlames(std::make_shared<const FlameGraph>(shares, chosen, direction), review.title(),
                       session.catalogue(), shares->doubts(chosen));
        });
    }

    void plotFlameDifference() const
    {
        const OpenCandidates open = review.openCandidates(morePaths);
        if (open.candidates.size() != 2 || weight.value() || isBottomUp)
            throw UsageError(tr("A flame graph of a change takes two files with one command each, and neither --weight "
                                "nor --bottom-up."));
        output.pathOtherThan(pathArgument(morePaths.front()));
        const Comparison comparison = compareAmongRivals(open.candidates.front(), open.candidates.back(), open.ids);
        if (!comparison.functions())
            throw Error(tr("Not both files have sampled stacks; record them with --stacks."));
        const Candidate& labelled = comparison.a().session->catalogue().isSimulated() ? comparison.a() : comparison.b();
        saveFlames(std::make_shared<const FlameGraph>(comparison.functions()),
                   tr("%1 against %2").arg(comparison.b().label, comparison.a().label), labelled.session->catalogue(),
                   firstWarningsOf(comparison.warnings()));
        open.printCaveats();
    }

    void saveFlames(const std::shared_ptr<const FlameGraph>& graph, const QString& title, const Catalogue& catalogue,
                    const QStringList& doubts) const
    {
        const Picture picture = pictureOf(graph, isDark ? Theme::dark() : Theme::light(),
                                          catalogue.isSimulated() ? title + " (simulated)" : title, describe(catalogue),
                                          QStringList{graph->caption()} + doubts);
        writeWholeFile(output.pathOtherThan(review.path()), picture.bytesFor(output.path()), output.overwrite());
    }

    void plotTimeline() const
    {
        review.open([this](const Session& session, const Selection& counters, TimeRange range) {
            const bool isChosen = review.namesCounters();
            const Selection shown = isChosen ? counters : initiallyShown(session);
            PlotPicture picture{review.title(),
                                planPlots(session, shown, isChosen ? MissingPlots::Omit : MissingPlots::Explain,
                                          stacks ? PowerParts::Stacked : PowerParts::Lines),
                                range, isDark ? Theme::dark() : Theme::light()};
            if (isLogarithmic)
                makeLogarithmic(picture.plots);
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
    parser->add_option("MORE", request->morePaths, "Further files, to rank them all; with --flame, one to compare with")
        ->type_name("");
    request->output.addTo(*parser, "The picture to write: .png, .svg or .pdf")->required();
    parser->add_flag("--stack", request->stacks, "Stack the parts of the power that are known to be apart");
    parser->add_flag("--ranking", request->ranks, "Draw the charts of its commands' or named ranges' ranking instead")
        ->excludes("--stack");
    parser->add_option("--by", request->by, "Rank by this counter, or by 'duration'. Default: energy")->type_name("ID");
    CLI::Option* flame = parser->add_flag("--flame", request->drawsFlames, "Draw the flame graph of its stacks instead")
                             ->excludes("--stack", "--ranking", "--by");
    request->weight.addTo(*parser)->needs(flame);
    parser
        ->add_flag("--bottom-up", request->isBottomUp, "Begin that with the running functions, and their callers below")
        ->needs(flame);
    parser->add_flag("--log", request->isLogarithmic, "Give the curves logarithmic axes")
        ->excludes("--ranking", "--flame");
    parser->add_flag("--dark", request->isDark, "Use the dark theme");
    parser->footer("It needs no display.\n\nExamples:\n  countertop plot build.ctop --from 5s --to 20s -o build.svg\n"
                   "  countertop plot sweep.ctop --ranking -o sweep.png\n"
                   "  countertop plot encode.ctop --flame -o flame.svg");
    return {parser, Command::Needs::Fonts, [request](const QStringList&) { return request->run(); }};
}

} // namespace countertop
