#pragma once

#include "models/analysis/Change.h"
#include "models/analysis/Figure.h"

namespace countertop {

/// B against A, for each counter that both have.
class Comparison {
    Q_DECLARE_TR_FUNCTIONS(countertop::Comparison)

public:
    static constexpr qsizetype changeColumn = 3;

    /// Without `ids`, all counters. Throws Error if none can be compared.
    Comparison(Candidate a, Candidate b, std::vector<CounterId> ids = {}, MinorFigures minor = MinorFigures::Omit);

    const Candidate& a() const { return m_a; }
    const Candidate& b() const { return m_b; }
    /// What they are called in tables and sentences: "A" and "B", or among more commands their own letters.
    const QStringList& letters() const { return m_letters; }

    /// The duration's, and then the counters'.
    std::vector<Change> shownChanges() const;
    /// Of any counter or of the duration, asked for or not. Throws Error, with the reason, unless both sides know it.
    Change changeOf(const CounterId& id) const;

    /// The answer in one sentence. For whole pieces of work it is about energy if that was measured, and otherwise
    /// about
    /// time; for anything else, about mean power.
    QString answer() const;
    QStringList sides() const { return {m_a.description(), m_b.description()}; }
    /// A heading, and a row for each of shownChanges(). The first column is text.
    std::vector<QStringList> table() const;
    /// How to read the table.
    QString method() const;
    /// What makes the comparison less than fair.
    QStringList warnings() const;
    QJsonObject json() const;

    /// For several of one A and the same counters, so that chance gives no more verdicts than for one.
    static void correctForMany(std::span<Comparison> rivals);

private:
    /// Why the counter cannot be compared; empty if it can.
    QString obstacleTo(const CounterId& id) const;
    Change measure(const CounterId& id) const;
    std::optional<Change> energyOfAll() const;
    QString answerOnPower() const;
    QStringList warningsOnRuns() const;
    bool isRepeated() const { return m_a.runs.size() > 1 && m_b.runs.size() > 1; }
    QStringList cellsOf(const Change& change) const;
    QStringList warningsOnTimes() const;
    QStringList warningsOnGaps() const;

    Candidate m_a;
    Candidate m_b;
    QStringList m_letters;
    MinorFigures m_minor;
    Change m_duration;
    std::vector<Change> m_changes;
    std::optional<Change> m_energy;
    std::vector<CounterId> m_leftOut;
};

/// Two commands of one `run` are judged as two among all that it had.
Comparison compareAmongRivals(const Candidate& a, const Candidate& b, const std::vector<CounterId>& ids = {},
                              MinorFigures minor = MinorFigures::Omit);

/// Each further command against the first, without those that have no run.
std::vector<Comparison> compareCommands(const std::shared_ptr<const Session>& session, const RunLog& log,
                                        const Selection& counters, MinorFigures minor);

} // namespace countertop
