#pragma once

#include "acquisition/core/EventRequests.h"
#include "models/compare/Candidate.h"
#include "models/live/CommandSpans.h"
#include "models/remote/Shell.h"

#include <QTemporaryFile>

namespace countertop {

/// Runs one command after another by way of countertop-launcher, which tells what each has used. They have no input.
class MeasuredCommand : public QObject {
    Q_OBJECT

public:
    /// Their output goes to standard error, or is hidden. An empty `folder` is the current one.
    MeasuredCommand(bool showsOutput, const QString& folder, const SpanSources& spanSources,
                    const CommandSpans::Receiver& receiver);
    MeasuredCommand(const MeasuredCommand&) = delete;
    MeasuredCommand& operator=(const MeasuredCommand&) = delete;
    ~MeasuredCommand() override;

    /// Does and waits for all that is not to be timed. Throws Error.
    void prepare(const QStringList& words);
    /// After that. The command will be its child.
    ProcessId launcher() const { return static_cast<ProcessId>(m_launcher.processId()); }
    void start();
    bool isRunning() const { return m_launcher.state() != QProcess::NotRunning; }

    /// Ctrl-C reaches the command too, so it gets a second to end by itself. It is then ended with all that it has
    /// started.
    void abandon();

    /// Throws Error if the last one never started.
    void checkStart() const;

    /// As a shell reports it: 128 plus the signal's number if one ended it.
    int status() const { return m_status; }
    const Usage& usage() const { return m_usage; }
    /// After it has ended at `time`, the receiver gets its last spans.
    void finishSpans(Timestamp time) { m_spans->endCommand(time); }

    /// The last lines of a hidden standard error.
    QStringList lastErrorOutput() const;

signals:
    /// Also if it did not start, or has outlived abandon().
    void ended();

private:
    void readOutcome();

    bool m_showsOutput;
    bool m_readsOutput;
    QTemporaryFile m_errorOutput;
    QFile m_endOfErrorOutput; ///< For appending, since each start empties the file.
    std::unique_ptr<CommandSpans> m_spans;
    Subprocess m_launcher;
    int m_startError = 0;
    int m_status = 0;
    Usage m_usage;
};

} // namespace countertop
