#pragma once

#include "models/derived/DerivedDefinition.h"
#include "models/derived/Dimension.h"
#include "models/derived/Expression.h"

#include <QCoreApplication>

namespace countertop {

/// A derived counter's expression, resolved down to measured counters. It works on plotted values.
class Formula {
    Q_DECLARE_TR_FUNCTIONS(countertop::Formula)

public:
    /// As describeDerived(), also in what it throws.
    Formula(const Catalogue& catalogue, const DerivedDefinition& wanted, std::span<const DerivedDefinition> others);

    const Selection& operands() const { return m_operands; }
    const Measure& measure() const { return m_measure; }

    /// Whether it divides by a counter. Then its largest parts that do not are its terms, which are averaged apart.
    bool isRatio() const { return m_steps.back().hasRatio; }
    std::size_t termCount() const { return m_terms.size(); }

    /// Not a number where it divides by zero. It leaves the terms for termIn().
    double evaluate(std::span<const double> operands, std::vector<double>& scratch) const;
    double termIn(const std::vector<double>& scratch, std::size_t term) const { return scratch[m_terms[term]]; }
    double combine(std::span<const double> termMeans) const;

private:
    struct Step {
        ExpressionNode::Type type = ExpressionNode::Type::Number;
        std::size_t left = 0; ///< A counter's place among the operands.
        std::size_t right = 0;
        double number = 1; ///< A constant's value; otherwise the constant factor in a product.
        Dimension dimension;
        bool varies = false;
        bool hasRatio = false;
        bool hasAmount = false;
    };
    class Builder;

    static double apply(ExpressionNode::Type type, double left, double right);

    std::vector<Step> m_steps; ///< The last is the whole.
    std::vector<std::size_t> m_terms;
    Selection m_operands;
    Measure m_measure;
};

} // namespace countertop
