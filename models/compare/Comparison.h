#pragma once

#include "models/base/Error.h"
#include "models/compare/Change.h"
#include "models/compare/FunctionFigures.h"
#include "models/compare/GameFigures.h"
#include "models/compare/ResultSheet.h"
#include "models/compare/SpanFigures.h"

namespace countertop {

/// Without those that the user has deleted.
std::vector<CounterId> idsOf(const Catalogue& catalogue, const Selection& counters);

/// Of those that it has.
Selection countersOf(const Catalogue& catalogue, std::span<const CounterId> ids);

/// B against A, for each figure that both have.
class Comparison {
    Q_DECLARE_TR_FUNCTIONS(countertop::Comparison)

public:
    /// Other programs were busier during one side.
    struct Disturbed : Error {
        using Error::Error;
    };

    /// Without `ids`, all counters. Throws Error if none can be compared.
    Comparison(Candidate a, Candidate b, std::vector<CounterId> ids = {}, MinorFigures minor = MinorFigures::Omit);

    const Candidate& a() const { return m_a; }
    const Candidate& b() const { return m_b; }

    /// What they are called in tables and sentences: "A" and "B", or among more commands their own letters.
    const QStringList& letters() const { return m_letters; }
    QStringList sides() const { return {m_a.description(), m_b.description()}; }

    bool isOfGames() const { return m_games.has_value(); }
    /// Null unless both have stacks.
    std::shared_ptr<const FunctionFigures> functions() const { return m_functions; }

    /// The duration's comes first.
    std::vector<Change> shownChanges() const;

    /// Whether those are of means in place of totals, which would only tell that one side is longer.
    bool showsMeans() const;

    /// Of any counter or other figure, asked for or not. Throws Error, with the reason, unless it can be judged.
    Change changeOf(const CounterId& id) const;

    /// For several of one A and the same counters, so that chance gives no more verdicts than for one.
    static void correctForMany(std::span<Comparison> rivals);

    // In ComparisonJson.cpp.
    QJsonObject json() const;

    // In ComparisonSheet.cpp.

    /// For games it is about frames. For whole pieces of work it is about energy if that was measured, and otherwise
    /// about time. For anything else it is about mean power.
    QString answer() const;
    ResultSheet sheet() const;

    // In ComparisonWarnings.cpp.

    /// What makes the comparison less than fair.
    QStringList warnings() const;
    static QStringList warningsOnRuns(const Candidate& side, std::span<const CounterId> ids, MinorFigures minor);

private:
    /// Why the counter cannot be compared; empty if it can.
    QString obstacleTo(const CounterId& id) const;
    Change measure(const CounterId& id) const;
    void markTwinsOfHeadlines();
    void addCommon(std::span<const Figure> ofA, std::span<const Figure> ofB);
    void checkForCommonGround() const;
    void checkOtherLoad();
    void compareSpans(std::span<const CounterId> energyParts);
    void compareFunctions();

    bool isRepeated() const { return m_a.runs.size() > 1 && m_b.runs.size() > 1; }
    ResultSheet::Row rowOf(const Change& change) const;
    void addFunctionsTo(ResultSheet& sheet, const FunctionFigures& functions) const;
    QString method() const;
    QString answerOnFrames(const GameFigures& a, const GameFigures& b) const;
    QString answerOnPower() const;
    QString answerOnWork() const;
    QString answerOnSpans() const;

    QStringList warningsOnTimes() const;
    QStringList warningsOnGaps() const;

    Candidate m_a;
    Candidate m_b;
    QStringList m_letters;
    MinorFigures m_minor;
    std::vector<CounterId> m_ids;
    std::vector<CounterId> m_leftOut;
    Change m_duration;
    std::vector<Change> m_changes;
    std::optional<Change> m_energy;
    std::optional<std::pair<GameFigures, GameFigures>> m_games;
    QString m_disturbance;
    std::vector<SpanChange> m_spans;
    QStringList m_spanWarnings;
    std::shared_ptr<FunctionFigures> m_functions;
    QStringList m_functionWarnings;
};

} // namespace countertop
