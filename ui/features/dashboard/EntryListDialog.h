#pragma once

#include "ui/features/dashboard/DashboardDialog.h"

class QListWidget;

namespace countertop {

/// Its list is flat, has buttons to add and remove an entry, and is never left empty.
class EntryListDialog : public DashboardDialog {
    Q_OBJECT

protected:
    EntryListDialog(const Session& session, const QString& title, QWidget* parent);

    QListWidget& list() const { return *m_list; }

    /// Appends an entry and its row, and makes that the current one.
    virtual void add() = 0;
    virtual void erase(int row) = 0;
    virtual void showEntry(int row) = 0;

private:
    void removeCurrent();

    QListWidget* m_list;
};

} // namespace countertop
