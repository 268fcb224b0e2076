#include "models/base/Slug.h"

#include <QString>

namespace countertop {

std::string slugOf(std::string_view text)
{
    QString slug;
    bool isApart = false;
    for (const QChar c : QString::fromUtf8(text).normalized(QString::NormalizationForm_KC)) {
        if (c.isLetterOrNumber()) {
            if (isApart && !slug.isEmpty())
                slug += '-';
            slug += c.toLower();
        }
        isApart = !c.isLetterOrNumber();
    }
    return slug.toStdString();
}

} // namespace countertop
