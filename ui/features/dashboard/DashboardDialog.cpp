#include "ui/features/dashboard/DashboardDialog.h"

#include "ui/common/Labels.h"
#include "ui/common/Theme.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QStyle>

namespace countertop {

DashboardDialog::DashboardDialog(Session session, const QString& title, QWidget* parent)
    : QDialog(parent)
    , m_session(std::move(session))
    , m_left(new QVBoxLayout)
    , m_listButtons(new QHBoxLayout)
    , m_form(new QFormLayout)
    , m_right(new QVBoxLayout)
    , m_status(plainLabel("status"))
{
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    auto* buttons = new QDialogButtonBox;
    m_accept = buttons->addButton(tr("Apply"), QDialogButtonBox::AcceptRole);
    m_accept->setObjectName("primary");
    m_accept->setDefault(true);
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    m_listButtons->addStretch();
    m_left->addLayout(m_listButtons);
    m_left->setSpacing(8);
    m_form->setHorizontalSpacing(14);
    m_form->setVerticalSpacing(10);
    m_form->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_right->setSpacing(12);
    m_right->addLayout(m_form);
    m_right->addWidget(m_status, 1);
    m_right->addWidget(buttons);
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins(20, 20, 20, 16);
    columns->setSpacing(20);
    columns->addLayout(m_left, 2);
    columns->addLayout(m_right, 3);
    resize(widthOfLetters(118), 26 * fontMetrics().lineSpacing());
}

void DashboardDialog::setList(QAbstractItemView* list)
{
    list->setObjectName("entryList");
    // Or rows that are added before it is shown keep their unstyled height.
    list->ensurePolished();
    list->setAccessibleName(windowTitle());
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_left->insertWidget(0, list, 1);
}

QPushButton* DashboardDialog::addListButton(const QString& text, const char* name, const std::function<void()>& act)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, act);
    m_listButtons->insertWidget(m_listButtons->count() - 1, button);
    return button;
}

void DashboardDialog::addHint(const QString& text)
{
    QLabel* hint = plainLabel("hint");
    hint->setText(text);
    m_right->insertWidget(m_right->count() - 1, hint);
}

void DashboardDialog::showStatus(const QString& text, bool isError, bool mayAccept)
{
    m_status->setText(text);
    m_status->setProperty("error", isError);
    style()->polish(m_status);
    m_accept->setEnabled(mayAccept);
}

} // namespace countertop
