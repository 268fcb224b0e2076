#pragma once

#include "models/analysis/RunLog.h"
#include "models/live/RunMeter.h"
#include "models/remote/Links.h"

#include <QEventLoop>
#include <QTemporaryFile>

namespace countertop {

/// Runs commands in turns while a meter times them.
class CommandRunner {
    Q_DECLARE_TR_FUNCTIONS(countertop::CommandRunner)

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

    /// From here on, Ctrl-C ends the runs and not the program.
    CommandRunner(Plan plan, RunMeter& meter);

    /// Once. It stops early if a command fails, or if `mayGoOn` throws Error before a run.
    void run(const std::function<void()>& mayGoOn, const std::function<void()>& afterMeasuredRun);

    /// The runs that were finished.
    const RunLog& log() const { return m_log; }
    bool wasInterrupted() const { return m_wasInterrupted; }
    /// Why it stopped early, line by line; empty if nothing failed.
    const QStringList& failure() const { return m_failure; }

private:
    void takeTurn(qsizetype entry, int round);
    /// Throws Error if it fails.
    TimeRange execute(const QStringList& words, const QString& description, bool isTimed);
    void wait(Duration length);
    QStringList lastErrorOutput() const;
    void showProgress() const;

    Plan m_plan;
    RunMeter& m_meter;
    RunLog m_log;
    QEventLoop m_loop;
    QTimer m_progress;
    QTemporaryFile m_errorOutput;
    QString m_activity;
    Timestamp m_firstTurn;
    Timestamp m_latestTurn;
    int m_turnsTaken = 0;
    bool m_wasInterrupted = false;
    QStringList m_failure;
};

} // namespace countertop
