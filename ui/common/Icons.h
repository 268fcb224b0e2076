#pragma once

#include "ui/common/Theme.h"

#include <QIcon>

namespace countertop {

/// One of resources/icons, in a colour of whichever theme is current when it is drawn.
QIcon themedIcon(const QString& name, QColor Theme::* colour = &Theme::text);

} // namespace countertop
