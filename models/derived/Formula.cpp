#include "models/derived/Formula.h"

#include "models/base/Wording.h"
#include "models/derived/UnitConversion.h"

#include <cmath>

namespace countertop {

/// Puts the steps of a definition, and of all that it names, into one formula.
class Formula::Builder {
    using Type = ExpressionNode::Type;

public:
    Builder(Formula& formula, const Catalogue& catalogue, std::span<const DerivedDefinition> others)
        : m_formula(formula)
        , m_catalogue(catalogue)
        , m_others(others)
    {
    }

    /// Its whole is the last step then.
    Measure add(const DerivedDefinition& definition)
    {
        m_path.push_back(&definition);
        const std::vector<ExpressionNode> nodes = parseExpression(definition.expression);
        addNode(nodes, nodes.back());
        m_path.pop_back();

        // One that another counter names stays in the base units that its dimension speaks of.
        if (m_path.empty() || definition.unit == "%")
            convertTo(definition.unit, nodes);
        Step& whole = m_formula.m_steps.back();
        Measure measure = whole.dimension.measure(!whole.hasAmount);
        if (!definition.unit.empty())
            measure = measureFromText(definition.unit);
        else if (measure == Measure{Unit::Ratio} && whole.hasRatio && whole.number == 100)
            measure = {Unit::Percent};
        if (measure.rest.empty())
            whole.dimension = Dimension(measure);
        whole.number = whole.varies ? 1 : whole.number;
        return measure;
    }

private:
    static constexpr std::size_t mostSteps = 10'000;
    static constexpr std::size_t deepestNesting = 16;

    /// Unless the expression does that itself.
    void convertTo(const std::string& unit, const std::vector<ExpressionNode>& nodes)
    {
        std::vector<Step>& steps = m_formula.m_steps;
        const std::optional<LogUnit> conversion = conversionFrom(unit, steps.back().dimension);
        if (unit.empty() || !conversion || conversion->isBase())
            return;
        const double factor = 1 / (conversion->factor * std::pow(10, conversion->exponent));
        // Near enough for 1000 to stand for 1024. Any number may be part of the way to percent or to Fahrenheit.
        const auto converts = [&](double number) {
            return unit == "%" || conversion->zero != 0 ||
                   std::abs(std::abs(std::log(std::abs(number))) - std::abs(std::log(factor))) < 0.1;
        };
        const auto isConverting = [&](const ExpressionNode& node) {
            return node.type == Type::Number && converts(node.number);
        };
        if (std::ranges::any_of(nodes, isConverting) || (steps.back().number != 1 && converts(steps.back().number)))
            return;
        for (const auto& [type, number] : {std::pair(Type::Multiply, factor), std::pair(Type::Add, conversion->zero)}) {
            steps.push_back({.number = number});
            steps.push_back(operation(type, steps.size() - 2, steps.size() - 1, nodes.back()));
        }
    }

    std::size_t addNode(const std::vector<ExpressionNode>& nodes, const ExpressionNode& node)
    {
        std::vector<Step>& steps = m_formula.m_steps;
        if (steps.size() > mostSteps || m_path.size() > deepestNesting)
            fail(QCoreApplication::translate("countertop::Formula",
                                             "With the derived counters that it names, this is too long; simplify it."),
                 node);
        if (node.type == Type::Number) {
            steps.push_back({.number = node.number});
        } else if (node.type == Type::Counter) {
            addCounter(node);
        } else {
            const std::size_t left = addNode(nodes, nodes[node.left]);
            const std::size_t right = node.right == node.left ? left : addNode(nodes, nodes[node.right]);
            steps.push_back(operation(node.type, left, right, nodes[node.right]));
        }
        return steps.size() - 1;
    }

    void addCounter(const ExpressionNode& node)
    {
        const auto hasId = [&](const DerivedDefinition* one) { return one->id == node.id; };
        if (const auto first = std::ranges::find_if(m_path, hasId); first != m_path.end()) {
            QStringList cycle;
            for (auto one = first; one != m_path.end(); ++one)
                cycle << QString::fromStdString((*one)->id);
            fail(tr("These need each other: %1 → %2. Define one of them without the other.")
                     .arg(cycle.join(" → "), cycle.first()),
                 node);
        }
        const std::optional<CounterIndex> index = m_catalogue.find(CounterId(node.id));
        const Counter* known = index ? &m_catalogue[*index] : nullptr;
        if (const auto other = std::ranges::find(m_others, node.id, &DerivedDefinition::id); other != m_others.end())
            add(*other);
        else if (index && !known->derivation)
            addOperand(*index);
        else if (known != nullptr && known->derivation && !known->derivation->isWithdrawn)
            add(definitionOf(*known));
        else
            fail(noSuchCounter(m_catalogue, node.id), node);
    }

