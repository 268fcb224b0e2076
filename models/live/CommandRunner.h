#pragma once

#include "acquisition/sensors/GpuWakefulness.h"
#include "models/analysis/RunLog.h"
#include "models/live/ChildCommand.h"
#include "models/live/RunMeter.h"
#include "models/remote/Links.h"
#include "models/session/SessionEdit.h"
#include "models/storage/SessionMirror.h"

namespace countertop {

/// Runs commands in turns, from the event loop, and measures each run. The sampler and the links must outlive it.
class CommandRunner : public QObject {
    Q_OBJECT

public:
    struct Entry {
        QString label;
        QStringList words;
        QString preparation; ///< For the shell; empty for none.
    };

    struct Plan {
        std::vector<Entry> entries;
        int warmups = 0;
        int repeats = 1;
        Duration coolDown{};
        Duration baseline{};
        bool showsOutput = false;
    };

    CommandRunner(Plan plan, Sampler& sampler, const Links& links, Duration interval);

    /// The file is brought up to date between the runs, so that it adds nothing to them. It must outlive this.
    void keepUpToDate(SessionMirror& file) { m_file = &file; }
    /// Once. finished() follows.
    void start();
    /// The run under way is not counted.
    void interrupt();
    void edit(const SessionEdit& edit) { m_edits.push_back(edit); }

    /// Such as "run 2 of 10".
    const QString& activity() const { return m_activity; }
    double shareDone() const { return static_cast<double>(m_turn) / turnCount(); }
    /// None until a turn is over.
    std::optional<Duration> timeLeft() const;

    /// The runs that were finished.
    const RunLog& log() const { return m_log; }
    /// With the log and the edits.
    Session session() const;
    std::int64_t lostSamples() const { return m_meter.lostSamples(); }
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
    void execute(const QStringList& words, const QString& description, Step next);
    void noteEndOfCommand();
    void checkCommand();
    void updateFile();

    int turnCount() const { return (m_plan.warmups + m_plan.repeats) * static_cast<int>(m_plan.entries.size()); }
    /// Negative for a warm-up.
    int round() const { return m_turn / static_cast<int>(m_plan.entries.size()) - m_plan.warmups; }
    qsizetype entry() const;

    Plan m_plan;
    const Sampler& m_sampler;
    const Links& m_links;
    UnbrokenGpuWatch m_gpuWatch;
    RunMeter m_meter;
    ChildCommand m_command;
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
    int m_turn = 0;
    Timestamp m_firstTurn;
    Timestamp m_latestTurn;
    bool m_wasInterrupted = false;
    QStringList m_failure;
};

} // namespace countertop
