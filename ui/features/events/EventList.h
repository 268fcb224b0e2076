#pragma once

#include "acquisition/core/Counter.h"

#include <QSortFilterProxyModel>
#include <QStandardItemModel>
#include <QWidget>

class QLabel;
class QLineEdit;
class QListView;

namespace countertop {

/// A library's events, searchable by id and description.
class EventList : public QWidget {
    Q_OBJECT

public:
    explicit EventList(QWidget* parent = nullptr);

    /// The first is chosen.
    void setEvents(std::vector<Counter> events);

signals:
    void chosen(const countertop::Counter& event);

private:
    void search(const QString& text);

    std::vector<Counter> m_events;
    std::optional<int> m_chosenRow;
    QStandardItemModel m_model;
    QSortFilterProxyModel m_filter;
    QLineEdit* m_search;
    QListView* m_list;
    QLabel* m_count;
};

} // namespace countertop
