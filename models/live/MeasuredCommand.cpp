#include "models/live/MeasuredCommand.h"

#include "models/base/Error.h"
#include "models/base/System.h"

#include <QTimer>

#include <cstdio>

namespace countertop {

MeasuredCommand::MeasuredCommand(bool showsOutput, const QString& folder, const SpanSources& spanSources,
                                 const CommandSpans::Receiver& receiver)
    : m_showsOutput(showsOutput)
    , m_readsOutput(!spanSources.lines.isEmpty())
{
    m_launcher.setWorkingDirectory(folder);
    // A pipe would wake this process at each line, and so add to what is measured.
    if (showsOutput)
        m_launcher.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    else
        m_launcher.setStandardErrorFile(m_errorOutput.open() ? m_errorOutput.fileName() : QProcess::nullDevice());
    m_endOfErrorOutput.setFileName(m_errorOutput.fileName());
    if (m_readsOutput && m_errorOutput.isOpen())
        m_endOfErrorOutput.open(QIODevice::Append);
    const CommandSpans::Output both{fileno(stderr), showsOutput ? fileno(stderr) : m_endOfErrorOutput.handle()};
    m_spans = collectCommandSpans(spanSources, {both}, receiver);
    m_spans->prepare(m_launcher);
}

MeasuredCommand::~MeasuredCommand()
{
    m_launcher.disconnect(this);
}

void MeasuredCommand::prepare(const QStringList& words)
{
    m_launcher.setWords(words, {helperPath("countertop-launcher"), m_showsOutput || m_readsOutput ? "show" : "hide"});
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
    const auto figure = [&](int place) {
        return isWhole && numbers[place] != "-" ? std::optional(numbers[place].toDouble()) : std::nullopt;
    };
    m_usage = {figure(2), figure(3)};
    emit ended();
}

void MeasuredCommand::abandon()
{
    QTimer::singleShot(1s, this, [this] {
        m_launcher.endWithDescendants();
        // It may be stuck on a disk, or another user's by now.
        if (isRunning())
            emit ended();
    });
}

void MeasuredCommand::checkStart() const
{
    if (m_startError != 0)
        throw Error(tr("Cannot run %1: %2; check that it is a program.")
                        .arg(m_launcher.arguments().at(1), systemErrorText(m_startError)));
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
