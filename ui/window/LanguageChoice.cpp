#include "ui/window/LanguageChoice.h"

#include "models/base/Language.h"
#include "ui/common/BannerStack.h"
#include "ui/common/Preferences.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>

namespace countertop {

void applyLanguage(const Preferences& preferences, const QString& translationsFolder)
{
    const Language& language = bestLanguage(QStringList(preferences.language()) + QLocale().uiLanguages());
    installLanguage(language, translationsFolder);
    if (QLocale(language.code).script() == QLocale::SimplifiedHanScript) {
        // Under another locale, the characters would get their Japanese forms.
        QFont font = QApplication::font();
        font.setFamilies({QFontInfo(font).family(), "Noto Sans CJK SC"});
        QApplication::setFont(font);
    }
}

void addLanguageMenu(QMenu& parent, Preferences& preferences, BannerStack& banners)
{
    QMenu* menu = parent.addMenu(QCoreApplication::translate("LanguageChoice", "Lan&guage"));
    auto* group = new QActionGroup(menu);
    const auto offer = [&](const QString& text, const QString& code) {
        QAction* action = menu->addAction(text, menu, [&preferences, &banners, code] {
            preferences.setLanguage(code);
            banners.post(
                BannerStack::Tone::Info,
                QCoreApplication::translate("LanguageChoice", "The language changes when Countertop is next started."));
        });
        action->setCheckable(true);
        action->setChecked(code == preferences.language());
        group->addAction(action);
    };
    offer(QCoreApplication::translate("LanguageChoice", "As the &System"), {});
    for (const Language& language : languages()) {
        offer(&language == languages().data()
                  ? language.ownName
                  : QCoreApplication::translate("LanguageChoice", "%1 (machine-translated)").arg(language.ownName),
              language.code);
    }
}

} // namespace countertop
