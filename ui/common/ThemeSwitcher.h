#pragma once

#include <QObject>

namespace countertop {

struct Theme;

enum class ThemeChoice : std::uint8_t { System, Light, Dark };

/// Applies the light or the dark theme, by default whichever the desktop uses.
class ThemeSwitcher : public QObject {
public:
    explicit ThemeSwitcher(ThemeChoice choice);

    void choose(ThemeChoice choice);

private:
    ThemeChoice m_choice;
    bool m_desktopIsDark;
    const Theme* m_applied = nullptr;
};

} // namespace countertop
