#include "models/remote/Connection.h"

#include "models/base/Wording.h"

#include <QTimer>

#include <spdlog/spdlog.h>

namespace countertop {
namespace {

constexpr auto servicePeriod = 250ms;
constexpr auto pauseBetweenToolRuns = 200ms;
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

Connection::Outcome Connection::run(const QString& command, std::function<bool()> repeatsTool)
{
    m_command = command;
    m_repeatsTool = std::move(repeatsTool);
    m_candidates = makeDialects(command.toStdString());
    const auto serveOn = [this] { serve(false); };
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, &m_loop, serveOn);
    QObject::connect(&m_process, &QProcess::readyReadStandardOutput, &m_loop, serveOn);
    QObject::connect(&m_process, &QProcess::readyReadStandardError, &m_loop, serveOn);
    QObject::connect(&m_process, &QProcess::finished, &m_loop, [this] { serve(true); });
    m_remote->setWake([this, serveOn] { QMetaObject::invokeMethod(&m_loop, serveOn, Qt::QueuedConnection); });
    timer.start(servicePeriod);

    startCommand();
    if (!m_outcome)
        m_loop.exec();
    m_remote->setWake({});
    m_remote->setDelivering(false);
    stopCommand();
    if (!m_errorText.isEmpty() && !m_dialect)
        spdlog::info("A connected command said: {}", m_errorText.toStdString());
    return m_outcome.value_or(Outcome());
}

void Connection::startCommand()
{
    m_errorText.clear();
    m_process.startInShell(m_command);
    if (m_process.waitForStarted())
        return;
    m_outcome = {Outcome::Type::Refused, tr("The shell cannot be started: %1.").arg(m_process.errorString())};
    m_loop.quit();
}

void Connection::serve(bool isAtEnd)
{
    const QByteArray errors = m_process.readAllStandardError();
    const QByteArray output = m_process.readAllStandardOutput();
    // A tool may tell of a fault on either, and what it prints does not reach the decoder's banner.
    m_errorText = (m_errorText + errors + (m_dialect ? output : QByteArray())).right(keptErrorBytes);
    if (m_outcome)
        return;
    std::optional<Outcome> ofExit;
    try {
        m_receiver.receive(translate(output, errors));
        if (isAtEnd && m_dialect) {
            const Dialect::Ending ending = m_dialect->endRun();
            m_receiver.receive(m_dialect->takeStream());
            ofExit = outcomeOfTool(ending);
        } else if (isAtEnd) {
            m_receiver.finish();
            ofExit = outcomeOfExit();
        }
    } catch (const StreamRefusal& refusal) {
        m_outcome = {Outcome::Type::Refused, translated(refusal.why())};
    }
    passOnWarnings();

    if (m_remote->isDismissed())
        m_outcome = Outcome();
    else if (!m_outcome && isAtEnd)
        m_outcome = ofExit;
    else if (!m_outcome && m_receiver.hasFallenSilent())
        m_outcome = {Outcome::Type::Lost, tr("The agent has stopped answering; check the cable or the network.")};

    if (m_outcome)
        m_loop.quit();
    else if (const std::string requests = m_receiver.takeRequests(); !requests.empty())
        m_process.write(requests.data(), std::ssize(requests));
}

std::string Connection::translate(const QByteArray& output, const QByteArray& errors)
{
    const auto readBy = [&](Dialect& dialect) {
        dialect.read(std::string_view(output.constData(), output.size()),
                     std::string_view(errors.constData(), errors.size()), BootClock::now());
        return dialect.isRecognised();
    };
    if (m_receiver.decoder().hasHeader())
        m_candidates.clear();
    if (m_dialect) {
        readBy(*m_dialect);
    } else {
        const auto known = std::ranges::find_if(m_candidates, [&](const auto& one) { return readBy(*one); });
        if (known == m_candidates.end())
            return output.toStdString();
        m_dialect = std::move(*known);
        m_candidates.clear();
    }
    if (!output.isEmpty() || !errors.isEmpty()) {
        QTimer::singleShot(std::chrono::ceil<std::chrono::milliseconds>(Dialect::quietAfter + 1ms), Qt::PreciseTimer,
                           &m_loop, [this] { serve(false); });
    }
    return m_dialect->takeStream();
}

/// None if it is run again.
std::optional<Connection::Outcome> Connection::outcomeOfTool(const Dialect::Ending& ending)
{
    using enum Dialect::Ending::Type;
    if (ending.type == Declined)
        return Outcome{Outcome::Type::Declined, translated(ending.why)};
    if (ending.type == Silent || !m_receiver.decoder().hasHeader()) {
        return Outcome{Outcome::Type::Lost,
                       tr("The command has ended without printing any samples. %1").arg(lastWords()).trimmed(),
                       m_process.exitCode()};
    }
    if (ending.type == Replayed || (ending.type == Finished && !m_repeatsTool()))
        return Outcome();
    if (!m_repeatsTool())
        return Outcome{Outcome::Type::Lost, translated(ending.why)};
    if (ending.type == BrokenOff)
        m_listener.warned(translated(ending.why));
    QTimer::singleShot(pauseBetweenToolRuns, &m_loop, [this] { startCommand(); });
    return std::nullopt;
}

void Connection::passOnWarnings()
{
    for (const StreamWarning& warning : m_receiver.takeWarnings())
        m_listener.warned(translated(warning));
    for (const StreamWarning& warning : m_dialect ? m_dialect->takeWarnings() : std::vector<StreamWarning>())
        m_listener.warned(translated(warning));
}

void Connection::stopCommand()
{
    m_process.closeWriteChannel();
    // An agent leaves by itself now, and at the far end of ssh no signal of ours would reach it.
    if (m_receiver.isTwoWay() && !m_receiver.hasFallenSilent() && m_process.state() != QProcess::NotRunning)
        m_process.waitForFinished(millisecondsToRestoreHardware);
    m_process.endWithDescendants();
}

Connection::Outcome Connection::outcomeOfExit() const
{
    const StreamDecoder& decoder = m_receiver.decoder();
    const bool hasCrashed = m_process.wasEndedBySignal();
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
    return {Outcome::Type::Lost, words.isEmpty() ? how + '.' : tr("%1: %2").arg(how, words), status, words};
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
