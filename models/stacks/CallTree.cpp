#include "models/stacks/CallTree.h"

#include "models/base/TextTable.h"

#include <algorithm>
#include <numeric>

namespace countertop {

namespace {

/// Of the whole, in an inverted tree. All branches together would be as many as the stacks times their depth.
constexpr double thinnestBranch = 1.0 / 20'000;

} // namespace

std::uint32_t CallTree::placeOf(const StackFunction& function)
{
    const bool isUnnamed = function.kind == StackFunction::Kind::Unnamed;
    const auto [known, isNew] = m_placeOfFunction.try_emplace(
        function.name + '\0' + function.module + '\0' + (isUnnamed ? function.buildId : ""), m_functions.size());
    if (isNew)
        m_functions.push_back(function);
    return known->second;
}

std::uint32_t CallTree::childOf(std::uint32_t parent, std::uint32_t function)
{
    std::uint32_t& child = m_placeOfNode[quint64{parent} << 32U | function];
    if (child == root) {
        child = static_cast<std::uint32_t>(m_nodes.size());
        m_nodes.push_back({parent, function});
    }
    return child;
}

void CallTree::finish()
{
    m_placeOfNode.clear();
    m_placeOfFunction.clear();
    sortChildren();
    markOutermost();
}

void CallTree::sortChildren()
{
    std::vector<std::uint32_t> byName(m_functions.size());
    std::iota(byName.begin(), byName.end(), 0);
    std::ranges::sort(byName, {},
                      [this](std::uint32_t one) { return std::tie(m_functions[one].name, m_functions[one].module); });
    std::vector<std::uint32_t> ranks(byName.size());
    for (std::uint32_t rank = 0; rank < byName.size(); ++rank)
        ranks[byName[rank]] = rank;

    m_firstChild.assign(m_nodes.size() + 1, 0);
    for (const Node& node : std::span(m_nodes).subspan(1))
        ++m_firstChild[node.parent + 1];
    std::partial_sum(m_firstChild.begin(), m_firstChild.end(), m_firstChild.begin());
    m_children.resize(m_nodes.size() - 1);
    std::vector<std::uint32_t> next = m_firstChild;
    for (std::uint32_t node = 1; node < m_nodes.size(); ++node)
        m_children[next[m_nodes[node].parent]++] = node;
    for (std::size_t node = 0; node < m_nodes.size(); ++node) {
        std::ranges::sort(m_children.begin() + m_firstChild[node], m_children.begin() + m_firstChild[node + 1], {},
                          [&](std::uint32_t child) { return ranks[m_nodes[child].function]; });
    }
}

void CallTree::markOutermost()
{
    m_isOutermost.assign(m_nodes.size(), false);
    std::vector<int> openCalls(m_functions.size());
    const auto visit = [&](const auto& self, std::uint32_t parent) -> void {
        for (const std::uint32_t node : childrenOf(parent)) {
            m_isOutermost[node] = openCalls[m_nodes[node].function]++ == 0;
            self(self, node);
            --openCalls[m_nodes[node].function];
        }
    };
    visit(visit, root);
}

std::span<const std::uint32_t> CallTree::childrenOf(std::uint32_t node) const
{
    return std::span(m_children).subspan(m_firstChild[node], m_firstChild[node + 1] - m_firstChild[node]);
}

QString CallTree::titleOf(std::uint32_t function) const
{
    return printable(QString::fromStdString(m_functions[function].title()));
}

CallTree::Weights CallTree::totalsOf(Weights self) const
{
    for (std::size_t node = m_nodes.size() - 1; node != root; --node)
        self[m_nodes[node].parent] += self[node];
    return self;
}

CallTree::Weights CallTree::selfByFunction(const Weights& self) const
{
    Weights sums(m_functions.size());
    for (std::size_t node = 1; node < m_nodes.size(); ++node)
        sums[m_nodes[node].function] += self[node];
    return sums;
}

CallTree::Weights CallTree::totalByFunction(const Weights& self) const
{
    Weights totals = totalsOf(self);
    for (std::size_t node = 1; node < m_nodes.size(); ++node)
        totals[node] = m_isOutermost[node] ? totals[node] : 0;
    return selfByFunction(totals);
}

double CallTree::weightWithin(const std::vector<bool>& chosen, const Weights& self) const
{
    std::vector<bool> isWithin(m_nodes.size());
    double sum = 0;
    for (std::size_t node = 1; node < m_nodes.size(); ++node) {
        isWithin[node] = isWithin[m_nodes[node].parent] || chosen[m_nodes[node].function];
        sum += isWithin[node] ? self[node] : 0;
    }
    return sum;
}

CallTree::Weights CallTree::callersOf(std::uint32_t function, const Weights& self) const
{
    const Weights totals = totalsOf(self);
    Weights sums(m_functions.size());
    for (std::size_t node = 1; node < m_nodes.size(); ++node) {
        if (const Node& call = m_nodes[node]; call.function == function && m_isOutermost[node] && call.parent != root)
            sums[m_nodes[call.parent].function] += totals[node];
    }
    return sums;
}

CallTree::Weights CallTree::calleesOf(std::uint32_t function, const Weights& self) const
{
    Weights sums(m_functions.size());
    std::vector<std::uint32_t> calleeAbove(m_nodes.size(), root); // The node, if there is one.
    for (std::uint32_t node = 1; node < m_nodes.size(); ++node) {
        const auto [parent, own] = m_nodes[node];
        if (own != function)
            calleeAbove[node] = parent != root && m_nodes[parent].function == function ? node : calleeAbove[parent];
        if (calleeAbove[node] != root)
            sums[m_nodes[calleeAbove[node]].function] += self[node];
    }
    return sums;
}

std::pair<CallTree, CallTree::Weights> CallTree::inverted(const Weights& self) const
{
    /// A stack on its way from its innermost call to the root.
    struct Climber {
        std::uint32_t node;
        std::uint32_t inInverted;
        double weight;
    };
    std::vector<Climber> climbers;
    for (std::uint32_t node = 1; node < m_nodes.size(); ++node) {
        if (self[node] > 0)
            climbers.push_back({node, root, self[node]});
    }
    const double thinnest = thinnestBranch * std::reduce(self.begin(), self.end());

    CallTree tree;
    tree.m_functions = m_functions;
    Weights totals(1);
    Weights ended(1);
    while (!climbers.empty()) {
        for (Climber& climber : climbers) {
            climber.inInverted = tree.childOf(climber.inInverted, m_nodes[climber.node].function);
            climber.node = m_nodes[climber.node].parent;
            totals.resize(tree.m_nodes.size());
            totals[climber.inInverted] += climber.weight;
        }
        ended.resize(totals.size());
        std::erase_if(climbers, [&](const Climber& climber) {
            const bool isDone = climber.node == root || totals[climber.inInverted] < thinnest;
            ended[climber.inInverted] += isDone ? climber.weight : 0;
            return isDone;
        });
    }
    tree.finish();
    return {std::move(tree), std::move(ended)};
}

} // namespace countertop
