#include "models/view/FlameGraph.h"

#include "models/base/Quantity.h"
#include "models/base/TextTable.h"

namespace countertop {

FlameGraph::FlameGraph(std::shared_ptr<const FunctionShares> shares, StackWeight weight, Direction direction)
    : m_shares(std::move(shares))
    , m_tree(m_shares->sharedTree())
    , m_weight(weight)
    , m_direction(direction)
{
    CallTree::Weights self = m_shares->weights(weight);
    if (direction == Direction::BottomUp) {
        auto [tree, ended] = m_tree->inverted(self);
        m_tree = std::make_shared<const CallTree>(std::move(tree));
        self = std::move(ended);
    }
    m_totals = m_tree->totalsOf(std::move(self));
}

FlameGraph::FlameGraph(std::shared_ptr<const FunctionFigures> figures)
    : m_figures(std::move(figures))
    , m_tree(m_figures->tree())
    , m_weight(m_figures->weight())
    , m_totalsOfSides{m_tree->totalsOf(m_figures->weightsOf(0)), m_tree->totalsOf(m_figures->weightsOf(1))}
    , m_judged(m_tree->functions().size())
{
    std::ranges::transform(m_totalsOfSides[0], m_totalsOfSides[1], std::back_inserter(m_totals),
                           [](double a, double b) { return (a + b) / 2; });
    for (const FunctionFigures::Row& row : m_figures->rows())
        m_judged[row.function] = &row.changes.at(m_figures->totalKind());
}

std::vector<std::uint32_t> FlameGraph::childrenOf(std::uint32_t node) const
{
    std::vector children(m_tree->childrenOf(node).begin(), m_tree->childrenOf(node).end());
    if (m_direction == Direction::BottomUp)
        std::ranges::stable_sort(children, std::greater(), [this](std::uint32_t child) { return m_totals[child]; });
    return children;
}

QString FlameGraph::titleOf(std::uint32_t node) const
{
    return node == CallTree::root ? tr("All") : m_tree->titleOf(m_tree->nodes()[node].function);
}

const Change* FlameGraph::judgedOf(std::uint32_t node) const
{
    return node == CallTree::root ? nullptr : m_judged[m_tree->nodes()[node].function];
}

QString FlameGraph::figureOf(std::uint32_t node) const
{
    if (m_figures) {
        const double a = m_totalsOfSides[0][node];
        const double b = m_totalsOfSides[1][node];
        if (a == 0 || b == 0)
            return a == 0 ? tr("new") : tr("vanished");
        return formatChange(100 * differenceOf(a, b) / a);
    }
    FunctionShares::Cost cost{.hasGaps = m_shares->coverage() < 0.99};
    if (node != CallTree::root) {
        const FunctionShares::Row& row = m_shares->rows()[m_tree->nodes()[node].function];
        cost =
            m_direction == Direction::BottomUp && m_tree->nodes()[node].parent == CallTree::root ? row.self : row.total;
    }
    cost.joules = cost.time = m_totals[node];
    return m_shares->format(cost, m_weight);
}

QStringList FlameGraph::detailsOf(std::uint32_t node) const
{
    QStringList lines{titleOf(node)};
    const std::uint32_t function = m_tree->nodes()[node].function;
    if (m_figures) {
        const Measure measure = m_figures->measureOf(m_weight);
        lines << tr("From %1 to %2: %3")
                     .arg(formatValue(m_totalsOfSides[0][node], measure),
                          formatValue(m_totalsOfSides[1][node], measure), figureOf(node));
        if (const Change* const judged = judgedOf(node); judged != nullptr && judged->test())
            lines << (judged->isSignificant() ? tr("Over all of its calls, that is more than noise.")
                                              : tr("Over all of its calls, that is within noise."));
    } else {
        lines << tr("%1, or %2 of all")
                     .arg(figureOf(node),
                          formatValue(100 * m_totals[node] / m_totals[CallTree::root], {Unit::Percent}));
    }
    if (node == CallTree::root)
        return lines;
    if (m_shares) {
        const FunctionShares::Row& row = m_shares->rows()[function];
        lines << tr("In all places: %1 of its own, and %2 with its callees")
                     .arg(m_shares->format(row.self, m_weight), m_shares->format(row.total, m_weight))
              << m_shares->sourceOf(row);
    }
    lines << printable(QString::fromStdString(m_tree->functions()[function].module));
    lines.removeAll(QString());
    return lines;
}

std::optional<double> FlameGraph::changeOf(std::uint32_t node) const
{
    if (!m_figures)
        return std::nullopt;
    const Change* const judged = judgedOf(node);
    const double a = m_totalsOfSides[0][node];
    const double b = m_totalsOfSides[1][node];
    // A function may move from one caller to another and cost the same.
    const bool isNoise = judged != nullptr && judged->verdict() == Change::Verdict::Noise && a > 0 && b > 0;
    return isNoise || m_totals[node] <= 0 ? 0 : (b - a) / std::max(a, b);
}

QString FlameGraph::caption() const
{
    if (m_shares)
        return m_shares->method(m_weight);
    return (m_weight == StackWeight::Energy ? tr("Widths are the mean of both sides' energy above idle.")
                                            : tr("Widths are the mean of both sides' CPU time or counts.")) +
           ' ' + tr("Red has grown, blue has shrunk, and grey is the same within noise.");
}

std::vector<bool> FlameGraph::matches(const QString& text) const
{
    std::vector<bool> found;
    for (const StackFunction& function : m_tree->functions())
        found.push_back(
            QString::fromStdString(function.title() + '\n' + function.module).contains(text, Qt::CaseInsensitive));
    return found;
}

double FlameGraph::shareOf(const std::vector<bool>& matches) const
{
    const double within = m_shares ? m_shares->tree().weightWithin(matches, m_shares->weights(m_weight))
                                   : (m_tree->weightWithin(matches, m_figures->weightsOf(0)) +
                                      m_tree->weightWithin(matches, m_figures->weightsOf(1))) /
                                         2;
    return m_totals[CallTree::root] > 0 ? within / m_totals[CallTree::root] : 0;
}

} // namespace countertop
