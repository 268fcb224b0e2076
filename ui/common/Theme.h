#pragma once

#include <QColor>
#include <QFont>

#include <array>

namespace countertop {

/// Every colour that the window and its exported plots use.
struct Theme {
    static constexpr std::size_t seriesColourCount = 8;

    QColor window;
    QColor card;
    QColor border;
    QColor grid;
    QColor hover;
    QColor text;
    QColor faintText;
    QColor accent;
    QColor warning;
    QColor danger;
    std::array<QColor, seriesColourCount> series;
    std::array<QColor, 4> heatRamp; ///< From idle to busy.

    static const Theme& light();
    static const Theme& dark();

    /// The one that matches the application's palette. Widgets get a PaletteChange event when it changes.
    static const Theme& current();

    /// Sets the application's palette and style sheet.
    void apply() const;
};

QColor withAlpha(QColor colour, float alpha);
QColor blend(const QColor& base, const QColor& tint, float share);

/// The application's font, scaled.
QFont scaledFont(double scale, QFont::Weight weight = QFont::Normal);
QFont smallFont();
/// For commands and expressions.
QFont codeFont();
/// Of so many Latin letters. A font's own average is twice that if it has Chinese characters.
int widthOfLetters(int count);

} // namespace countertop
