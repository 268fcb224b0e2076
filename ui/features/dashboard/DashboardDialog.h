#pragma once

#include "models/dashboard/Dashboard.h"
#include "models/session/Session.h"

#include <QDialog>

class QAbstractItemView;
class QBoxLayout;
class QFormLayout;
class QLabel;
class QPushButton;

namespace countertop {

/// Edits one part of a session's dashboard: a list on the left, and a form for its current entry on the right.
class DashboardDialog : public QDialog {
    Q_OBJECT

public:
    /// With the changes so far.
    virtual Dashboard dashboard() const = 0;

protected:
    DashboardDialog(Session session, const QString& title, QWidget* parent);

    void setList(QAbstractItemView* list);
    QPushButton* addListButton(const QString& text, const char* name, const std::function<void()>& act);
    QFormLayout& form() { return *m_form; }
    void addHint(const QString& text);
    /// With `mayAccept` false the dialog can only be cancelled.
    void showStatus(const QString& text, bool isError, bool mayAccept);

    /// As it was when the dialog opened.
    const Session& session() const { return m_session; }

private:
    Session m_session;
    QBoxLayout* m_left;
    QBoxLayout* m_listButtons;
    QFormLayout* m_form;
    QBoxLayout* m_right;
    QLabel* m_status;
    QPushButton* m_accept = nullptr;
};

} // namespace countertop
