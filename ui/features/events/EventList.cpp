#include "ui/features/events/EventList.h"

#include "models/base/Wording.h"
#include "ui/common/Icons.h"
#include "ui/common/ToolTip.h"

#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QVBoxLayout>

namespace countertop {

EventList::EventList(QWidget* parent)
    : QWidget(parent)
    , m_search(new QLineEdit)
    , m_list(new QListView)
    , m_count(new QLabel)
{
    m_filter.setSourceModel(&m_model);
    m_filter.setFilterRole(Qt::UserRole);
    m_filter.setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_search->setObjectName("eventSearch");
    m_search->setPlaceholderText(tr("Search names and descriptions"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_search->addAction(themedIcon("search", &Theme::faintText), QLineEdit::LeadingPosition);
    m_list->setObjectName("eventList");
    m_list->setAccessibleName(tr("Events"));
    m_list->setModel(&m_filter);
    m_list->setUniformItemSizes(true);
    m_list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_count->setObjectName("hint");
    setFocusProxy(m_search);

    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(0, 0, 0, 0);
    rows->addWidget(m_search);
    rows->addWidget(m_list, 1);
    rows->addWidget(m_count);

    connect(m_search, &QLineEdit::textChanged, this, &EventList::search);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& shown) {
        // Typing on must not throw away the fields of an event that stays chosen.
        if (const int row = m_filter.mapToSource(shown).row();
            shown.isValid() && std::exchange(m_chosenRow, row) != row)
            emit chosen(m_events.at(row));
    });
}

void EventList::setEvents(std::vector<Counter> events)
{
    m_model.clear();
    m_events = std::move(events);
    QList<QStandardItem*> items;
    for (const Counter& event : m_events) {
        const QString id = QString::fromStdString(event.id.text());
        items << new QStandardItem(id.section('/', 1));
        items.last()->setData(id + '\n' + translated(event.name) + '\n' + translated(event.description), Qt::UserRole);
    }
    m_model.appendColumn(items);
    m_chosenRow.reset();
    const QSignalBlocker quiet(m_search);
    m_search->clear();
    search({});
}

void EventList::search(const QString& text)
{
    {
        // The choice would otherwise visit each row that is filtered away.
        const QSignalBlocker quiet(m_list->selectionModel());
        m_list->selectionModel()->clear();
        m_filter.setFilterFixedString(text.trimmed());
    }
    m_count->setText(tr("%1 of %2 events").arg(m_filter.rowCount()).arg(m_model.rowCount()));
    m_list->setCurrentIndex(m_filter.index(0, 0));
}

} // namespace countertop
