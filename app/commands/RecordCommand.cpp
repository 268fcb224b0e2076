#include "acquisition/sensors/GpuWakefulness.h"
#include "acquisition/sources/cpu/stacks/StackSampler.h"
#include "app/commands/Command.h"
#include "app/console/Console.h"
#include "app/console/Platform.h"
#include "app/options/AnonymousFlag.h"
#include "app/options/MeasuringSetup.h"
#include "app/options/ProcessFlags.h"
#include "app/options/SamplingOptions.h"
#include "app/options/SpanOptions.h"
#include "app/options/StacksFlag.h"
#include "app/options/ThresholdOptions.h"
#include "models/analysis/SpanShares.h"
#include "models/base/Error.h"
#include "models/base/Quantity.h"
#include "models/base/TextTable.h"
#include "models/base/TimeText.h"
#include "models/base/Wording.h"
#include "models/live/ChildCommand.h"
#include "models/live/MarkInbox.h"
#include "models/live/Recorder.h"
#include "models/live/ThresholdMonitor.h"
#include "models/session/Annotations.h"
#include "models/session/Ending.h"

#include <QEventLoop>
#include <QTimer>

#include <cstdio>

namespace countertop {
namespace {

constexpr auto recordFooter =
    R"(It records until the duration is over, COMMAND or all connected streams have ended, or
Ctrl-C is pressed, and then exits with COMMAND's status if there is one. A sample is safe
from a crash within a second after its interval has ended.

Examples:
  countertop record -o idle.ctop --duration 30s
  countertop record -o build.ctop --counters 'power/*,cpu/load' -- make -j8)";

// Each new line costs as much as a tick, and wakes the terminal and the GPU of the machine that is being measured.
constexpr auto progressPeriod = 5s;

/// Waits for a recording, and for the command that it accompanies, to end.
class RecordingRun {
    Q_DECLARE_TR_FUNCTIONS(countertop::RecordingRun)

public:
    /// It stops when all `links` have ended, unless it `outlastsLinks`.
    RecordingRun(Links& links, bool outlastsLinks)
        : m_links(links)
        , m_outlastsLinks(outlastsLinks)
    {
        onStopSignal(m_loop, [this] { interrupt(); });
    }

    /// Before run(). If any of them starts a recording, it waits for that.
    void watch(Sampler& sampler, const std::vector<Threshold>& thresholds)
    {
        if (thresholds.empty())
            return;
        m_thresholdMonitor = std::make_unique<ThresholdMonitor>(sampler, thresholds);
        if (const auto starter = std::ranges::find(thresholds, true, &Threshold::startsRecording);
            starter != thresholds.end())
            m_leadWhileWaiting = starter->lead;
        QObject::connect(m_thresholdMonitor.get(), &ThresholdMonitor::met, &m_loop,
                         [this](const Threshold& threshold, const Marker& marker) {
                             printMessage(printable(QString::fromStdString(marker.text)) + '.');
                             if (threshold.startsRecording && m_leadWhileWaiting)
                                 startFrom(marker.time - threshold.hold - threshold.lead);
                         });
    }

    int run(Recorder& recorder, std::optional<Duration> duration, const QStringList& command, CommandSpans& spans)
    {
        m_recorder = &recorder;
        QObject::connect(&recorder, &Recorder::finished, &m_loop, [this](const QString& error) {
            m_recordingError = error;
            m_progress.stop();
            // The command may go on for hours.
            if (!error.isEmpty() && m_command.isRunning())
                printMessage(error + ' ' + tr("The command goes on."));
            quitIfDone();
        });
        QObject::connect(&m_links, &Links::stateChanged, &m_loop, [this] { stopIfLinksAreOver(); });
        // The thresholds need a last look before the end, so then it is not left to the sampler.
        m_duration = duration;
        if (!m_thresholdMonitor)
            recorder.start(duration);
        else if (!m_leadWhileWaiting)
            startFrom({});
        for (const auto& link : m_links.all()) {
            if (!duration && command.isEmpty())
                link->runToolOnce();
        }
        m_links.release();
        stopIfLinksAreOver();
        if (!command.isEmpty())
            startCommand(command, spans);
        else if (standardErrorIsTerminal())
            startProgress();
        m_loop.exec();

        printProgress({});
        if (const QString error = m_recordingError.value_or(QString()); !error.isEmpty())
            throw Error(error);
        m_command.checkStart();
        return m_wasInterrupted || command.isEmpty() ? Success : m_command.status();
    }

private:
    void startFrom(std::optional<Timestamp> begin)
    {
        m_leadWhileWaiting.reset();
        if (begin)
            m_recorder->startAfter([&] { return m_thresholdMonitor->since(*begin); });
        else
            m_recorder->start();
        if (m_progress.isActive())
            showProgress();
        if (m_duration)
            QTimer::singleShot(std::chrono::ceil<std::chrono::milliseconds>(*m_duration), Qt::PreciseTimer, &m_loop,
                               [this] { stop(); });
    }

