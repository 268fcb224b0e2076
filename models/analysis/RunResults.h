#pragma once

#include "models/analysis/Budget.h"
#include "models/analysis/RunSummary.h"

namespace countertop {

/// All that the runs in a session say: a summary for each command, and each further one against the first.
class RunResults {
    Q_DECLARE_TR_FUNCTIONS(countertop::RunResults)

public:
    RunResults(std::shared_ptr<const Session> session, Selection counters, MinorFigures minor);

    /// What only the live catalogue can tell: runs too short for a sensor, and a change since `before` the runs.
    /// It goes into the session.
    static void noteLiveWarnings(const std::shared_ptr<Session>& session, const Selection& counters,
                                 const Catalogue& before);
    /// Throws Error if one cannot be judged.
    void judge(std::span<const Budget> budgets);

    const std::vector<RunSummary>& summaries() const { return m_summaries; }
    const std::vector<Comparison>& comparisons() const { return m_comparisons; }
    std::vector<Budget::Outcome> outcomes() const;
    const QStringList& warnings() const { return m_warnings; }

    /// Without the warnings, which are messages.
    QString text() const;
    QString markdown() const;
    QJsonObject json() const;

private:
    void warn(qsizetype command, const QStringList& lines);

    std::shared_ptr<const Session> m_session;
    Selection m_counters;
    RunLog m_log;
    std::vector<RunSummary> m_summaries;
    std::vector<Comparison> m_comparisons;
    std::vector<std::vector<Budget::Outcome>> m_outcomes; ///< For each comparison.
    QStringList m_warnings;
};

} // namespace countertop
