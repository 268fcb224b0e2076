#pragma once

#include "models/view/CounterTreeModel.h"
#include "models/view/Search.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QTreeView;

namespace countertop {

class CounterDetails;

/// The searchable tree of counters beside the plots.
class CounterPicker : public QWidget {
    Q_OBJECT

public:
    CounterPicker(CounterTreeModel& model, bool offersRescan, QWidget* parent = nullptr);

    void focusSearch();
    void explain(const std::string& sourceId);

signals:
    void rescanRequested();
    void unlockRequested();
    void eventRequested();

private:
    void setUpTree();

    void search(const QString& text);
    void expandTickedGroups();
    void noteOpenness(const QModelIndex& group, bool isOpen);
    void showDetails(const QModelIndex& shownIndex);

    CounterTreeModel& m_model;
    bool m_offersRescan;
    WordFilter m_filter;
    QLabel* m_noMatch;
    QTreeView* m_tree;
    QLineEdit* m_search;
    CounterDetails* m_details;
    QHash<QString, bool> m_isOpen; ///< By group, so that it lasts through searches and rescans.
};

} // namespace countertop
