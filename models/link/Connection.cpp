#include "models/link/Connection.h"

#include "models/link/Shell.h"
#include "models/text/Wording.h"

#include <QTimer>

#include <spdlog/spdlog.h>

namespace countertop {
namespace {

constexpr auto servicePeriod = 250ms;
constexpr qsizetype keptErrorBytes = 2000;
constexpr qsizetype quotedLines = 4;
constexpr int millisecondsToRestoreHardware = 3000;

} // namespace

Connection::Connection(Sampler& sampler, const std::shared_ptr<RemoteMachine>& remote, Listener listener)
    : m_remote(remote)
    , m_listener(std::move(listener))
    , m_receiver(sampler, remote, [this] { m_listener.joined(QString::fromStdString(m_receiver.machineName())); })
{
}

Connection::Outcome Connection::run(const QString& command)
{
    const auto serveOn = [this] { serve(false); };
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, &m_loop, serveOn);
    QObject::connect(&m_process, &QProcess::readyReadStandardOutput, &m_loop, serveOn);
    QObject::connect(&m_process, &QProcess::readyReadStandardError, &m_loop, serveOn);
    QObject::connect(&m_process, &QProcess::finished, &m_loop, [this] { serve(true); });
    m_remote->setWake([this, serveOn] { QMetaObject::invokeMethod(&m_loop, serveOn, Qt::QueuedConnection); });
    timer.start(servicePeriod);

    startInShell(m_process, command);
    if (m_process.waitForStarted())
        m_loop.exec();
    else
        m_outcome = {Outcome::Type::Refused, tr("The shell cannot be started: %1.").arg(m_process.errorString())};
    m_remote->setWake({});
    m_remote->setDelivering(false);
    stopCommand();
    if (!m_errorText.isEmpty())
        spdlog::info("A connected command said: {}", m_errorText.toStdString());
    return m_outcome.value_or(Outcome());
}

void Connection::serve(bool isAtEnd)
{
    m_errorText = (m_errorText + m_process.readAllStandardError()).right(keptErrorBytes);
    const QByteArray bytes = m_process.readAllStandardOutput();
    if (m_outcome)
        return;
    try {
        m_receiver.receive({bytes.constData(), static_cast<std::size_t>(bytes.size())});
        if (isAtEnd)
            m_receiver.finish();
    } catch (const StreamRefusal& refusal) {
        m_outcome = {Outcome::Type::Refused, worded(refusal.why())};
    }
    passOnWarnings();

    if (m_remote->isDismissed())
        m_outcome = Outcome();
    else if (!m_outcome && isAtEnd)
        m_outcome = outcomeOfExit();
    else if (!m_outcome && m_receiver.hasFallenSilent())
        m_outcome = {Outcome::Type::Lost, tr("The agent has stopped answering; check the cable or the network.")};

    if (m_outcome)
        m_loop.quit();
    else if (const std::string requests = m_receiver.takeRequests(); !requests.empty())
        m_process.write(requests.data(), std::ssize(requests));
}

void Connection::passOnWarnings()
{
    for (const StreamWarning& warning : m_receiver.takeWarnings())
        m_listener.warned(worded(warning));
}

void Connection::stopCommand()
{
    m_process.closeWriteChannel();
    // An agent leaves by itself now, and at the far end of ssh no signal of ours would reach it.
    if (m_receiver.isTwoWay() && !m_receiver.hasFallenSilent() && m_process.state() != QProcess::NotRunning)
        m_process.waitForFinished(millisecondsToRestoreHardware);
    endWithDescendants(m_process);
}

Connection::Outcome Connection::outcomeOfExit() const
{
    const StreamDecoder& decoder = m_receiver.decoder();
    const bool hasCrashed = m_process.exitStatus() == QProcess::CrashExit;
    const int status = m_process.exitCode();
    // adb and hdc exit with 0 whatever happens, but an agent says when it stops on purpose.
    const bool isWhole = decoder.hasHeader() && (!decoder.header().isFromAgent || decoder.hasEnded());
    if (isWhole && !hasCrashed && status == 0)
        return {Outcome::Type::Ended, lastWords()};

    QString how = hasCrashed ? tr("The command was ended by signal %1") : tr("The command ended with status %1");
    how = how.arg(status);
    if (!hasCrashed && status == 0)
        how = decoder.hasHeader()
                  ? tr("The agent's stream broke off")
                  : tr(R"(The command ended without printing a stream, which begins with {"countertop": 1})");
    const QString words = lastWords();
    return {Outcome::Type::Lost, words.isEmpty() ? how + '.' : tr("%1: %2").arg(how, words), status};
}

QString Connection::lastWords() const
{
    // Through a terminal, error text arrives where the stream should be.
    const StreamDecoder& decoder = m_receiver.decoder();
    const QString banner = decoder.hasHeader() ? QString() : QString::fromStdString(decoder.banner());
    QStringList lines = (m_errorText.trimmed().isEmpty() ? banner : QString::fromUtf8(m_errorText)).split('\n');
    for (QString& line : lines)
        line = line.simplified();
    lines.removeAll(QString());
    return lines.mid(std::max<qsizetype>(lines.size() - quotedLines, 0)).join(" · ");
}

} // namespace countertop