    void stop()
    {
        if (m_thresholdMonitor)
            m_thresholdMonitor->checkNow();
        if (m_leadWhileWaiting) {
            printMessage(tr("No threshold of --start-on was met, so the file holds only the last moments."));
            startFrom(m_thresholdMonitor->seenUntil() - *m_leadWhileWaiting);
        }
        m_recorder->stop();
    }

    void startCommand(const QStringList& command, CommandSpans& spans)
    {
        QObject::connect(&m_command, &ChildCommand::ended, &m_loop, [this, &spans] {
            spans.readLastLines();
            if (!m_wasInterrupted)
                noteEnding({.status = m_command.status(), .cpuSeconds = m_command.cpuSeconds()});
            stop();
            quitIfDone();
        });
        m_gpuWatch.emplace();
        m_command.start(command, spans);
    }

    void stopIfLinksAreOver()
    {
        if (!m_outlastsLinks && m_links.areAllOver())
            stop();
    }

    void startProgress()
    {
        QObject::connect(&m_progress, &QTimer::timeout, &m_loop, [this] { showProgress(); });
        m_progress.setTimerType(Qt::PreciseTimer);
        m_progress.start(progressPeriod);
        showProgress();
    }

    void showProgress() const
    {
        if (m_leadWhileWaiting) {
            printProgress(tr("Waiting for a threshold. Ctrl-C stops."));
            return;
        }
        printProgress(tr("Recording %1. Ctrl-C stops.").arg(m_recorder->progress()));
    }

    void noteEnding(const Ending& ending)
    {
        m_recorder->edit({.attachments = {{Ending::attachmentName, ending.toJson()}}});
    }

    void interrupt()
    {
        if (m_command.isRunning())
            noteEnding({.wasStopped = true});
        stop();
        m_wasInterrupted = true;
        m_command.interrupt();
    }

    void quitIfDone()
    {
        if (m_recordingError && !m_command.isRunning())
            m_loop.quit();
    }

    Links& m_links;
    bool m_outlastsLinks;
    QEventLoop m_loop;
    QTimer m_progress;
    std::optional<UnbrokenGpuWatch> m_gpuWatch;
    ChildCommand m_command;
    Recorder* m_recorder = nullptr;
    std::unique_ptr<ThresholdMonitor> m_thresholdMonitor;
    std::optional<Duration> m_leadWhileWaiting;
    std::optional<Duration> m_duration;
    std::optional<QString> m_recordingError; ///< Set, and empty if all went well, once the recording has ended.
    bool m_wasInterrupted = false;
};

struct RecordRequest {
    Q_DECLARE_TR_FUNCTIONS(countertop::RecordRequest)

public:
    SamplingOptions sampling;
    OutputOptions output;
    TimeOption duration;
    ScopeOption scope;
    ThresholdOptions thresholds;
    std::vector<std::string> notes;
    ProcessFlags processes;
    SpanOptions spans;
    StacksFlag stacks;
    AnonymousFlag anonymity;

