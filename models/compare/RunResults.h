#pragma once

#include "models/compare/RunLog.h"
#include "models/compare/RunSummary.h"
#include "models/compare/Verdicts.h"

namespace countertop {

/// All that the runs in a session say: a summary for each command, and the verdicts among them.
class RunResults {
    Q_DECLARE_TR_FUNCTIONS(countertop::RunResults)

public:
    RunResults(std::shared_ptr<const Session> session, Selection counters, MinorFigures minor, const QString& by = {});

    /// What only the live catalogue can tell: runs too short for a sensor, and a change since `before` the runs.
    /// It goes into the session, with what concerns all commands.
    static void noteLiveWarnings(const std::shared_ptr<Session>& session, const Selection& counters,
                                 const Catalogue& before, QStringList ofAll);
    /// Throws Error if one cannot be judged.
    void judge(std::span<const Budget> budgets);

    const std::vector<RunSummary>& summaries() const { return m_summaries; }
    const std::optional<Verdicts>& verdicts() const { return m_verdicts; }
    const QStringList& warnings() const { return m_warnings; }

    /// Without the warnings, which are messages.
    QString text() const;
    QString markdown() const;
    QJsonObject json() const;
    QString csv() const;

private:
    bool isFew() const { return m_summaries.size() <= 4; }

    std::shared_ptr<const Session> m_session;
    Selection m_counters;
    RunLog m_log;
    std::vector<RunSummary> m_summaries;
    std::optional<Verdicts> m_verdicts;
    QStringList m_warnings;
};

} // namespace countertop
