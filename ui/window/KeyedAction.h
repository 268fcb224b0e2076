#pragma once

#include "ui/common/Icons.h"

#include <QAction>
#include <QCoreApplication>

namespace countertop {

/// Its tool tip names the first of the keys. `icon` may be empty.
inline QAction* makeKeyedAction(const QString& text, const QString& icon, const QList<QKeySequence>& keys,
                                QObject* parent)
{
    auto* action = new QAction(icon.isEmpty() ? QIcon() : themedIcon(icon), text, parent);
    action->setShortcuts(keys);
    action->setToolTip(QCoreApplication::translate("KeyedAction", "%1 (%2)")
                           .arg(action->iconText(), keys.first().toString(QKeySequence::NativeText)));
    return action;
}

} // namespace countertop
