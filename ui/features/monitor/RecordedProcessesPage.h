#pragma once

#include "ui/page/SessionPage.h"

#include <QFrame>

class QLabel;

namespace countertop {

class ProcessesTab;

/// The processes of a saved session's selection, or of what is in view.
class RecordedProcessesPage : public QWidget {
    Q_OBJECT

public:
    /// It must outlive this.
    explicit RecordedProcessesPage(SessionPage& page);

protected:
    void showEvent(QShowEvent* event) override;

private:
    SessionPage& m_page;
    QLabel* m_caption;
    ProcessesTab* m_table;
};

} // namespace countertop
