#include "ui/common/ThemeSwitcher.h"

#include "ui/common/DesktopTheme.h"
#include "ui/common/Theme.h"

#include <QApplication>

namespace countertop {
namespace {

bool platformPaletteIsDark()
{
    // Asked once, before a theme of ours replaces the platform's palette.
    static const bool isDark = &Theme::current() == &Theme::dark();
    return isDark;
}

} // namespace

ThemeSwitcher::ThemeSwitcher(ThemeChoice choice)
    : m_choice(choice)
    , m_desktopIsDark(platformPaletteIsDark())
{
    QApplication::setStyle("Fusion");
    watchDesktopTheme(*this, [this](std::optional<bool> prefersDark) {
        m_desktopIsDark = prefersDark.value_or(platformPaletteIsDark());
        choose(m_choice);
    });
    choose(choice);
}

void ThemeSwitcher::choose(ThemeChoice choice)
{
    m_choice = choice;
    const bool isDark = choice == ThemeChoice::System ? m_desktopIsDark : choice == ThemeChoice::Dark;
    const Theme& theme = isDark ? Theme::dark() : Theme::light();
    if (std::exchange(m_applied, &theme) != &theme)
        theme.apply();
}

} // namespace countertop
