#include "ui/features/dashboard/EntryListDialog.h"

#include <QListWidget>

namespace countertop {

EntryListDialog::EntryListDialog(const Session& session, const QString& title, QWidget* parent)
    : DashboardDialog(session, title, parent)
    , m_list(new QListWidget)
{
    setList(m_list);
    addListButton(tr("&Add"), "add", [this] { add(); });
    addListButton(tr("&Remove"), "remove", [this] { removeCurrent(); });
}

void EntryListDialog::removeCurrent()
{
    const int row = m_list->currentRow();
    erase(row);
    {
        const QSignalBlocker quiet(m_list);
        delete m_list->takeItem(row);
    }
    if (m_list->count() == 0)
        add();
    else
        showEntry(m_list->currentRow());
}

} // namespace countertop
