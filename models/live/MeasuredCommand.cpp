#include "models/live/MeasuredCommand.h"

#include "models/base/Error.h"
#include "models/remote/Shell.h"

#include <QTimer>

#include <fcntl.h>
#include <unistd.h>

#include <system_error>

namespace countertop {

MeasuredCommand::MeasuredCommand(bool showsOutput, const QString& folder, const SpanSources& spanSources,
                                 CommandSpans::Receiver receiver)
    : m_showsOutput(showsOutput)
    , m_readsOutput(!spanSources.lines.isEmpty())
{
    m_launcher.setProgram(QCoreApplication::applicationDirPath() + "/../libexec/countertop/countertop-launcher");
    m_launcher.setWorkingDirectory(folder);
    // A pipe would wake this process at each line, and so add to what is measured.
    if (showsOutput)
        m_launcher.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    else
        m_launcher.setStandardErrorFile(m_errorOutput.open() ? m_errorOutput.fileName() : QProcess::nullDevice());
    // Each start empties the file.
    if (m_readsOutput && m_errorOutput.isOpen())
        ::fcntl(m_errorOutput.handle(), F_SETFL, O_APPEND);
    const CommandSpans::Output both{STDERR_FILENO, showsOutput ? STDERR_FILENO : m_errorOutput.handle()};
    m_spans = std::make_unique<CommandSpans>(spanSources, std::vector{both}, std::move(receiver));
    m_spans->prepare(m_launcher);
}

MeasuredCommand::~MeasuredCommand()
{
    m_launcher.disconnect(this);
}

void MeasuredCommand::prepare(const QStringList& words)
{
    m_launcher.setArguments(QStringList{m_showsOutput || m_readsOutput ? "show" : "hide"} + words);
    m_launcher.start();
    if (!m_launcher.waitForStarted() || (m_launcher.bytesAvailable() == 0 && !m_launcher.waitForReadyRead()))
        throw Error(tr("Cannot start %1: %2. Check the folder to run in, or install Countertop again.")
                        .arg(m_launcher.program(), m_launcher.errorString()));
}

void MeasuredCommand::start()
{
    connect(&m_launcher, &QProcess::finished, this, &MeasuredCommand::readOutcome, Qt::SingleShotConnection);
    m_spans->beginCommand();
    m_launcher.write("!");
    m_launcher.waitForBytesWritten();
}

void MeasuredCommand::readOutcome()
{
    constexpr int killed = 137;
    m_spans->readLastLines();
    const QByteArrayList numbers = m_launcher.readAll().simplified().split(' ');
    const bool isWhole = numbers.size() == 4;
    m_startError = isWhole ? numbers[0].toInt() : 0;
    m_status = isWhole ? numbers[1].toInt() : killed;
    m_usage = isWhole ? Usage{numbers[2].toDouble() / 1e6, numbers[3].toDouble() * 1024} : Usage();
    emit ended();
}

void MeasuredCommand::abandon()
{
    QTimer::singleShot(1s, this, [this] {
        endWithDescendants(m_launcher);
        // It may be stuck on a disk, or another user's by now.
        if (isRunning())
            emit ended();
    });
}

void MeasuredCommand::checkStart() const
{
    if (m_startError != 0)
        throw Error(tr("Cannot run %1: %2; check that it is a program.")
                        .arg(m_launcher.arguments().at(1),
                             QString::fromStdString(std::generic_category().message(m_startError))));
}

QStringList MeasuredCommand::lastErrorOutput() const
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
