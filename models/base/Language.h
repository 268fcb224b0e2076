#pragma once

#include <QLocale>
#include <QStringList>

#include <span>

namespace countertop {

struct Language {
    const char* code; ///< In the settings, and in the names of the translations.
    const char* ownName;
};

/// English is the first.
std::span<const Language> languages();

/// The first of these language tags, such as "de-AT", that there is a translation for, and otherwise English.
const Language& bestLanguage(const QStringList& wanted);

/// For our texts, whose translations are in `folder`, and for Qt's own. It takes the place of an earlier one.
void installLanguage(const Language& language, const QString& folder);

/// While one exists, its thread gets English texts and numbers with a point. That is what goes into files, which have
/// to be the same whoever writes them.
class Untranslated {
public:
    Untranslated();
    Untranslated(const Untranslated&) = delete;
    Untranslated& operator=(const Untranslated&) = delete;
    ~Untranslated();

private:
    bool m_wasUntranslated;
};

/// What `compose` returns while there is an Untranslated.
template <typename Compose>
auto untranslated(const Compose& compose)
{
    const Untranslated forFiles;
    return compose();
}

/// The locale that numbers are shown in.
QLocale numberLocale();

/// All of its digits, for a field that withDecimalPoint() reads back.
QString numberToEdit(double number);

/// Puts the numbers of a typed text the way the parsers want them: in German, "1.500,5 W" gives "1500.5 W".
QString withDecimalPoint(QString typed);

} // namespace countertop
