#include "app/runs/CommandRunner.h"

#include "app/console/Console.h"
#include "app/console/Platform.h"
#include "app/runs/ChildCommand.h"
#include "models/base/Error.h"
#include "models/base/TimeText.h"
#include "models/remote/Shell.h"

#include <QProcess>

namespace countertop {

CommandRunner::CommandRunner(Plan plan, RunMeter& meter)
    : m_plan(std::move(plan))
    , m_meter(meter)
{
    for (const Entry& entry : m_plan.entries)
        m_log.commands << entry.label;
    onStopSignal(m_loop, [this] {
        m_wasInterrupted = true;
        m_loop.quit();
    });
    QObject::connect(&m_progress, &QTimer::timeout, &m_loop, [this] { showProgress(); });
    // A pipe would wake this process at each line, and so add to what is measured.
    m_errorOutput.open();
}

void CommandRunner::run(const std::function<void()>& mayGoOn, const std::function<void()>& afterMeasuredRun)
{
    if (standardErrorIsTerminal() && !m_plan.showsOutput)
        m_progress.start(500ms);
    if (m_plan.baseline > 0s) {
        m_activity = tr("idle baseline");
        wait(m_plan.coolDown);
        m_meter.start();
        wait(m_plan.baseline);
        const TimeRange idle = m_meter.stop();
        m_log.idle = m_wasInterrupted ? std::nullopt : std::optional(idle);
    }

    m_firstTurn = BootClock::now();
    const qsizetype count = std::ssize(m_plan.entries);
    try {
        for (int round = -m_plan.warmups; round < m_plan.repeats && !m_wasInterrupted; ++round) {
            // A B, B A, A B: a steady drift then falls on each alike, and none always follows the same other.
            for (qsizetype turn = 0; turn < count && !m_wasInterrupted; ++turn) {
                mayGoOn();
                takeTurn(round % 2 == 0 ? turn : count - 1 - turn, round);
                if (round >= 0 && !m_wasInterrupted)
                    afterMeasuredRun();
            }
        }
    } catch (const Error& error) {
        m_failure.prepend(error.message());
    }
    m_progress.stop();
    printProgress({});
}

void CommandRunner::takeTurn(qsizetype entry, int round)
{
    const auto& [label, words, preparation] = m_plan.entries[entry];
    m_activity = round < 0 ? tr("warm-up %1 of %2").arg(round + m_plan.warmups + 1).arg(m_plan.warmups)
                           : tr("run %1 of %2").arg(round + 1).arg(m_plan.repeats);
    showProgress();
    if (!preparation.isEmpty())
        execute({"/bin/sh", "-c", preparation}, preparation, false);
    if (round >= 0)
        wait(m_plan.coolDown);
    if (m_wasInterrupted)
        return;
    const TimeRange range = execute(words, label, round >= 0);
    if (round >= 0 && !m_wasInterrupted)
        m_log.runs.push_back({entry, range});
    ++m_turnsTaken;
    m_latestTurn = BootClock::now();
}

TimeRange CommandRunner::execute(const QStringList& words, const QString& description, bool isTimed)
{
    QProcess process;
    process.setStandardInputFile(QProcess::nullDevice());
    if (m_plan.showsOutput) {
        sendOutputToStandardError(process);
    } else {
        process.setStandardOutputFile(QProcess::nullDevice());
        process.setStandardErrorFile(m_errorOutput.isOpen() ? m_errorOutput.fileName() : QProcess::nullDevice());
    }
    QObject::connect(&process, &QProcess::stateChanged, &m_loop, [this](QProcess::ProcessState state) {
        if (state == QProcess::NotRunning)
            m_loop.quit();
    });

    if (isTimed)
        m_meter.start();
    process.start(words.first(), words.mid(1));
    while (process.state() != QProcess::NotRunning && !m_wasInterrupted)
        m_loop.exec();
    const TimeRange range = isTimed ? m_meter.stop() : TimeRange();

    // Ctrl-C reaches the command too, and its end may be noticed first.
    QCoreApplication::processEvents();
    if (m_wasInterrupted) {
        if (process.state() != QProcess::NotRunning && !process.waitForFinished(1000))
            endWithDescendants(process);
        return range;
    }
    checkStart(process);
    if (const int status = shellStatusOf(process); status != 0) {
        m_failure = lastErrorOutput();
        throw Error(tr("The runs are stopped, since this failed with exit status %1 in %2: %3")
                        .arg(QString::number(status), m_activity, description));
    }
    return range;
}

void CommandRunner::wait(Duration length)
{
    const Timestamp end = BootClock::now() + length;
    QTimer timer;
    timer.setTimerType(Qt::PreciseTimer);
    QObject::connect(&timer, &QTimer::timeout, &m_loop, &QEventLoop::quit);
    for (Duration left = length; left > 0s && !m_wasInterrupted; left = end - BootClock::now()) {
        timer.start(std::chrono::ceil<std::chrono::milliseconds>(std::min<Duration>(left, 1h)));
        m_loop.exec();
    }
}

QStringList CommandRunner::lastErrorOutput() const
{
    constexpr qint64 mostBytes = 4096;
    constexpr qsizetype mostLines = 10;
    QFile file(m_errorOutput.fileName());
    if (m_plan.showsOutput || !file.open(QIODevice::ReadOnly) ||
        !file.seek(std::max<qint64>(file.size() - mostBytes, 0)))
        return {};
    QStringList lines = QString::fromUtf8(file.read(mostBytes)).remove('\r').split('\n', Qt::SkipEmptyParts);
    lines = lines.last(std::min(lines.size(), mostLines));
    for (QString& line : lines)
        line = "| " + line.replace('\t', ' ');
    return lines;
}

void CommandRunner::showProgress() const
{
    constexpr int barWidth = 24;
    if (!m_progress.isActive())
        return;
    const auto turns = static_cast<double>((m_plan.warmups + m_plan.repeats) * std::ssize(m_plan.entries));
    const int filled = static_cast<int>(barWidth * m_turnsTaken / turns);
    QString line = QString("█").repeated(filled) + QString("░").repeated(barWidth - filled) + "  " + m_activity;
    if (m_turnsTaken > 0) {
        const Timestamp end = m_firstTurn + fromSeconds(toSeconds(m_latestTurn - m_firstTurn) * turns / m_turnsTaken);
        const auto left = std::chrono::ceil<std::chrono::seconds>(end - BootClock::now());
        line += ", " + tr("about %1 left").arg(formatLength(std::max<Duration>(left, 1s)));
    }
    printProgress(line);
}

} // namespace countertop
