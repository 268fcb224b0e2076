#pragma once

#include "acquisition/sensors/GpuWakefulness.h"
#include "acquisition/sources/cpu/stacks/StackSampler.h"
#include "models/live/MeasuredCommand.h"
#include "models/live/RunMeter.h"
#include "models/live/RunPlan.h"
#include "models/session/SessionEdit.h"
#include "models/storage/SessionMirror.h"

namespace countertop {

/// Runs commands in turns, from the event loop, and measures each run. The sampler must outlive it.
class CommandRunner : public QObject {
    Q_OBJECT

public:
    CommandRunner(RunPlan plan, Sampler& sampler, Duration interval);

    /// The file is brought up to date between the runs, so that it adds nothing to them. It must outlive this.
    void keepUpToDate(SessionMirror& file) { m_file = &file; }
    /// Once. finished() follows.
    void start();
    /// The run under way is not counted.
    void interrupt();
    void edit(const SessionEdit& edit) { m_edits.push_back(edit); }

    /// No further turn begins, and this is the failure.
    void failAfterThisTurn(const QString& why) { m_obstacle = why; }

    /// Such as "run 2 of 10, about 5 s left".
    QString progressText() const;
    double shareDone() const { return static_cast<double>(m_turn) / turnCount(); }

    /// The runs that were finished.
    const RunLog& log() const { return m_log; }
    /// With the log and the edits.
    Session session() const;
    /// The same with its warnings, once it has finished. `counters` are those that are going to be shown.
    std::shared_ptr<Session> finishedSession(const Selection& counters) const;

    bool wasInterrupted() const { return m_wasInterrupted; }
    /// Why it stopped early, line by line; empty if nothing failed.
    const QStringList& failure() const { return m_failure; }

signals:
    void turnBegan();
    /// The runs go on, and the file is not tried again before its finish().
    void fileFailed(const QString& why);
    void finished();

private:
    using Step = void (CommandRunner::*)();

    // The steps, in their order.
    void beginBaseline();
    void endBaseline();
    void beginTurn();
    void coolDown();
    void beginRun();
    void endTurn();

    void waitThen(Duration length, Step next);
    void goOn();
    void execute(const QString& description, Step next);
    void sampleStacks(StackTarget target);
    void noteEndOfCommand();
    void checkCommand();
    void updateFile();
    void planRounds();

    int turnCount() const { return (m_plan.warmups + m_rounds) * static_cast<int>(m_plan.entries.size()); }
    /// Negative for a warm-up.
    int round() const { return m_turn / static_cast<int>(m_plan.entries.size()) - m_plan.warmups; }
    qsizetype entry() const;

    RunPlan m_plan;
    const std::shared_ptr<const Catalogue> m_catalogueAtStart;
    UnbrokenGpuWatch m_gpuWatch;
    RunMeter m_meter;
    MeasuredCommand m_command;
    std::atomic<bool> m_isWarmingUp = false;
    StackSampler m_stacks;
    QString m_stackProblem;
    RunLog m_log;
    std::vector<SessionEdit> m_edits;
    SessionMirror* m_file = nullptr;
    Timestamp m_lastUpdate;

    QTimer m_timer;
    Timestamp m_waitsUntil;
    Step m_next = nullptr;
    QString m_activity;
    QString m_description; ///< Of the command that was started last.
    bool m_isTiming = false;
    TimeRange m_timed;
    int m_baselineTries = 0;
    int m_turn = 0;
    int m_rounds;                   ///< As far as they are planned.
    std::optional<double> m_widest; ///< Of the commands' intervals, in percent.
    QString m_obstacle;
    Timestamp m_firstTurn;
    Timestamp m_latestTurn;
    bool m_wasInterrupted = false;
    QStringList m_failure;
};

} // namespace countertop
