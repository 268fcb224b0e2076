#pragma once

#include "models/base/Language.h"
#include "tests/support/Paths.h"

namespace countertop::test {

/// The language and the numbers of a locale such as "de_DE", for as long as it lasts.
struct InLanguage {
    explicit InLanguage(const QString& locale)
    {
        QLocale::setDefault(QLocale(locale));
        installLanguage(bestLanguage({locale}), translationsFolder());
    }

    InLanguage(const InLanguage&) = delete;
    InLanguage& operator=(const InLanguage&) = delete;

    ~InLanguage()
    {
        QLocale::setDefault(QLocale::c());
        installLanguage(languages().front(), {});
    }
};

} // namespace countertop::test
