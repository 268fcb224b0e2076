#include "ui/review/ChartTab.h"

#include "models/base/Wording.h"
#include "ui/common/Choices.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>

namespace countertop {

ChartTab::ChartTab(SeriesColours& colours)
    : m_colours(colours)
    , m_chart(new Chart([this](QPainter& painter, QPointF pointer) { return draw(painter, pointer); }))
    , m_choices(new QFormLayout)
    , m_summary(new QLabel)
{
    m_summary->setObjectName("hint");
    m_summary->setTextFormat(Qt::PlainText);
    m_summary->setWordWrap(true);
    m_summary->setAlignment(Qt::AlignTop);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_choices->setVerticalSpacing(4);

    auto* side = new QWidget;
    side->setFixedWidth(23 * scaledFont(1).pixelSize());
    auto* rows = new QVBoxLayout(side);
    rows->setContentsMargins(8, 6, 0, 0);
    rows->setSpacing(8);
    rows->addLayout(m_choices);
    rows->addWidget(m_summary, 1);
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins(0, 0, 0, 0);
    columns->addWidget(side);
    columns->addWidget(m_chart, 1);
}

QComboBox* ChartTab::addChoice(const QString& label)
{
    auto* box = new QComboBox;
    box->setAccessibleName(label);
    styleChoices(*box);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->setFocusPolicy(Qt::TabFocus);
    box->setMaxVisibleItems(16);
    m_choices->addRow(label, box);
    if (focusProxy() == nullptr)
        setFocusProxy(box);
    connect(box, &QComboBox::activated, this, [this, box] {
        box->setProperty("chosenId", box->currentData());
        emit optionsChanged();
    });
    return box;
}

void ChartTab::addOption(QWidget* option)
{
    m_choices->addRow(QString(), option);
}

std::optional<CounterIndex> ChartTab::choose(QComboBox& box, const ReviewSubject& subject,
                                             const QStringList& preferredIds, int fallbackRow)
{
    const Catalogue& catalogue = subject.session.catalogue();
    QStringList ids;
    for (const CounterIndex counter : subject.counters)
        ids << QString::fromStdString(catalogue[counter].id.text());
    // An open list is left alone for as long as it is right.
    if (box.property("ids").toStringList() != ids) {
        box.setProperty("ids", ids);
        box.clear();
        for (const CounterIndex index : subject.counters) {
            const Counter& counter = catalogue[index];
            box.addItem(onMachine(shownName(counter), catalogue, counter.host), ids[box.count()]);
        }
        QStringList wanted = QStringList{box.property("chosenId").toString()} + preferredIds;
        wanted.removeIf([&](const QString& id) { return !ids.contains(id); });
        box.setCurrentIndex(wanted.isEmpty() ? std::min(fallbackRow, box.count() - 1) : box.findData(wanted.first()));
    }
    return box.currentIndex() < 0 ? std::nullopt : std::optional(subject.counters.at(box.currentIndex()));
}

void ChartTab::setSummary(const QStringList& lines)
{
    m_summary->setText(lines.join('\n'));
    m_chart->setAccessibleDescription(m_summary->text());
}

} // namespace countertop
