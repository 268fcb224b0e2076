#pragma once

#include <functional>
#include <optional>

class QObject;

namespace countertop {

/// Whether the desktop prefers dark; nothing if it has no preference.
using DesktopThemeListener = std::function<void(std::optional<bool>)>;

/// For as long as `context` lives, tells of the desktop's setting once it is known, and at each change.
void watchDesktopTheme(QObject& context, const DesktopThemeListener& listener);

} // namespace countertop
