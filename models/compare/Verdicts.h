#pragma once

#include "models/compare/Budget.h"
#include "models/compare/Ranking.h"

namespace countertop {

/// Each further candidate against the first, and their ranking if they are three or more or one is asked for.
class Verdicts {
    Q_DECLARE_TR_FUNCTIONS(countertop::Verdicts)

public:
    static constexpr std::size_t fewestToRank = 3;

    /// Of two or more. `by` is for the Ranking. Throws Error.
    Verdicts(std::vector<Candidate> candidates, const std::vector<CounterId>& ids, MinorFigures minor,
             const QString& by);

    /// Of one comparison that has been made.
    explicit Verdicts(Comparison pair);

    /// Throws Error if one cannot be judged.
    void judge(std::span<const Budget> budgets);

    const std::vector<Comparison>& comparisons() const { return m_comparisons; }
    const std::optional<Ranking>& ranking() const { return m_ranking; }

    /// Among three or more, each text says whom it is about.
    std::vector<Budget::Outcome> outcomes() const;

    /// The ranking's, or else the one comparison's.
    ResultSheet sheet() const;

    /// Without the warnings, which are messages, and without saying what A and B are.
    QString text() const;
    QString markdown() const;

    /// Of each comparison, with its budgets.
    QJsonArray json() const;

private:
    std::vector<Comparison> m_comparisons;
    std::vector<std::vector<Budget::Outcome>> m_outcomes; ///< For each comparison.
    std::optional<Ranking> m_ranking;
};

} // namespace countertop
