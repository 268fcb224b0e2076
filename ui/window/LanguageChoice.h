#pragma once

class QMenu;
class QString;

namespace countertop {

class BannerStack;
class Preferences;

/// The one that the user has chosen, or else the system's. Before the window is built.
void applyLanguage(const Preferences& preferences, const QString& translationsFolder);

void addLanguageMenu(QMenu& parent, Preferences& preferences, BannerStack& banners);

} // namespace countertop
