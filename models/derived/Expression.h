#pragma once

#include "models/base/Error.h"

#include <QStringList>

#include <vector>

namespace countertop {

/// A number, a counter, or an operation on one or two earlier nodes.
struct ExpressionNode {
    enum class Type : std::uint8_t {
        Number,
        Counter,
        Add,
        Subtract,
        Multiply,
        Divide,
        Power,
        Min,
        Max,
        Negate,
        Abs,
        Sqrt
    };

    Type type = Type::Number;
    std::size_t left = 0;
    std::size_t right = 0; ///< The same as `left` if there is only one.
    double number = 0;
    std::string id;
    std::size_t place = 0; ///< The byte of the text at which it begins.
};

class ExpressionError : public UsageError {
public:
    ExpressionError(QString problem, const std::string& expression, std::size_t place);

    const QString& problem() const { return m_problem; }
    const QString& expression() const { return m_expression; }
    /// In characters of expression().
    qsizetype column() const { return m_column; }
    /// The expression, and a line that points at the place.
    QStringList picture() const;

private:
    QString m_problem;
    QString m_expression;
    qsizetype m_column;
};

inline constexpr std::size_t longestExpression = 4000;

/// The last node is the whole. Throws ExpressionError.
std::vector<ExpressionNode> parseExpression(const std::string& text);

} // namespace countertop
