#include "ui/features/monitor/ListPage.h"

#include "ui/common/ElidedLabel.h"
#include "ui/common/SearchField.h"
#include "ui/common/ToolTip.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace countertop {

ListPage::ListPage()
    : m_filter(new WordFilter)
    , m_header(new QHBoxLayout)
    , m_caption(new ElidedLabel)
    , m_note(new QLabel)
{
    m_filter->setParent(this);
}

void ListPage::setUp(QAbstractItemView* list, const QString& searchPlaceholder)
{
    m_search = makeSearchField(searchPlaceholder, *list);
    m_search->setFixedWidth(250);
    m_caption->setForegroundRole(QPalette::PlaceholderText);
    m_header->setSpacing(8);
    m_header->addWidget(m_search);
    m_header->addSpacing(4);
    m_header->addWidget(m_caption, 1);

    m_note->setObjectName("hint");
    m_note->setTextFormat(Qt::PlainText);
    m_note->setAlignment(Qt::AlignCenter);
    m_note->setWordWrap(true);
    (new QVBoxLayout(list->viewport()))->addWidget(m_note);

    auto* card = new QFrame;
    card->setObjectName("listCard");
    auto* inCard = new QVBoxLayout(card);
    inCard->setContentsMargins(6, 4, 3, 6);
    inCard->addWidget(list);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(10, 10, 10, 10);
    rows->setSpacing(8);
    rows->addLayout(m_header);
    rows->addWidget(card, 1);
    setFocusProxy(list);

    connect(m_search, &QLineEdit::textChanged, m_filter, &WordFilter::search);
    connect(m_search, &QLineEdit::textChanged, this, &ListPage::showNote);
    connect(m_filter, &WordFilter::rowsInserted, this, &ListPage::showNote);
    connect(m_filter, &WordFilter::rowsRemoved, this, &ListPage::showNote);
    connect(m_filter, &WordFilter::modelReset, this, &ListPage::showNote);
    showNote();
}

void ListPage::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void ListPage::addSwitch(QWidget* control)
{
    m_header->insertWidget(0, control);
}

QPushButton* ListPage::addButton(const QString& text, const std::function<void()>& act)
{
    auto* button = new QPushButton(text);
    connect(button, &QPushButton::clicked, this, act);
    m_header->addWidget(button);
    return button;
}

void ListPage::setCaption(const QString& text)
{
    if (text == m_caption->text())
        return;
    m_caption->setText(text);
    m_caption->setToolTip(plainToolTip({text}));
}

void ListPage::setEmptyNote(const QString& text)
{
    m_emptyNote = text;
    showNote();
}

void ListPage::showNote()
{
    m_note->setVisible(m_filter->rowCount() == 0);
    m_note->setText(m_filter->sourceModel()->rowCount() == 0 ? m_emptyNote : tr("Nothing matches."));
}

} // namespace countertop
