#include "ui/common/TabStops.h"

#include <QFormLayout>
#include <QScrollArea>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

namespace countertop {
namespace {

QList<QWidget*> tabStopsOfItem(QLayoutItem* item)
{
    if (item == nullptr)
        return {};
    if (item->widget() != nullptr)
        return tabStopsIn(*item->widget());

    QList<QWidget*> stops;
    if (const auto* form = qobject_cast<QFormLayout*>(item->layout())) {
        // A row that spans both columns counts as a field.
        for (int row = 0; row < form->rowCount(); ++row)
            stops << tabStopsOfItem(form->itemAt(row, QFormLayout::FieldRole));
    } else if (const QLayout* layout = item->layout()) {
        for (int place = 0; place < layout->count(); ++place)
            stops << tabStopsOfItem(layout->itemAt(place));
    }
    return stops;
}

} // namespace

QList<QWidget*> tabStopsIn(QWidget& root)
{
    if (root.isHidden() || !root.isEnabled() || root.size().isEmpty())
        return {};
    if (const auto* tabs = qobject_cast<QTabWidget*>(&root); tabs != nullptr && tabs->count() > 0)
        return tabStopsIn(*tabs->tabBar()) + tabStopsIn(*tabs->currentWidget());
    if ((root.focusPolicy() & Qt::TabFocus) != 0)
        return {&root};
    if (const auto* area = qobject_cast<QScrollArea*>(&root); area != nullptr && area->widget() != nullptr)
        return tabStopsIn(*area->widget());
    if (const auto* splitter = qobject_cast<QSplitter*>(&root)) {
        QList<QWidget*> stops;
        for (int part = 0; part < splitter->count(); ++part)
            stops << tabStopsIn(*splitter->handle(part)) << tabStopsIn(*splitter->widget(part));
        return stops;
    }
    return tabStopsOfItem(root.layout());
}

void makeTabStop(QSplitter& splitter, const QString& name)
{
    splitter.handle(1)->setFocusPolicy(Qt::TabFocus);
    splitter.handle(1)->setAccessibleName(name);
}

} // namespace countertop
