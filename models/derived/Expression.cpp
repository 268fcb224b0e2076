#include "models/derived/Expression.h"

#include <QCoreApplication>

#include <muParserBase.h>

#include <charconv>
#include <cmath>

namespace countertop {
namespace {

qsizetype columnOfByte(const std::string& text, std::size_t place)
{
    return QString::fromStdString(text.substr(0, place)).size();
}

constexpr qsizetype contextOfFault = 60;

/// Units, and which totals to divide, follow from the tree, which muparser does not offer. So it calculates with the
/// numbers of nodes, and each operation makes a node.
class TreeParser final : public mu::ParserBase {
    Q_DECLARE_TR_FUNCTIONS(countertop::TreeParser)
    using Type = ExpressionNode::Type;

public:
    explicit TreeParser(std::string text)
        : m_text(std::move(text))
    {
        s_current = this;
        EnableBuiltInOprt(false);
        EnableOptimizer(false);
        AddValIdent(&readCounter);
        AddValIdent(&readNumber);
        Init();
    }

    std::vector<ExpressionNode> parse()
    {
        refuseStrangers();
        try {
            SetExpr(m_text);
            const auto whole = static_cast<std::size_t>(Eval());
            if (GetNumResults() != 1)
                fail(tr("A comma separates only the values of min and max; write decimals with a point."),
                     m_nodes.at(whole).place);
            m_nodes.resize(whole + 1);
        } catch (const mu::ParserError& error) {
            explain(error);
        }
        return std::move(m_nodes);
    }

private:
    void InitCharSets() override
    {
        DefineNameChars("0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
        DefineOprtChars("+-*/^");
        DefineInfixOprtChars("-");
    }

    void InitFun() override
    {
        DefineFun("min", &fold<Type::Min>, false);
        DefineFun("max", &fold<Type::Max>, false);
        DefineFun("abs", &unary<Type::Abs>, false);
        DefineFun("sqrt", &unary<Type::Sqrt>, false);
    }

    void InitConst() override {}

    void InitOprt() override
    {
        DefineOprt("+", &binary<Type::Add>, mu::prADD_SUB);
        DefineOprt("-", &binary<Type::Subtract>, mu::prADD_SUB);
        DefineOprt("*", &binary<Type::Multiply>, mu::prMUL_DIV);
        DefineOprt("/", &binary<Type::Divide>, mu::prMUL_DIV);
        DefineOprt("^", &binary<Type::Power>, mu::prPOW, mu::oaRIGHT);
        DefineInfixOprt("-", &unary<Type::Negate>, mu::prINFIX, false);
    }

    static double add(ExpressionNode node)
    {
        s_current->m_nodes.push_back(std::move(node));
        return static_cast<double>(s_current->m_nodes.size() - 1);
    }

    template <Type Operation>
    static double binary(double left, double right)
    {
        const auto first = static_cast<std::size_t>(left);
        return add({.type = Operation,
                    .left = first,
                    .right = static_cast<std::size_t>(right),
                    .place = s_current->m_nodes.at(first).place});
    }

    template <Type Operation>
    static double unary(double only)
    {
        return binary<Operation>(only, only);
    }

    template <Type Operation>
    static double fold(const double* values, int count)
    {
        double result = values[0];
        for (int i = 1; i < count; ++i)
            result = binary<Operation>(result, values[i]);
        return result;
    }

    static int readCounter(const char* rest, int* place, double* node)
    {
        const std::string_view text(rest);
        if (!text.starts_with('{'))
            return 0;
        const std::size_t end = text.find('}');
        const QByteArray id = QByteArray(rest + 1, static_cast<qsizetype>(end) - 1).trimmed();
        *node = add({.type = Type::Counter, .id = id.toStdString(), .place = static_cast<std::size_t>(*place)});
        *place += static_cast<int>(end) + 1;
        return 1;
    }

    static int readNumber(const char* rest, int* place, double* node)
    {
        const std::string_view text(rest);
        double number = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        if (error != std::errc() || text.starts_with('-') || !std::isfinite(number))
            return 0;
        *node = add({.number = number, .place = static_cast<std::size_t>(*place)});
        *place += static_cast<int>(end - text.data());
        return 1;
    }

    /// muparser would take some of these for its conditions and strings.
    void refuseStrangers() const
    {
        if (m_text.size() > longestExpression)
            fail(tr("An expression has at most %1 characters; split it into several counters.").arg(longestExpression),
                 longestExpression);
        for (std::size_t i = 0; i < m_text.size(); ++i) {
            if (m_text[i] == '{') {
                const std::size_t opening = std::exchange(i, m_text.find_first_of("{}", i + 1));
                if (i == std::string::npos || m_text[i] == '{')
                    fail(tr("This brace is never closed; end the counter's id with }."), opening);
            } else if (std::string_view("?:\"<>=&|!").find(m_text[i]) != std::string_view::npos) {
                fail(unknownWord(), i);
            }
        }
    }

    static QString unknownWord()
    {
        return tr("This is not understood; use counters in braces such as {cpu/load}, numbers, + - * / ^, "
                  "parentheses, min, max, abs and sqrt.");
    }

    [[noreturn]] void explain(const mu::ParserError& error) const
    {
        const auto place = std::min(static_cast<std::size_t>(error.GetPos()), m_text.size());
        switch (error.GetCode()) {
        case mu::ecEMPTY_EXPRESSION:
        case mu::ecUNEXPECTED_EOF:
            fail(tr("The expression ends too early; add a counter in braces, or a number."), m_text.size());
        case mu::ecMISSING_PARENS:
            fail(tr("A parenthesis is never closed; add a )."), m_text.size());
        case mu::ecUNEXPECTED_VAL:
            fail(tr("An operator is missing here; put one of + - * / between two values."), m_nodes.back().place);
        case mu::ecTOO_MANY_PARAMS:
        case mu::ecTOO_FEW_PARAMS:
            fail(tr("abs and sqrt take one value, and min and max at least one."), std::max<std::size_t>(place, 1) - 1);
        case mu::ecUNEXPECTED_PARENS:
            fail(tr("This parenthesis is out of place; remove it, or add what is missing before it."), place);
        case mu::ecUNEXPECTED_OPERATOR:
        case mu::ecUNEXPECTED_ARG_SEP:
            fail(tr("A value is missing here; add a counter in braces, or a number."), place);
        default:
            fail(unknownWord(), place);
        }
    }

    [[noreturn]] void fail(const QString& problem, std::size_t place) const
    {
        throw ExpressionError(problem, m_text, place);
    }

    /// The callbacks for operators take no context.
    static inline thread_local TreeParser* s_current = nullptr;

    std::string m_text;
    std::vector<ExpressionNode> m_nodes;
};

} // namespace

ExpressionError::ExpressionError(QString problem, const std::string& expression, std::size_t place)
    : UsageError(TreeParser::tr("At character %1 of '%2': %3")
                     .arg(QString::number(columnOfByte(expression, place) + 1),
                          QString::fromStdString(expression).left(2 * contextOfFault), problem))
    , m_problem(std::move(problem))
    , m_expression(QString::fromStdString(expression))
    , m_column(columnOfByte(expression, place))
{
}

QStringList ExpressionError::picture() const
{
    const qsizetype first = std::max<qsizetype>(m_column - contextOfFault, 0);
    return {m_expression.mid(first, m_column - first + contextOfFault), QString(m_column - first, ' ') + '^'};
}

std::vector<ExpressionNode> parseExpression(const std::string& text)
{
    return TreeParser(text).parse();
}

} // namespace countertop
