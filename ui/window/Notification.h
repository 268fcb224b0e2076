#pragma once

#include <QString>

class QWidget;

namespace countertop {

/// Tells a user who is looking elsewhere: through the desktop's notifications, and by the window's entry in its bar.
void notifyUser(QWidget& window, const QString& text);

} // namespace countertop
