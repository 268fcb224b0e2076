#pragma once

#include <QList>

class QSplitter;
class QWidget;

namespace countertop {

/// What Tab can reach within `root` just now, in the order of the layouts. Qt's own order is that of creation, which
/// puts banners and new tabs last, and it runs in circles at a container that has a focus proxy.
QList<QWidget*> tabStopsIn(QWidget& root);

/// Makes the handle between its two halves a stop, where the arrow keys move it.
void makeTabStop(QSplitter& splitter, const QString& name);

} // namespace countertop
