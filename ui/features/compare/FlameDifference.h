#pragma once

#include "models/compare/FunctionFigures.h"

#include <QFrame>

class QLabel;
class QLineEdit;

namespace countertop {

class FlameView;

/// The flame graph of what has changed from A to B, with a search.
class FlameDifference : public QFrame {
    Q_OBJECT

public:
    FlameDifference();

    /// Null for none.
    void setFigures(const std::shared_ptr<const FunctionFigures>& figures);
    /// Outlines the function that a row of the comparison's table is about, if it is about one.
    bool mark(const QString& firstCell);

private:
    void showMatches();

    std::shared_ptr<const FunctionFigures> m_figures;
    FlameView* m_flames;
    QLineEdit* m_search;
    QLabel* m_matched;
    QLabel* m_caption;
};

} // namespace countertop
