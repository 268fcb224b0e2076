#include "models/live/ChildCommand.h"

#include "models/base/Error.h"
#include "models/live/CommandSpans.h"

#include <QFileInfo>
#include <QTimer>

namespace countertop {

namespace {

constexpr std::chrono::seconds timeToEndByItself{1};

} // namespace

void ChildCommand::checkProgram(const QString& program)
{
    QFile executable(findProgram(program));
    if (executable.fileName().isEmpty())
        throw Error(tr("Cannot run '%1': there is no such program; check its name and PATH.").arg(program));
    if (executable.open(QIODevice::ReadOnly) && executable.read(2) == "#!") {
        const QString interpreter = QString::fromUtf8(executable.readLine(256)).simplified().section(' ', 0, 0);
        if (!interpreter.isEmpty() && !QFileInfo::exists(interpreter))
            throw Error(
                tr("Cannot run '%1': its interpreter %2 is missing; check its first line.").arg(program, interpreter));
    }
}

ChildCommand::ChildCommand()
{
    m_process.setProcessChannelMode(QProcess::ForwardedChannels);
    m_process.setInputChannelMode(QProcess::ForwardedInputChannel);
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

void ChildCommand::start(const QStringList& words, CommandSpans& spans)
{
    spans.prepare(m_process);
    spans.beginCommand();
    m_process.setWords(words);
    m_process.start();
}

void ChildCommand::interrupt()
{
    if (std::exchange(m_wasInterrupted, true))
        m_process.kill();
    else
        QTimer::singleShot(timeToEndByItself, &m_process, &QProcess::terminate);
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
    return m_process.exitCode() + (m_process.wasEndedBySignal() ? signalled : 0);
}

} // namespace countertop