    void addOperand(CounterIndex counter)
    {
        Selection& operands = m_formula.m_operands;
        const auto place = static_cast<std::size_t>(std::ranges::find(operands, counter) - operands.begin());
        if (place == operands.size())
            operands.push_back(counter);
        m_formula.m_steps.push_back({.type = Type::Counter,
                                     .left = place,
                                     .dimension = Dimension(m_catalogue[counter].plotted()),
                                     .varies = true,
                                     .hasAmount = m_catalogue[counter].kind == Kind::Amount});
    }

    Step operation(Type type, std::size_t leftStep, std::size_t rightStep, const ExpressionNode& rightNode) const
    {
        const Step& left = m_formula.m_steps[leftStep];
        const Step& right = m_formula.m_steps[rightStep];
        Step step{.type = type,
                  .left = leftStep,
                  .right = rightStep,
                  .dimension = left.varies ? left.dimension : right.dimension,
                  .varies = left.varies || right.varies,
                  .hasRatio = left.hasRatio || right.hasRatio || (type == Type::Divide && right.varies),
                  .hasAmount = left.hasAmount || right.hasAmount};
        if (!step.varies || type == Type::Multiply || type == Type::Divide)
            step.number = apply(type, left.number, right.number);

        if (type == Type::Multiply || type == Type::Divide) {
            step.dimension = left.dimension * right.dimension.toThe(type == Type::Divide ? -1 : 1);
        } else if (type == Type::Power || type == Type::Sqrt) {
            if (type == Type::Power && right.varies)
                fail(tr("An exponent cannot be a counter; give a number."), rightNode);
            step.dimension = left.dimension.toThe(type == Type::Sqrt ? 0.5 : right.number);
            step.hasRatio = step.hasRatio || (type == Type::Power && left.varies && right.number < 0);
        } else if (left.varies && right.varies && left.dimension != right.dimension && m_path.back()->unit.empty()) {
            fail(tr("This is in %1 and what precedes it in %2. If that is meant, name the result's unit.")
                     .arg(unitOf(right), unitOf(left)),
                 rightNode);
        }
        return step;
    }

    static QString unitOf(const Step& step)
    {
        return QString::fromStdString(symbol(step.dimension.measure(!step.hasAmount)));
    }

    [[noreturn]] void fail(const QString& problem, const ExpressionNode& node) const
    {
        throw ExpressionError(problem, m_path.back()->expression, node.place);
    }

    Formula& m_formula;
    const Catalogue& m_catalogue;
    std::span<const DerivedDefinition> m_others;
    std::vector<const DerivedDefinition*> m_path;
};

Formula::Formula(const Catalogue& catalogue, const DerivedDefinition& wanted, std::span<const DerivedDefinition> others)
{
    m_measure = Builder(*this, catalogue, others).add(wanted); // NOLINT(*-prefer-member-initializer): fills the rest
    if (m_operands.empty())
        throw ExpressionError(tr("This names no counter; put one in braces, such as {cpu/load}."), wanted.expression,
                              0);
    for (const Step& step : m_steps) {
        for (const std::size_t part : {step.left, step.right}) {
            if (step.hasRatio && m_steps[part].varies && !m_steps[part].hasRatio)
                m_terms.push_back(part);
        }
    }
}

double Formula::evaluate(std::span<const double> operands, std::vector<double>& scratch) const
{
    scratch.resize(m_steps.size());
    for (std::size_t i = 0; i < m_steps.size(); ++i) {
        const Step& step = m_steps[i];
        if (!step.varies)
            scratch[i] = step.number;
        else if (step.type == ExpressionNode::Type::Counter)
            scratch[i] = operands[step.left];
        else
            scratch[i] = apply(step.type, scratch[step.left], scratch[step.right]);
    }
    return scratch.back();
}

double Formula::combine(std::span<const double> termMeans) const
{
    std::vector<double> values(m_steps.size());
    for (std::size_t term = 0; term < m_terms.size(); ++term)
        values[m_terms[term]] = termMeans[term];
    for (std::size_t i = 0; i < m_steps.size(); ++i) {
        const Step& step = m_steps[i];
        if (!step.varies)
            values[i] = step.number;
        else if (step.hasRatio)
            values[i] = apply(step.type, values[step.left], values[step.right]);
    }
    return values.back();
}

double Formula::apply(ExpressionNode::Type type, double left, double right)
{
    constexpr double unknown = std::numeric_limits<double>::quiet_NaN();
    if (!std::isfinite(left) || !std::isfinite(right))
        return unknown;
    switch (type) {
        using enum ExpressionNode::Type;
    case Add:
        return left + right;
    case Subtract:
        return left - right;
    case Multiply:
        return left * right;
    case Divide:
        return right == 0 ? unknown : left / right;
    case Power:
        return std::pow(left, right);
    case Min:
        return std::min(left, right);
    case Max:
        return std::max(left, right);
    case Negate:
        return -left;
    case Abs:
        return std::abs(left);
    default:
        return std::sqrt(left);
    }
}

} // namespace countertop
