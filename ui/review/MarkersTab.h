#pragma once

#include "models/view/MarkerTableModel.h"
#include "models/view/Viewport.h"
#include "ui/review/ReviewTab.h"

class QLabel;

namespace countertop {

/// All of the session's markers and named ranges, to go to and to edit.
class MarkersTab : public ReviewTab {
    Q_OBJECT

public:
    MarkersTab(SessionEditor& editor, Viewport& view);

    void review(const ReviewSubject& subject) override;
    QString spreadsheet() const override;

private:
    void goTo(const QModelIndex& row);
    void deleteSelected();

    SessionEditor& m_editor;
    Viewport& m_view;
    MarkerTableModel* m_model;
    QTableView* m_table;
    QLabel* m_hint;
};

} // namespace countertop
