#include "app/Command.h"
#include "app/Console.h"
#include "app/Options.h"
#include "app/Platform.h"
#include "models/Error.h"
#include "models/session/Recorder.h"
#include "models/text/Quantity.h"
#include "models/text/TimeText.h"
#include "models/text/Wording.h"

#include <QEventLoop>
#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>
#include <QTimer>

namespace countertop {
namespace {

constexpr auto recordFooter =
    R"(It records until the duration is over, COMMAND or all connected streams have ended, or
Ctrl-C is pressed, and then exits with COMMAND's status if there is one. A sample is safe
from a crash half a second after its interval has ended.

Examples:
  countertop record -o idle.ctop --duration 30s
  countertop record -o build.ctop --counters 'power/*,cpu/load' -- make -j8)";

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

    int run(Recorder& recorder, std::optional<Duration> duration, const QStringList& command)
    {
        m_recorder = &recorder;
        QObject::connect(&recorder, &Recorder::finished, &m_loop, [this](const QString& error) {
            m_recordingError = error;
            m_progress.stop();
            quitIfDone();
        });
        QObject::connect(&m_links, &Links::stateChanged, &m_loop, [this] { stopIfLinksAreOver(); });
        recorder.start(duration);
        m_links.release();
        stopIfLinksAreOver();
        if (!command.isEmpty())
            startCommand(command);
        else if (standardErrorIsTerminal())
            showProgress();
        m_loop.exec();

        printProgress({});
        if (const QString error = m_recordingError.value_or(QString()); !error.isEmpty())
            throw Error(error);
        if (m_command.error() == QProcess::FailedToStart)
            throw Error(
                tr("Cannot run %1: %2; check that it is a program.").arg(m_command.program(), m_command.errorString()));
        return m_wasInterrupted || command.isEmpty() ? Success : commandStatus();
    }

private:
    void startCommand(const QStringList& command)
    {
        m_command.setProcessChannelMode(QProcess::ForwardedChannels);
        m_command.setInputChannelMode(QProcess::ForwardedInputChannel);
        QObject::connect(&m_command, &QProcess::stateChanged, &m_loop, [this](QProcess::ProcessState state) {
            if (state == QProcess::NotRunning) {
                m_recorder->stop();
                quitIfDone();
            }
        });
        m_command.start(command.first(), command.mid(1));
    }

    void stopIfLinksAreOver()
    {
        if (!m_outlastsLinks && m_links.areAllOver())
            m_recorder->stop();
    }

    void showProgress()
    {
        QObject::connect(&m_progress, &QTimer::timeout, &m_loop, [this] {
            printProgress(tr("Recording %1, %2. Ctrl-C stops.")
                              .arg(formatClock(m_recorder->elapsed(), 1s), formatBytes(m_recorder->fileBytes())));
        });
        m_progress.start(1s);
    }

    /// Ctrl-C reaches the command too, so it gets a moment to end by itself before it is asked to.
    void interrupt()
    {
        m_recorder->stop();
        if (std::exchange(m_wasInterrupted, true))
            m_command.kill();
        else
            QTimer::singleShot(1s, &m_command, &QProcess::terminate);
    }

    void quitIfDone()
    {
        if (m_recordingError && m_command.state() == QProcess::NotRunning)
            m_loop.quit();
    }

    int commandStatus() const
    {
        // As a shell reports a command that a signal ended.
        constexpr int signalled = 128;
        return m_command.exitCode() + (m_command.exitStatus() == QProcess::CrashExit ? signalled : 0);
    }

    Links& m_links;
    bool m_outlastsLinks;
    QEventLoop m_loop;
    QTimer m_progress;
    QProcess m_command;
    Recorder* m_recorder = nullptr;
    std::optional<QString> m_recordingError; ///< Set, and empty if all went well, once the recording has ended.
    bool m_wasInterrupted = false;
};

struct RecordRequest {
    Q_DECLARE_TR_FUNCTIONS(countertop::RecordRequest)

public:
    SamplingOptions sampling;
    OutputOptions output;
    TimeOption duration;
    std::string scope = "machine";

