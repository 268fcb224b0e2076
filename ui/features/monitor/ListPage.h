#pragma once

#include "models/view/Search.h"

#include <QWidget>

#include <functional>

class QAbstractItemView;
class QHBoxLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace countertop {

/// A page that is one long list: a search field and controls above it, and in its place a note while it has no rows.
class ListPage : public QWidget {
    Q_OBJECT

public:
    void focusSearch();
    /// What the mouse and the keys can do, for the status bar.
    virtual QString hint() const = 0;

protected:
    ListPage();

    /// Once. `list` shows filter().
    void setUp(QAbstractItemView* list, const QString& searchPlaceholder);
    WordFilter& filter() { return *m_filter; }
    const WordFilter& filter() const { return *m_filter; }
    QLineEdit& search() const { return *m_search; }
    /// Before the search field.
    void addSwitch(QWidget* control);
    /// At the right end.
    QPushButton* addButton(const QString& text, const std::function<void()>& act);
    void setCaption(const QString& text);
    /// For when it has no rows, whatever is searched for.
    void setEmptyNote(const QString& text);

private:
    void showNote();

    WordFilter* m_filter;
    QHBoxLayout* m_header;
    QLabel* m_caption;
    QLabel* m_note;
    QLineEdit* m_search = nullptr;
    QString m_emptyNote;
};

} // namespace countertop
