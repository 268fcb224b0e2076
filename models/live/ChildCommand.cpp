#include "models/live/ChildCommand.h"

#include "models/base/Error.h"
#include "models/remote/Shell.h"

#include <QFileInfo>
#include <QStandardPaths>
#include <QTimer>

namespace countertop {

namespace {

constexpr std::chrono::seconds timeToEndByItself{1};

} // namespace

void ChildCommand::checkProgram(const QString& program)
{
    const QString path = program.contains('/') ? QFileInfo(program).absoluteFilePath() : program;
    QFile executable(program.isEmpty() ? QString() : QStandardPaths::findExecutable(path));
    if (executable.fileName().isEmpty())
        throw Error(tr("Cannot run '%1': there is no such program; check its name and PATH.").arg(program));
    if (executable.open(QIODevice::ReadOnly) && executable.read(2) == "#!") {
        const QString interpreter = QString::fromUtf8(executable.readLine(256)).simplified().section(' ', 0, 0);
        if (!interpreter.isEmpty() && !QFileInfo::exists(interpreter))
            throw Error(
                tr("Cannot run '%1': its interpreter %2 is missing; check its first line.").arg(program, interpreter));
    }
}

ChildCommand::ChildCommand(Streams streams)
{
    if (streams == Streams::Ours) {
        m_process.setProcessChannelMode(QProcess::ForwardedChannels);
        m_process.setInputChannelMode(QProcess::ForwardedInputChannel);
    } else {
        m_process.setStandardInputFile(QProcess::nullDevice());
    }
    if (streams == Streams::OutputToError)
        sendOutputToStandardError(m_process);
    if (streams == Streams::Hidden) {
        // A pipe would wake this process at each line, and so add to what is measured.
        m_process.setStandardOutputFile(QProcess::nullDevice());
        m_process.setStandardErrorFile(m_errorOutput.open() ? m_errorOutput.fileName() : QProcess::nullDevice());
    }
    connect(&m_process, &QProcess::finished, this, &ChildCommand::ended);
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            emit ended();
    });
}

ChildCommand::~ChildCommand()
{
    m_process.disconnect(this);
}

void ChildCommand::start(const QStringList& words)
{
    m_process.start(words.first(), words.mid(1));
}

void ChildCommand::interrupt()
{
    if (std::exchange(m_wasInterrupted, true))
        m_process.kill();
    else
        QTimer::singleShot(timeToEndByItself, &m_process, &QProcess::terminate);
}

void ChildCommand::abandon()
{
    QTimer::singleShot(timeToEndByItself, this, [this] {
        endWithDescendants(m_process);
        // It may be stuck on a disk, or another user's by now.
        if (isRunning())
            emit ended();
    });
}

void ChildCommand::checkStart() const
{
    if (m_process.error() == QProcess::FailedToStart)
        throw Error(
            tr("Cannot run %1: %2; check that it is a program.").arg(m_process.program(), m_process.errorString()));
}

int ChildCommand::status() const
{
    constexpr int signalled = 128;
    return m_process.exitCode() + (m_process.exitStatus() == QProcess::CrashExit ? signalled : 0);
}

QStringList ChildCommand::lastErrorOutput() const
{
    constexpr qint64 mostBytes = 4096;
    constexpr qsizetype mostLines = 10;
    QFile file(m_errorOutput.fileName());
    if (!m_errorOutput.isOpen() || !file.open(QIODevice::ReadOnly) ||
        !file.seek(std::max<qint64>(file.size() - mostBytes, 0)))
        return {};
    const QStringList lines = QString::fromUtf8(file.read(mostBytes)).remove('\r').split('\n', Qt::SkipEmptyParts);
    return lines.last(std::min(lines.size(), mostLines));
}

} // namespace countertop
