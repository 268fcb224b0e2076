#include "models/live/CommandRunner.h"

#include "models/base/Error.h"
#include "models/base/Secrets.h"
#include "models/base/TimeText.h"
#include "models/base/Wording.h"
#include "models/compare/Ranking.h"
#include "models/compare/RunResults.h"
#include "models/session/Ending.h"

namespace countertop {

namespace {

constexpr int mostBaselineTries = 3;
constexpr int fewestRunsForPrecision = 5;

} // namespace

CommandRunner::CommandRunner(RunPlan plan, Sampler& sampler, Duration interval)
    : m_plan(std::move(plan))
    , m_catalogueAtStart(sampler.catalogue())
    , m_meter(sampler, interval)
    , m_command(m_plan.showsOutput, m_plan.folder, m_plan.spans, std::bind_front(&RunMeter::receive, &m_meter))
    , m_stacks([this](StackList list) {
        // Later lists go on from a warm-up's names.
        if (m_isWarmingUp)
            list.samples.clear();
        m_meter.receiveStacks(list);
    })
    , m_log{.commands = m_plan.commandsWithoutSecrets(), .isLocal = sampler.hasLocalMachine()}
    , m_rounds(m_plan.precisionPercent ? std::min(m_plan.repeats, fewestRunsForPrecision) : m_plan.repeats)
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &CommandRunner::goOn);
    connect(&m_command, &MeasuredCommand::ended, this, &CommandRunner::noteEndOfCommand);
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

QString CommandRunner::progressText() const
{
    QString text = m_activity;
    if (m_widest)
        text += ", " + tr("± %1 so far").arg(formatPercent(*m_widest));
    if (m_turn == 0)
        return text;
    const Duration left =
        m_firstTurn + fromSeconds(toSeconds(m_latestTurn - m_firstTurn) / shareDone()) - BootClock::now();
    const QString length = formatLength(std::max(std::chrono::ceil<std::chrono::seconds>(left), 1s));
    const bool mayGoOn = m_plan.precisionPercent && m_rounds < m_plan.repeats;
    return text + ", " + (mayGoOn ? tr("at least %1 left") : tr("about %1 left")).arg(length);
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

std::shared_ptr<Session> CommandRunner::finishedSession(const Selection& counters) const
{
    QStringList warnings;
    if (!m_stackProblem.isEmpty())
        warnings << m_stackProblem;
    if (m_meter.lostSamples() > 0)
        warnings << tr("%1 samples were lost, and are gaps; try a longer interval.").arg(m_meter.lostSamples());
    if (m_widest > m_plan.precisionPercent)
        warnings << tr("The widest interval is still ± %1; allow more runs, or quieten the machine.")
                        .arg(formatPercent(m_widest.value_or(0)));
    auto finished = std::make_shared<Session>(session());
    RunResults::noteLiveWarnings(finished, counters, *m_catalogueAtStart, warnings);
    return finished;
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
    const TimeRange range = m_meter.stop();
    const OtherLoad load = OtherLoad::during(std::make_shared<Session>(m_meter.session()), range);
    if (!load.isTooHighForIdle()) {
        m_log.idle = range;
        waitThen(0s, &CommandRunner::beginTurn);
    } else if (++m_baselineTries < mostBaselineTries) {
        m_activity = tr("idle baseline again, since the machine was busy");
        waitThen(0s, &CommandRunner::beginBaseline);
    } else {
        throw Error(tr("The machine was not idle in %1 tries at a baseline: other programs kept %2 busy. Stop them, or "
                       "leave out --baseline.")
                        .arg(QString::number(m_baselineTries), load.description()));
    }
}

void CommandRunner::beginTurn()
{
    if (!m_obstacle.isEmpty())
        throw Error(m_obstacle);
    if (m_turn == 0)
        m_firstTurn = BootClock::now();
    m_activity = round() < 0 ? tr("warm-up %1 of %2").arg(round() + m_plan.warmups + 1).arg(m_plan.warmups)
                             : tr("run %1 of %2").arg(round() + 1).arg(m_rounds);
    emit turnBegan();
    if (const QString& preparation = m_plan.entries[entry()].preparation; !preparation.isEmpty()) {
        m_command.prepare(shellWords(preparation));
        execute(withoutSecrets(preparation), &CommandRunner::coolDown);
    } else {
        coolDown();
    }
}

void CommandRunner::coolDown()
{
    waitThen(round() < 0 ? 0s : m_plan.coolDown, &CommandRunner::beginRun);
}

void CommandRunner::beginRun()
{
    m_command.prepare(m_plan.entries[entry()].words);
    // Also in a warm-up, which then bears the cost of reading the program's files.
    m_isWarmingUp = round() < 0;
    if (m_plan.stacks)
        sampleStacks(*m_plan.stacks);
    m_isTiming = round() >= 0;
    if (m_isTiming)
        m_meter.start();
    execute(m_log.commands[entry()].label, &CommandRunner::endTurn);
}

void CommandRunner::sampleStacks(StackTarget target)
{
    if (target.type == StackTarget::Type::NextPrograms)
        target.process = m_command.launcher();
    if (const std::optional<Problem> problem = m_stacks.start(target))
        m_stackProblem = tr("No stacks are sampled. %1").arg(translated(*problem));
}

void CommandRunner::endTurn()
{
    if (round() >= 0) {
        m_log.runs.push_back({entry(), m_timed, m_command.usage()});
        updateFile();
    }
    m_latestTurn = BootClock::now();
    if (++m_turn == turnCount() && m_plan.precisionPercent)
        planRounds();
    if (m_turn < turnCount())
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

void CommandRunner::execute(const QString& description, Step next)
{
    m_description = description;
    m_next = next;
    m_command.start();
}

void CommandRunner::noteEndOfCommand()
{
    const Timestamp end = BootClock::now();
    if (std::exchange(m_isTiming, false))
        m_timed = m_meter.stop();
    m_command.finishSpans(end);
    m_stacks.stop();
    m_meter.takeReceived();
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

void CommandRunner::planRounds()
{
    const Ranking ranking(m_log.candidates(std::make_shared<Session>(m_meter.session())), m_plan.by);
    double widest = 0;
    for (const Ranking::Entry& one : ranking.entries()) {
        const SampleMean mean = one.figure.overRuns.value_or(SampleMean());
        widest = std::max(widest, mean.mean != 0 ? 100 * mean.ci95.value_or(0) / std::abs(mean.mean) : 0);
    }
    m_widest = widest;
    // An interval narrows with the root of the runs. A few runs may overstate the noise, hence no more than twice them.
    if (const double excess = widest / m_plan.precisionPercent.value_or(widest); excess > 1)
        m_rounds = std::min(static_cast<int>(std::ceil(m_rounds * std::min(excess * excess, 2.0))), m_plan.repeats);
}

/// A B, B A, A B: a steady drift then falls on each alike, and none always follows the same other.
qsizetype CommandRunner::entry() const
{
    const qsizetype count = std::ssize(m_plan.entries);
    return round() % 2 == 0 ? m_turn % count : count - 1 - m_turn % count;
}

} // namespace countertop
