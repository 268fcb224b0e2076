#include "models/live/CommandRunner.h"

#include "models/base/Error.h"
#include "models/session/Ending.h"

namespace countertop {

CommandRunner::CommandRunner(Plan plan, Sampler& sampler, const Links& links, Duration interval)
    : m_plan(std::move(plan))
    , m_sampler(sampler)
    , m_links(links)
    , m_meter(sampler, interval)
    , m_command(m_plan.showsOutput ? ChildCommand::Streams::OutputToError : ChildCommand::Streams::Hidden)
{
    for (const Entry& one : m_plan.entries)
        m_log.commands << one.label;
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &CommandRunner::goOn);
    connect(&m_command, &ChildCommand::ended, this, &CommandRunner::noteEndOfCommand);
}

void CommandRunner::start()
{
    if (m_plan.baseline > 0s) {
        m_activity = tr("idle baseline");
        waitThen(m_plan.coolDown, &CommandRunner::beginBaseline);
    } else {
        waitThen(0s, &CommandRunner::beginTurn);
    }
}

void CommandRunner::interrupt()
{
    if (std::exchange(m_wasInterrupted, true))
        return;
    if (m_command.isRunning())
        m_command.abandon();
    else if (m_timer.isActive())
        m_timer.start(0);
}

std::optional<Duration> CommandRunner::timeLeft() const
{
    if (m_turn == 0)
        return std::nullopt;
    return m_firstTurn + fromSeconds(toSeconds(m_latestTurn - m_firstTurn) / shareDone()) - BootClock::now();
}

Session CommandRunner::session() const
{
    Session measured = m_meter.session();
    for (const SessionEdit& one : m_edits)
        one.applyTo(measured);
    m_log.attachTo(measured);
    if (m_wasInterrupted || !m_failure.isEmpty()) {
        const bool hasFailed = !m_wasInterrupted && m_command.status() != 0;
        const Ending ending{.status = hasFailed ? std::optional(m_command.status()) : std::nullopt, .wasStopped = true};
        measured.attach(Ending::attachmentName, ending.toJson());
    }
    return measured;
}

void CommandRunner::beginBaseline()
{
    m_meter.start();
    m_isTiming = true;
    waitThen(m_plan.baseline, &CommandRunner::endBaseline);
}

void CommandRunner::endBaseline()
{
    m_isTiming = false;
    m_log.idle = m_meter.stop();
    waitThen(0s, &CommandRunner::beginTurn);
}

void CommandRunner::beginTurn()
{
    if (!m_sampler.hasLocalMachine() && m_links.areAllOver())
        throw Error(tr("All streams have ended, so there is nothing left to measure with."));
    if (m_turn == 0)
        m_firstTurn = BootClock::now();
    m_activity = round() < 0 ? tr("warm-up %1 of %2").arg(round() + m_plan.warmups + 1).arg(m_plan.warmups)
                             : tr("run %1 of %2").arg(round() + 1).arg(m_plan.repeats);
    emit turnBegan();
    if (const QString& preparation = m_plan.entries[entry()].preparation; !preparation.isEmpty())
        execute({"/bin/sh", "-c", preparation}, preparation, &CommandRunner::coolDown);
    else
        coolDown();
}

void CommandRunner::coolDown()
{
    waitThen(round() < 0 ? 0s : m_plan.coolDown, &CommandRunner::beginRun);
}

void CommandRunner::beginRun()
{
    m_isTiming = round() >= 0;
    if (m_isTiming)
        m_meter.start();
    execute(m_plan.entries[entry()].words, m_plan.entries[entry()].label, &CommandRunner::endTurn);
}

void CommandRunner::endTurn()
{
    if (round() >= 0) {
        m_log.runs.push_back({entry(), m_timed});
        updateFile();
    }
    m_latestTurn = BootClock::now();
    if (++m_turn < turnCount())
        waitThen(0s, &CommandRunner::beginTurn);
    else
        emit finished();
}

/// Always by way of the event loop, which may have news of Ctrl-C: that reaches the command too, and its end may be
/// noticed first.
void CommandRunner::waitThen(Duration length, Step next)
{
    m_next = next;
    m_waitsUntil = BootClock::now() + length;
    m_timer.start(std::chrono::ceil<std::chrono::milliseconds>(std::min<Duration>(length, 1h)));
}

void CommandRunner::goOn()
{
    if (m_wasInterrupted) {
        if (std::exchange(m_isTiming, false))
            m_meter.stop();
        emit finished();
        return;
    }
    if (const Duration left = m_waitsUntil - BootClock::now(); left > 0s) {
        waitThen(left, m_next);
        return;
    }
    try {
        checkCommand();
        (this->*m_next)();
    } catch (const Error& error) {
        m_failure.prepend(error.message());
        emit finished();
    }
}

void CommandRunner::execute(const QStringList& words, const QString& description, Step next)
{
    m_description = description;
    m_next = next;
    m_command.start(words);
}

void CommandRunner::noteEndOfCommand()
{
    if (std::exchange(m_isTiming, false))
        m_timed = m_meter.stop();
    waitThen(0s, m_next);
}

/// Throws Error if the one that was started last has failed.
void CommandRunner::checkCommand()
{
    m_command.checkStart();
    if (m_command.status() == 0)
        return;
    for (QString line : m_command.lastErrorOutput())
        m_failure << "| " + line.replace('\t', ' ');
    throw Error(tr("The runs are stopped, since this failed with exit status %1 in %2: %3")
                    .arg(QString::number(m_command.status()), m_activity, m_description));
}

void CommandRunner::updateFile()
{
    // Each update writes the whole list of runs.
    constexpr std::size_t runsSavedSingly = 1000;
    if (m_file == nullptr || (m_log.runs.size() > runsSavedSingly && BootClock::now() < m_lastUpdate + 1s))
        return;
    try {
        m_file->update(session());
    } catch (const Error& error) {
        emit fileFailed(error.message());
    }
    m_lastUpdate = BootClock::now();
}

/// A B, B A, A B: a steady drift then falls on each alike, and none always follows the same other.
qsizetype CommandRunner::entry() const
{
    const qsizetype count = std::ssize(m_plan.entries);
    return round() % 2 == 0 ? m_turn % count : count - 1 - m_turn % count;
}

} // namespace countertop
