#pragma once

#include "models/compare/ResultSheet.h"

#include <QFrame>

class QLabel;
class QTreeWidget;

namespace countertop {

/// A result's answer, warnings and table.
class SheetPanel : public QFrame {
    Q_OBJECT

public:
    SheetPanel();

    void setSheet(const ResultSheet& sheet);
    /// In place of a sheet.
    void setMessage(const QString& text);

signals:
    void rowChosen(const QString& firstCell);
    void rowActivated(int row);

protected:
    void changeEvent(QEvent* event) override;

private:
    void colourVerdicts();

    QLabel* m_answer;
    QLabel* m_warnings;
    QTreeWidget* m_table;
    QLabel* m_method;
    ResultSheet m_sheet;
};

} // namespace countertop
