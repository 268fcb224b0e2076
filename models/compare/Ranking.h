#pragma once

#include "models/compare/GameFigures.h"
#include "models/compare/OtherLoad.h"
#include "models/compare/ResultSheet.h"

#include <QJsonArray>

namespace countertop {

/// Any number of candidates in the order of one figure, and which of them noise cannot tell apart.
class Ranking {
    Q_DECLARE_TR_FUNCTIONS(countertop::Ranking)

public:
    struct Entry {
        Candidate candidate;
        Figure figure;
        Figure duration;
        std::optional<Figure> energy;
        std::optional<GameFigures> game;
        std::size_t place = 1;              ///< Those that are tied with the first of a place share it.
        std::optional<bool> isTiedWithBest; ///< Unknown without repeats.
        bool isUnbeaten = false;            ///< None takes both less time and less energy.

        /// Of one of its figures, for a heading.
        QString titleOf(const Figure& own) const;
    };

    /// `by` is the id of a counter or another figure, or empty for the usual one: a frame's energy or the frame rate
    /// for games, and otherwise the energy or the duration. Unless all are whole pieces of work, means take the place
    /// of totals. Without `ids` any counter can be the energy. Throws Error.
    Ranking(std::vector<Candidate> candidates, const QString& by, std::vector<CounterId> ids = {});

    /// The best first, and never empty. Those that lack the figure or have failed are left out, with a warning.
    const std::vector<Entry>& entries() const { return m_entries; }
    bool isOfWholeWork() const { return m_isOfWholeWork; }
    bool isSimulated() const;

    /// What else they could be ranked by, as figures of the best.
    std::vector<Figure> choices() const;

    const QStringList& warnings() const { return m_warnings; }
    QJsonArray json() const;

    // In RankingSheet.cpp.

    QString answer() const;
    ResultSheet sheet() const;

private:
    void enter(Candidate candidate, const QString& by, std::span<const CounterId> energyParts);
    void chooseUsualFigure();
    void leaveOutIncomparable(const QString& by);
    void findTies();
    void findUnbeaten();
    void warn(const Candidate& candidate, const QString& text);
    void warnOfCircumstances();

    bool isRepeated() const;
    QString verdictOn(const Entry& entry) const;
    std::vector<Figure> figuresBeside(const Entry& entry) const;
    ResultSheet::Row rowOf(const Entry& entry) const;

    std::vector<CounterId> m_ids;
    std::vector<Entry> m_entries;
    bool m_isOfWholeWork = true;
    bool m_isOfOneRun = true;
    bool m_isDisturbed = false;
    QStringList m_warnings;
};

} // namespace countertop
