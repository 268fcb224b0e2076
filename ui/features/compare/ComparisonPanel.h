#pragma once

#include "models/analysis/Comparison.h"

#include <QFrame>

class QLabel;
class QTreeWidget;

namespace countertop {

/// A comparison's answer, warnings and table.
class ComparisonPanel : public QFrame {
    Q_OBJECT

public:
    ComparisonPanel();

    void setComparison(const Comparison& comparison);
    /// In place of a comparison.
    void setMessage(const QString& text);

signals:
    /// Counted from 0, without the duration's row.
    void counterChosen(int place);

protected:
    void changeEvent(QEvent* event) override;

private:
    void colourVerdicts();

    QLabel* m_answer;
    QLabel* m_warnings;
    QTreeWidget* m_table;
    QLabel* m_method;
    std::vector<Change::Verdict> m_verdicts;
};

} // namespace countertop
