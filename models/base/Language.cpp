#include "models/base/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QRegularExpression>
#include <QTranslator>

#include <array>
#include <memory>
#include <utility>

namespace countertop {
namespace {

constexpr std::array<Language, 3> knownLanguages{{{"en", "English"}, {"de", "Deutsch"}, {"zh_CN", "简体中文"}}};
constexpr auto translatorName = "language";

bool& threadIsUntranslated()
{
    thread_local bool isUntranslated = false;
    return isUntranslated;
}

class PausableTranslator final : public QTranslator {
public:
    QString translate(const char* context, const char* text, const char* disambiguation, int count) const override
    {
        return threadIsUntranslated() ? QString() : QTranslator::translate(context, text, disambiguation, count);
    }
};

void installTranslation(const QString& name, const QString& folder)
{
    auto translator = std::make_unique<PausableTranslator>();
    if (translator->load(name, folder)) {
        translator->setObjectName(translatorName);
        translator->setParent(QCoreApplication::instance());
        QCoreApplication::installTranslator(translator.release());
    }
}

} // namespace

std::span<const Language> languages()
{
    return knownLanguages;
}

const Language& bestLanguage(const QStringList& wanted)
{
    for (const QString& tag : wanted) {
        const QLocale locale(tag);
        for (const Language& language : knownLanguages) {
            if (const QLocale ours(language.code);
                ours.language() == locale.language() && ours.script() == locale.script())
                return language;
        }
    }
    return knownLanguages.front();
}

void installLanguage(const Language& language, const QString& folder)
{
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(translatorName));
    if (&language == &knownLanguages.front())
        return;
    installTranslation(QString("qtbase_") + language.code, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    installTranslation(QString("countertop_") + language.code, folder);
}

Untranslated::Untranslated()
    : m_wasUntranslated(std::exchange(threadIsUntranslated(), true))
{
}

Untranslated::~Untranslated()
{
    threadIsUntranslated() = m_wasUntranslated;
}

QLocale numberLocale()
{
    return threadIsUntranslated() ? QLocale::c() : QLocale();
}

QString numberToEdit(double number)
{
    return QString::number(number, 'g', QLocale::FloatingPointShortest).replace('.', numberLocale().decimalPoint());
}

QString withDecimalPoint(QString typed)
{
    // A separator that does not stand between thousands stays, so "1.5" is one and a half in German too.
    const QLocale locale = numberLocale();
    const QRegularExpression grouped(
        QString(R"((?<![\d.,])[1-9]\d{0,2}(%1\d{3})+(?!\d))").arg(QRegularExpression::escape(locale.groupSeparator())));
    if (const QRegularExpressionMatch match = grouped.match(typed); match.hasMatch())
        typed.replace(match.capturedStart(), match.capturedLength(), match.captured().remove(locale.groupSeparator()));
    return typed.replace(locale.decimalPoint(), ".");
}

} // namespace countertop
