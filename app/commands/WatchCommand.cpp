#include "acquisition/core/Roles.h"
#include "app/commands/Command.h"
#include "app/console/Console.h"
#include "app/console/Platform.h"
#include "app/options/MeasuringSetup.h"
#include "app/options/SamplingOptions.h"
#include "models/export/WatchLines.h"

#include <QEventLoop>
#include <QTimer>

namespace countertop {
namespace {

constexpr auto watchFooter =
    R"(A line holds the means of the interval that begins at its time, and a dash is a gap. In a
pipe the figures are plain numbers in base units, under one line of headings. It goes on
until the duration is over, all connected streams have ended, or Ctrl-C is pressed.

Examples:
  countertop watch --interval 1s
  countertop watch --counters 'power/*' --derive 'ipc={perf/instructions}/{perf/cycles}')";

struct WatchRequest {
    SamplingOptions sampling;
    TimeOption duration;
    const CLI::App* parser = nullptr;

    int run() const
    {
        const std::optional<Duration> length = duration.positiveValue();
        const Duration interval = sampling.interval();
        MeasuringSetup setup(sampling);
        Sampler& sampler = setup.sampler();
        const auto queue = std::make_shared<SampleQueue>();
        QEventLoop loop;
        const auto stop = [&] { sampler.detach(queue); };
        onStopSignal(loop, stop);
        const auto stopIfLinksAreOver = [&] {
            if (!sampling.sources.hasLocalMachine() && setup.links().areAllOver())
                stop();
        };
        QObject::connect(&setup.links(), &Links::stateChanged, &loop, stopIfLinksAreOver);

        sampler.attach(queue, length);
        const Timestamp start = queue->waitUntilOpen();
        Session session(*sampler.catalogue(), Anchor::at(start), start);
        WatchLines lines(session, columnsOf(session.catalogue(), setup.selection()), interval,
                         standardOutputIsTerminal() ? WatchLines::Style::Terminal : WatchLines::Style::Pipe);
        setup.links().release();
        stopIfLinksAreOver();

        QTimer fetchTimer;
        QObject::connect(&fetchTimer, &QTimer::timeout, &loop, &QEventLoop::quit);
        fetchTimer.start(std::chrono::ceil<std::chrono::milliseconds>(std::clamp<Duration>(interval, 50ms, 200ms)));
        // Printing may throw, which it must not do through the event loop.
        for (Batch batch; !batch.isLast;) {
            loop.exec();
            queue->take(batch);
            session.append(batch);
            if (const QString text = lines.take(batch.isLast); !text.isEmpty())
                printResult(text);
            session.forgetBeyond({.length = 10min});
        }
        return setup.reportGapsOfLinks() ? Failure : Success;
    }

    /// A column for each core or limit would be wider than any terminal, so they have to be named.
    Selection columnsOf(const Catalogue& catalogue, const Selection& selection) const
    {
        Selection columns = selection;
        std::erase_if(columns, [&](CounterIndex one) {
            return parser->count("--counters") == 0 && (isPerCoreRole(catalogue[one].role) || catalogue[one].limitOf);
        });
        return columns.empty() ? selection : columns;
    }
};

} // namespace

Command addWatchCommand(CLI::App& program)
{
    const auto request = std::make_shared<WatchRequest>();
    CLI::App* parser = program.add_subcommand("watch", "Print a line of live values for each interval");
    request->duration.addTo(*parser, "--duration", "Stop after this long, such as 10s or 2h");
    request->sampling.addTo(*parser);
    request->parser = parser;
    parser->footer(watchFooter);
    return {parser, Command::Needs::Console, [request](const QStringList&) { return request->run(); }};
}

} // namespace countertop
