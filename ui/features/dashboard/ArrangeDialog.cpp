#include "ui/features/dashboard/ArrangeDialog.h"

#include "acquisition/core/CounterPatterns.h"
#include "models/base/Wording.h"
#include "models/view/Arrangement.h"
#include "ui/common/Choices.h"

#include <QComboBox>
#include <QDropEvent>
#include <QFormLayout>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QTreeWidget>

namespace countertop {
namespace {

constexpr int patternRole = Qt::UserRole;
constexpr int storedTitleRole = Qt::UserRole + 1;
constexpr int isStackedRole = Qt::UserRole + 2;
constexpr int isOptionalRole = Qt::UserRole + 3;

QIcon colourDot(const QColor& colour)
{
    QPixmap pixmap(32, 32);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(6, 6, 20, 20);
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

std::string patternOfItem(const QTreeWidgetItem& item)
{
    return item.data(0, patternRole).toString().toStdString();
}

} // namespace

ArrangeDialog::ArrangeDialog(const Queries& queries, const Selection& shown, SeriesColours colours, QWidget* parent)
    : DashboardDialog(queries.session(), tr("Arrange Plots"), parent)
    , m_dashboard(Dashboard::of(queries.session()))
    , m_catalogue(Dashboard().renamed(queries.session().catalogue()))
    , m_colours(std::move(colours))
    , m_tree(new QTreeWidget)
    , m_name(new QLineEdit)
    , m_colour(new QComboBox)
{
    m_tree->setHeaderHidden(true);
    m_tree->setRootIsDecorated(false);
    m_tree->setItemsExpandable(false);
    m_tree->setIndentation(0);
    m_tree->setDragDropMode(QAbstractItemView::InternalMove);
    m_tree->viewport()->installEventFilter(this);
    setList(m_tree);
    for (const Dashboard::ArrangedPlot& plot : arrangementOf(queries, shown)) {
        QTreeWidgetItem* plotItem = addPlot(plot.title, m_tree->topLevelItemCount());
        plotItem->setData(0, isStackedRole, plot.isStacked);
        plotItem->setData(0, isOptionalRole, plot.isOptional);
        for (const std::string& pattern : plot.patterns) {
            auto* item = new QTreeWidgetItem(plotItem);
            item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled);
            item->setData(0, patternRole, QString::fromStdString(pattern));
            describe(*item);
        }
    }
    m_tree->expandAll();
    addListButton(tr("&Up"), "up", [this] { move(-1); });
    addListButton(tr("&Down"), "down", [this] { move(1); });
    addListButton(tr("New &Plot"), "newPlot", [this] {
        moveIntoNewPlot();
    })->setToolTip(tr("Gives the chosen counter a plot of its own"));
    addListButton(tr("&Remove"), "remove", [this] { delete m_tree->currentItem(); });

    m_name->setObjectName("name");
    m_colour->setObjectName("colour");
    styleChoices(*m_colour);
    m_colour->setMaxVisibleItems(12);
    m_colour->addItem(tr("Automatic"));
    const QStringList names{tr("Blue"),   tr("Orange"),   tr("Green"), tr("Pink"),
                            tr("Yellow"), tr("Sky blue"), tr("Grey"),  tr("Violet")};
    for (int i = 0; i < names.size(); ++i)
        m_colour->addItem(colourDot(Theme::current().series.at(i)), names[i], Dashboard::colourNames().at(i));
    form().addRow(tr("&Name"), m_name);
    form().addRow(tr("&Colour"), m_colour);
    addHint(tr("Drag plots and counters, or use Up and Down. Counters of different units, or of very different size, "
               "get a lane each within their plot. To add a counter, tick it in the main window first."));

    connect(m_tree, &QTreeWidget::currentItemChanged, this, &ArrangeDialog::showEntry);
    connect(m_name, &QLineEdit::textEdited, this, &ArrangeDialog::rename);
    connect(m_colour, &QComboBox::activated, this, &ArrangeDialog::recolour);
    m_tree->setCurrentItem(m_tree->topLevelItem(0));
    m_tree->setFocus();
    showEntry();
    resize(width(), 34 * fontMetrics().lineSpacing());
}

Dashboard ArrangeDialog::dashboard() const
{
    Dashboard changed = m_dashboard;
    changed.plots.clear();
    changed.patterns.clear();
    for (int row = 0; row < m_tree->topLevelItemCount(); ++row) {
        const QTreeWidgetItem& item = *m_tree->topLevelItem(row);
        Dashboard::ArrangedPlot plot{item.data(0, storedTitleRole).toString(),
                                     {},
                                     item.data(0, isStackedRole).toBool(),
                                     item.data(0, isOptionalRole).toBool()};
        for (int child = 0; child < item.childCount(); ++child)
            plot.patterns.push_back(patternOfItem(*item.child(child)));
        if (!plot.patterns.empty())
            changed.plots.push_back(std::move(plot));
    }
    return changed;
}

/// A plot goes only between plots, and a counter only into one.
bool ArrangeDialog::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::DragEnter && m_tree->currentItem() != nullptr) {
        const bool isPlot = m_tree->currentItem()->parent() == nullptr;
        const auto allowDrops = [](QTreeWidgetItem* item, bool allows) {
            item->setFlags(item->flags().setFlag(Qt::ItemIsDropEnabled, allows));
        };
        allowDrops(m_tree->invisibleRootItem(), isPlot);
        for (int row = 0; row < m_tree->topLevelItemCount(); ++row)
            allowDrops(m_tree->topLevelItem(row), !isPlot);
    } else if (event->type() == QEvent::Drop) {
        QMetaObject::invokeMethod(m_tree, &QTreeView::expandAll, Qt::QueuedConnection);
    }
    return DashboardDialog::eventFilter(watched, event);
}

