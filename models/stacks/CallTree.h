#pragma once

#include "acquisition/core/Stack.h"

#include <QHash>
#include <QString>

namespace countertop {

/// Who called whom, by function and without lines. It has no weights: those are lists beside it, with a number for each
/// node or for each function.
class CallTree {
public:
    using Weights = std::vector<double>;
    static constexpr std::uint32_t root = 0;

    /// Each comes after its parent. The root has neither that nor a function.
    struct Node {
        std::uint32_t parent = root;
        std::uint32_t function = 0;
    };

    // Building.
    void reserve(std::ptrdiff_t nodes) { m_placeOfNode.reserve(nodes); }
    /// One place for all that are StackFunction::isSameAs() each other.
    std::uint32_t placeOf(const StackFunction& function);
    std::uint32_t childOf(std::uint32_t parent, std::uint32_t function);
    /// Before any question.
    void finish();

    const std::vector<Node>& nodes() const { return m_nodes; }
    const std::vector<StackFunction>& functions() const { return m_functions; }
    /// By name, so that the same code lies at the same side in each graph.
    std::span<const std::uint32_t> childrenOf(std::uint32_t node) const;
    /// Of a function, for people.
    QString titleOf(std::uint32_t function) const;

    // From the nodes' own weights.
    /// For each node, with all that it calls.
    Weights totalsOf(Weights self) const;
    Weights selfByFunction(const Weights& self) const;
    /// What lies within several calls of one function counts once.
    Weights totalByFunction(const Weights& self) const;
    /// Of all stacks with any of the `chosen` functions.
    double weightWithin(const std::vector<bool>& chosen, const Weights& self) const;
    /// For each function, what it has called `function` for, at its outermost call.
    Weights callersOf(std::uint32_t function, const Weights& self) const;
    /// For each function, what `function` has called it for, at its innermost call.
    Weights calleesOf(std::uint32_t function, const Weights& self) const;
    /// With the functions that ran at the root and their callers below. Branches too thin to see are not followed.
    std::pair<CallTree, Weights> inverted(const Weights& self) const;

private:
    void sortChildren();
    void markOutermost();

    std::vector<Node> m_nodes{Node()};
    std::vector<StackFunction> m_functions;
    std::unordered_map<std::string, std::uint32_t> m_placeOfFunction;
    QHash<quint64, std::uint32_t> m_placeOfNode;
    std::vector<std::uint32_t> m_children;
    std::vector<std::uint32_t> m_firstChild; ///< For each node, and one more.
    std::vector<bool> m_isOutermost;         ///< No node above it has its function.
};

} // namespace countertop