    int run(const QStringList& command)
    {
        const std::optional<Duration> length = duration.positiveValue();
        const EventScope eventScope = scope.scope(!command.isEmpty());
        const SpanSources spanSources = spans.sources(!command.isEmpty());
        const std::optional<StackTarget> stackTarget = stacks.target(sampling, !command.isEmpty());
        if (!command.isEmpty())
            ChildCommand::checkProgram(command.first());
        sampling.counters.require(thresholds.counters());
        MeasuringSetup setup(sampling, eventScope);
        processes.applyTo(setup.sampler(), command.value(0));
        RecordingRun recording(setup.links(), sampling.sources.hasLocalMachine() && (length || !command.isEmpty()));
        const Dashboard& dashboard = sampling.counters.dashboard();
        recording.watch(setup.sampler(), thresholds.thresholds(*setup.sampler().catalogue(), dashboard));
        Recorder recorder(setup.sampler(), setup.selection(), [this] { return output.path(); }, output.overwrite());
        const auto receive = [&recorder](SpanList list, std::vector<Marker> markers) {
            recorder.addSpans(std::move(list));
            if (!markers.empty())
                recorder.edit({.added = std::move(markers)});
        };
        std::unique_ptr<CommandSpans> commandSpans = collectCommandSpans(
            spanSources, {{fileno(stdout), fileno(stdout)}, {fileno(stderr), fileno(stderr)}}, receive);
        SpanFaults spanFaults;
        StackSampler stackSampler(std::bind_front(&Recorder::addStacks, &recorder));
        // The command may go on, but what it does then is not recorded.
        recorder.callBeforeEnd([&](Timestamp end) {
            commandSpans->endCommand(end);
            spanFaults = commandSpans->faults();
            stackSampler.stop();
        });
        recorder.createFile();
        if (!dashboard.name.isEmpty())
            recorder.edit({.attachments = {{Dashboard::attachmentName, dashboard.toJson()}}});
        addNotes(recorder);
        const MarkInbox inbox([&](const SessionEdit& edit) {
            // So that no sample lies across a range's edge.
            setup.sampler().readNow();
            return recorder.edit(edit) ? MarkOutcome::Recorded : MarkOutcome::NoRecording;
        });
        if (const QString problem = inbox.problem(); !problem.isEmpty())
            printMessage(problem);
        if (const std::optional<Problem> problem = stackTarget ? stackSampler.start(*stackTarget) : std::nullopt)
            printMessage(tr("No stacks are sampled. %1").arg(translated(*problem)));

        const int status = recording.run(recorder, length, command, *commandSpans);

        // The command's last lines come before ours.
        commandSpans.reset();
        std::ranges::for_each(describe(spanFaults), &printMessage);

        anonymity.applyToFile(output.path());
        const bool isSimulated = setup.sampler().catalogue()->isSimulated();
        printMessage((isSimulated ? tr("Recorded %1 with simulated data to %2 (%3).") : tr("Recorded %1 to %2 (%3)."))
                         .arg(formatLength(recorder.elapsed()), output.path(), formatBytes(recorder.fileBytes())));
        if (recorder.lostSamples() > 0)
            printMessage(tr("The disk fell behind, and %1 samples are gaps; try a longer interval.")
                             .arg(recorder.lostSamples()));
        return setup.reportGapsOfLinks() && status == Success ? Failure : status;
    }

    void addNotes(Recorder& recorder) const
    {
        QStringList lines;
        for (const std::string& note : notes)
            lines << QString::fromStdString(note);
        if (!lines.isEmpty())
            recorder.edit({.attachments = {{notesAttachment, lines.join('\n')}}});
    }
};

} // namespace

Command addRecordCommand(CLI::App& program)
{
    const auto request = std::make_shared<RecordRequest>();
    CLI::App* parser =
        program.add_subcommand("record", "Record counters to a session file, alone or while '-- COMMAND' runs");
    request->output.addTo(*parser, "The session to write (.ctop)")->required();
    request->duration.addTo(*parser, "--duration", "Stop after this long, such as 10s or 2h");
    request->sampling.addTo(*parser);
    request->scope.addTo(*parser);
    request->thresholds.addTo(*parser);
    parser->add_option("--note", request->notes, "A line for the session's notes; repeatable")
        ->type_name("TEXT")
        ->allow_extra_args(false);
    request->processes.addTo(*parser);
    request->spans.addTo(*parser);
    request->stacks.addTo(*parser);
    request->anonymity.addTo(*parser);
    parser->footer(recordFooter);
    return {parser, Command::Needs::Console, [request](const QStringList& command) { return request->run(command); },
            true};
}

} // namespace countertop
