#pragma once

#include <QStringList>

namespace countertop {

/// A tool tip that wraps, and shows markup in its text as text. Empty without paragraphs.
inline QString plainToolTip(const QStringList& paragraphs)
{
    QString html;
    for (const QString& paragraph : paragraphs)
        html += "<p>" + paragraph.toHtmlEscaped() + "</p>";
    return html;
}

} // namespace countertop