QTreeWidgetItem* ArrangeDialog::addPlot(const QString& title, int row)
{
    auto* item = new QTreeWidgetItem(QStringList{translatedTitle(title)});
    item->setData(0, storedTitleRole, title);
    item->setFont(0, scaledFont(1, QFont::DemiBold));
    m_tree->insertTopLevelItem(row, item);
    return item;
}

void ArrangeDialog::describe(QTreeWidgetItem& item)
{
    const std::string pattern = patternOfItem(item);
    if (const Counter* counter = counterOf(&item)) {
        const auto name = m_dashboard.names.find(counter->id);
        item.setText(0, name != m_dashboard.names.end() ? name->second : translated(counter->name));
        item.setIcon(0, colourDot(m_colours.of(*counter, Theme::current())));
        return;
    }
    const std::size_t matches = matchPatterns(m_catalogue, {&pattern, 1}).counters.size();
    const QString typed = QString::fromStdString(pattern);
    item.setText(0, matches == 0 ? tr("%1 (not here)").arg(typed) : tr("%1 (%2)").arg(typed, QString::number(matches)));
    item.setIcon(0, colourDot(Theme::current().border));
    if (matches == 0)
        item.setForeground(0, Theme::current().faintText);
}

const Counter* ArrangeDialog::counterOf(const QTreeWidgetItem* item) const
{
    if (item == nullptr)
        return nullptr;
    const std::optional<CounterIndex> counter = m_catalogue.find(CounterId(patternOfItem(*item)));
    return counter ? &m_catalogue[*counter] : nullptr;
}

void ArrangeDialog::move(int step)
{
    QTreeWidgetItem* item = m_tree->currentItem();
    if (item == nullptr)
        return;
    QTreeWidgetItem* from = item->parent() != nullptr ? item->parent() : m_tree->invisibleRootItem();
    QTreeWidgetItem* to = from;
    int row = from->indexOfChild(item) + step;
    if (row < 0 || row >= from->childCount()) {
        to = item->parent() != nullptr ? m_tree->topLevelItem(m_tree->indexOfTopLevelItem(from) + step) : nullptr;
        if (to == nullptr)
            return;
        row = step < 0 ? to->childCount() : 0;
    }
    from->removeChild(item);
    to->insertChild(row, item);
    m_tree->expandAll();
    m_tree->setCurrentItem(item);
}

void ArrangeDialog::moveIntoNewPlot()
{
    QTreeWidgetItem* item = m_tree->currentItem();
    QTreeWidgetItem* from = item != nullptr ? item->parent() : nullptr;
    QTreeWidgetItem* plot = addPlot(from != nullptr ? item->text(0) : tr("New plot"),
                                    m_tree->indexOfTopLevelItem(from != nullptr ? from : item) + 1);
    if (from != nullptr) {
        from->removeChild(item);
        plot->addChild(item);
    }
    m_tree->expandAll();
    m_tree->setCurrentItem(plot);
    m_name->setFocus();
    m_name->selectAll();
}

void ArrangeDialog::showEntry()
{
    const QTreeWidgetItem* item = m_tree->currentItem();
    const Counter* counter = counterOf(item);
    m_name->setEnabled(counter != nullptr || (item != nullptr && item->parent() == nullptr));
    m_name->setText(m_name->isEnabled() ? item->text(0) : QString());
    m_name->setPlaceholderText(counter != nullptr ? translated(counter->name) : QString());
    m_colour->setEnabled(counter != nullptr);
    const auto colour = counter != nullptr ? m_dashboard.colours.find(counter->id) : m_dashboard.colours.end();
    if (colour != m_dashboard.colours.end() && m_colour->findData(colour->second) < 0)
        m_colour->addItem(colourDot(QColor(colour->second)), colour->second, colour->second);
    m_colour->setCurrentIndex(colour != m_dashboard.colours.end() ? m_colour->findData(colour->second) : 0);
    showStatus(counter != nullptr ? QString::fromStdString(counter->id.text()) + '\n' + translated(counter->description)
                                  : QString(),
               false, true);
}

void ArrangeDialog::rename(const QString& name)
{
    QTreeWidgetItem& item = *m_tree->currentItem();
    const Counter* counter = counterOf(&item);
    if (counter == nullptr) {
        item.setText(0, name);
        item.setData(0, storedTitleRole, name);
        return;
    }
    if (name.trimmed().isEmpty() || name == translated(counter->name))
        m_dashboard.names.erase(counter->id);
    else
        m_dashboard.names[counter->id] = name.trimmed();
    describe(item);
}

void ArrangeDialog::recolour()
{
    const Counter* counter = counterOf(m_tree->currentItem());
    if (counter == nullptr)
        return;
    if (m_colour->currentIndex() == 0)
        m_dashboard.colours.erase(counter->id);
    else
        m_dashboard.colours[counter->id] = m_colour->currentData().toString();
    m_colours.choose(m_dashboard.colours);
    describe(*m_tree->currentItem());
}

} // namespace countertop