    int run(const QStringList& command) const
    {
        const std::optional<Duration> length = duration.positiveValue();
        Sampler sampler(sampling.hardware(scopeFor(command)));
        Links links(sampler);
        QObject::connect(&links, &Links::stateChanged, &links, [](const Link& link) {
            if (link.state() == Link::State::Failed && link.hasEverConnected())
                printMessage(tr("%1 is lost, and is a gap from now on. %2").arg(link.name(), link.cause()));
        });
        sampling.sources.connect(links, links, false);
        const Selection selection = sampling.start(sampler);
        const std::shared_ptr<const Catalogue> catalogue = sampler.catalogue();
        if (!command.isEmpty())
            checkProgram(command.first());

        warnOfScope(*catalogue, selection);
        // Agents are then reading, and a command's events are open, before the recording starts.
        if (!links.all().empty() || scope == "command")
            sampler.readNow();
        RecordingRun recording(links, sampling.sources.hasLocalMachine() && (length || !command.isEmpty()));
        Recorder recorder(sampler, selection, output.path(), output.overwrite());
        const int status = recording.run(recorder, length, command);

        const bool isSimulated = catalogue->isSimulated();
        printMessage((isSimulated ? tr("Recorded %1 with simulated data to %2 (%3).") : tr("Recorded %1 to %2 (%3)."))
                         .arg(formatLength(recorder.elapsed()), output.path(), formatBytes(recorder.fileBytes())));
        if (recorder.lostSamples() > 0)
            printMessage(tr("The disk fell behind, and %1 samples are gaps; try a longer interval.")
                             .arg(recorder.lostSamples()));
        return reportGapsOfLinks(links) && status == Success ? Failure : status;
    }

    EventScope scopeFor(const QStringList& command) const
    {
        if (scope == "machine")
            return {};
        if (scope != "command")
            throw UsageError(tr("There is no scope '%1'; use machine or command.").arg(QString::fromStdString(scope)));
        if (command.isEmpty())
            throw UsageError(tr("--scope command needs a command; put one after --."));
        return {EventScope::Type::NextCommand, static_cast<ProcessId>(QCoreApplication::applicationPid())};
    }

    void warnOfScope(const Catalogue& catalogue, const Selection& selection) const
    {
        for (const QString& caveat : caveatsOf(catalogue, selection))
            printMessage(caveat);
        const bool countsEvents = std::ranges::any_of(
            selection, [&](CounterIndex one) { return catalogue[one].id.text().starts_with("perf/"); });
        if (countsEvents || (scope == "machine" && !sampling.namesProcess()))
            return;
        const auto closed = std::ranges::find_if(
            catalogue.sources, [](const Source& one) { return one.topic == Topic::CpuEvents && one.problem; });
        const std::optional<Problem> problem = closed != catalogue.sources.end() ? closed->problem : std::nullopt;
        printMessage(tr("No perf event is recorded, so all counters are the whole machine's. %1")
                         .arg(problem ? worded(*problem) : QString()));
    }

    /// Returns whether any has failed, which was told when it happened.
    static bool reportGapsOfLinks(const Links& links)
    {
        bool hasAnyFailed = false;
        for (const auto& link : links.all()) {
            if (link->state() == Link::State::Failed)
                hasAnyFailed = true;
            else if (link->hasMissedAnEnd())
                printMessage(
                    tr("The last samples of %1 did not come in time, so it ends with a gap.").arg(link->name()));
            else if (!link->hasDeliveredSinceStart())
                printMessage(tr("%1 sent no samples during the recording. %2").arg(link->name(), link->cause()));
        }
        return hasAnyFailed;
    }

    /// Before the output is created, so that a typing error replaces no file.
    static void checkProgram(const QString& program)
    {
        const QString path = program.contains('/') ? QFileInfo(program).absoluteFilePath() : program;
        QFile executable(program.isEmpty() ? QString() : QStandardPaths::findExecutable(path));
        if (executable.fileName().isEmpty())
            throw Error(tr("Cannot run '%1': there is no such program; check its name and PATH.").arg(program));
        if (executable.open(QIODevice::ReadOnly) && executable.read(2) == "#!") {
            const QString interpreter = QString::fromUtf8(executable.readLine(256)).simplified().section(' ', 0, 0);
            if (!interpreter.isEmpty() && !QFileInfo::exists(interpreter))
                throw Error(tr("Cannot run '%1': its interpreter %2 is missing; check its first line.")
                                .arg(program, interpreter));
        }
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
    parser
        ->add_option("--scope", request->scope,
                     "Whose CPU events to count: the machine's, or the command's with its\nchildren. Default: machine")
        ->type_name("machine|command")
        ->excludes("--pid");
    parser->footer(recordFooter);
    return {parser, Command::Needs::Console, [request](const QStringList& command) { return request->run(command); },
            true};
}

} // namespace countertop
