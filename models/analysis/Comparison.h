#pragma once

#include "models/analysis/Figure.h"

namespace countertop {

/// How one figure differs from A to B.
struct Change {
    enum class Verdict : std::uint8_t { Untested, Noise, Lower, Higher };

    Figure a;
    Figure b;

    /// Of A's size. Nothing if either is unknown, or if A is zero and B is not.
    std::optional<double> percent() const;
    std::optional<WelchTest> test() const;
    /// Half the width of the difference's 95 % interval, in percent of A.
    std::optional<double> percentInterval() const;
    Verdict verdict() const;
    bool isSignificant() const { return test().value_or(WelchTest()).isSignificant(); }
    bool isKnown() const { return a.overRuns && b.overRuns; }
};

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

    /// The answer in one sentence: about energy if that was measured, and otherwise about time.
    QString answer() const;
    QStringList sides() const { return {m_a.description(), m_b.description()}; }
    /// A heading, and a row for each of shownChanges(). The first column is text.
    std::vector<QStringList> table() const;
    /// How to read the table.
    QString method() const;
    /// What makes the comparison less than fair.
    QStringList warnings() const;
    QJsonObject json() const;

private:
    /// Why the counter cannot be compared; empty if it can.
    QString obstacleTo(const CounterId& id) const;
    Change measure(const CounterId& id) const;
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
    std::vector<CounterId> m_leftOut;
};

/// Each further command against the first, without those that have no run.
std::vector<Comparison> compareCommands(const std::shared_ptr<const Session>& session, const RunLog& log,
                                        const Selection& counters, MinorFigures minor);

/// "+12.4 %".
QString formatChange(std::optional<double> percent);

} // namespace countertop
