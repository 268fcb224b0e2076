#pragma once

#include "models/analysis/FunctionShares.h"
#include "models/compare/Change.h"

namespace countertop {

/// Of an anonymous copy: a text that is the same in those whose functions were renamed alike.
inline constexpr auto functionNamingAttachment = "function_naming";

/// What each function cost in each run of one candidate, or of two with their functions matched.
class FunctionFigures {
    Q_DECLARE_TR_FUNCTIONS(countertop::FunctionFigures)

public:
    /// Those that tables show.
    static constexpr std::size_t mostShown = 15;

    enum Kind : std::uint8_t { SelfEnergy, TotalEnergy, SelfTime, TotalTime, KindCount };

    struct Row {
        std::uint32_t function = 0;            ///< In the tree.
        bool isLargeItself = false;            ///< Even without its callees.
        std::array<Change, KindCount> changes; ///< Of one candidate, each has only its `a`.
    };

    /// Null unless each has samples. With `isPerSecond`, the figures are watts and shares of a CPU.
    static std::shared_ptr<FunctionFigures> of(std::span<const Candidate> sides, bool isPerSecond = false);

    /// The kinds by which they are judged: energy if each side has it, and otherwise time.
    Kind selfKind() const { return m_weight == StackWeight::Energy ? SelfEnergy : SelfTime; }
    Kind totalKind() const { return m_weight == StackWeight::Energy ? TotalEnergy : TotalTime; }
    Measure measureOf(StackWeight weight) const;
    StackWeight weight() const { return m_weight; }

    /// Those with half a percent or more, by their own cost; of two sides, by its change. The verdicts are corrected
    /// for their number.
    const std::vector<Row>& rows() const { return m_rows; }
    std::vector<Row>& rows() { return m_rows; }
    /// Other programs were busier during one side, so energy gets no verdict.
    void markDisturbed();
    /// The first of those that are large themselves.
    std::vector<Row> shownRows() const;
    /// Of both sides' calls.
    const std::shared_ptr<const CallTree>& tree() const { return m_tree; }
    /// Each node's own, as the mean of a side's runs.
    const CallTree::Weights& weightsOf(std::size_t side) const { return m_sides.at(side).means; }
    const QStringList& warningsOf(std::size_t side) const { return m_sides.at(side).warnings; }

    /// For a table that is not much wider than a terminal.
    QString shortTitleOf(const Row& row) const;
    /// With `name`, `module` and `coarse`.
    QJsonObject named(QJsonObject json, const Row& row) const;
    /// "hot: 4.1 % fewer joules.", for the first few that have changed by more than noise.
    QStringList findings() const;

private:
    struct Run {
        FunctionShares shares;
        double scale = 1;
        std::vector<std::uint32_t> nodes;     ///< In the common tree, for each of its own.
        std::vector<std::uint32_t> functions; ///< Likewise.
    };

    struct Side {
        std::vector<Run> runs; ///< Only while this is being made.
        CallTree::Weights means;
        QStringList warnings;
    };

    void measure(std::span<const Candidate> sides);
    void joinTrees();
    /// Nothing for a run that is damaged, or for energy that was not measured.
    std::optional<CallTree::Weights> weightsIn(const Run& run, StackWeight weight) const;
    void chooseRows();
    /// For each function, how much more of its time was coarse than sharp.
    CallTree::Weights coarseLessSharpTimes(std::size_t side, bool isSelf) const;
    void addFigures(const Candidate& candidate, std::size_t side, StackWeight weight);
    void correctForNumber();

    std::vector<Side> m_sides;
    std::shared_ptr<const CallTree> m_tree;
    std::vector<Row> m_rows;
    StackWeight m_weight = StackWeight::Energy;
    bool m_isPerSecond = false;
    bool m_hasTimes = true;
    bool m_hasOneMeter = true;
};

} // namespace countertop
