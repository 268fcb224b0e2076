#pragma once

#include <QObject>

class QDBusVariant;

namespace countertop {

struct Theme;

enum class ThemeChoice : std::uint8_t { System, Light, Dark };

/// Applies the light or the dark theme, by default whichever the desktop uses.
class ThemeSwitcher : public QObject {
    Q_OBJECT

public:
    explicit ThemeSwitcher(ThemeChoice choice);

    void choose(ThemeChoice choice);

private slots:
    void desktopSettingChanged(const QString& group, const QString& key, const QDBusVariant& value);

private:
    void askDesktopPortal();

    ThemeChoice m_choice;
    bool m_desktopIsDark;
    const Theme* m_applied = nullptr;
};

} // namespace countertop
