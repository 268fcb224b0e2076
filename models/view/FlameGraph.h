#pragma once

#include "models/compare/FunctionFigures.h"

namespace countertop {

/// What a flame graph shows, for the window and for pictures alike.
class FlameGraph {
    Q_DECLARE_TR_FUNCTIONS(countertop::FlameGraph)

public:
    enum class Direction : bool { TopDown, BottomUp };

    /// `shares` must not be empty.
    FlameGraph(std::shared_ptr<const FunctionShares> shares, StackWeight weight, Direction direction);
    /// Of two sides. A box is as wide as their mean, so that what has vanished is seen as well as what is new.
    explicit FlameGraph(std::shared_ptr<const FunctionFigures> figures);

    /// Its functions have the places that they have in the shares or figures.
    const CallTree& tree() const { return *m_tree; }
    /// From left to right: by name, or bottom up the heaviest first.
    std::vector<std::uint32_t> childrenOf(std::uint32_t node) const;
    /// With all below it.
    double weightOf(std::uint32_t node) const { return m_totals[node]; }
    QString titleOf(std::uint32_t node) const;
    /// To stand behind that: "≈52.0 J" or "+12 %".
    QString figureOf(std::uint32_t node) const;
    /// A line for each thing that is known of it.
    QStringList detailsOf(std::uint32_t node) const;
    /// From -1 for what has vanished to 1 for what is new; 0 within noise. Nothing unless it is of two sides.
    std::optional<double> changeOf(std::uint32_t node) const;
    /// What the widths and colours mean.
    QString caption() const;

    /// For each function, whether its name or module holds the text.
    std::vector<bool> matches(const QString& text) const;
    /// From 0 to 1.
    double shareOf(const std::vector<bool>& matches) const;

private:
    /// Of its function in all places, with its callees; null if that was too small to be judged.
    const Change* judgedOf(std::uint32_t node) const;

    std::shared_ptr<const FunctionShares> m_shares;
    std::shared_ptr<const FunctionFigures> m_figures;
    std::shared_ptr<const CallTree> m_tree;
    StackWeight m_weight;
    Direction m_direction = Direction::TopDown;
    CallTree::Weights m_totals;
    std::array<CallTree::Weights, 2> m_totalsOfSides;
    std::vector<const Change*> m_judged; ///< By function.
};

} // namespace countertop
