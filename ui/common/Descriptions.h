#pragma once

#include <QAccessible>

#include <functional>

namespace countertop {

/// For a widget that paints its own figures. `describe` is called only when a screen reader or F1 asks, so it costs
/// nothing otherwise. Before anything else that concerns the widget's accessibility.
void describeOnDemand(QWidget& widget, QAccessible::Role role, std::function<QStringList()> describe);

/// Has a screen reader read the description again.
void announceDescription(QWidget& widget);

} // namespace countertop
