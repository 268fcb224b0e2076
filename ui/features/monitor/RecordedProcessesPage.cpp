#include "ui/features/monitor/RecordedProcessesPage.h"

#include "ui/review/ProcessesTab.h"

#include <QBoxLayout>
#include <QLabel>

namespace countertop {

RecordedProcessesPage::RecordedProcessesPage(SessionPage& page)
    : m_page(page)
    , m_caption(new QLabel)
    , m_table(new ProcessesTab)
{
    m_caption->setObjectName("hint");
    auto* card = new QFrame;
    card->setObjectName("listCard");
    (new QVBoxLayout(card))->addWidget(m_table);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(10, 10, 10, 10);
    rows->addWidget(m_caption);
    rows->addWidget(card, 1);
    setFocusProxy(m_table);
}

void RecordedProcessesPage::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    m_caption->setText(m_page.view().describeReviewed());
    m_table->review({m_page.view().session(), {}, m_page.view().reviewed()});
}

} // namespace countertop
