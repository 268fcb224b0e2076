#include "ui/common/Theme.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QFontInfo>
#include <QPalette>

#include <map>

namespace countertop {
namespace {

QPalette paletteOf(const Theme& theme)
{
    QPalette palette(theme.card, theme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, blend(theme.faintText, theme.window, 0.35F));
    }
    palette.setColor(QPalette::Base, theme.card);
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::ToolTipBase, theme.card);
    palette.setColor(QPalette::PlaceholderText, theme.faintText);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, theme.accent);
    palette.setColor(QPalette::BrightText, theme.warning);
    return palette;
}

} // namespace

// The series colours follow Okabe and Ito's palette for colour-blind readers, adjusted for contrast on each card.

const Theme& Theme::light()
{
    static const Theme theme{
        .window = 0xF2F3F6,
        .card = 0xFFFFFF,
        .border = 0xDCDFE6,
        .grid = 0xECEEF2,
        .hover = 0xE6E9EF,
        .text = 0x1B2130,
        .faintText = 0x646D7E,
        .accent = 0x0B6BCB,
        .warning = 0x9A5B00,
        .danger = 0xC92A34,
        .series = {0x0072B2, 0xD55E00, 0x009E73, 0xC2609A, 0xD99700, 0x3FA7E0, 0x4A4F5C, 0x7A52C7},
        .heatRamp = {0xEFF3F9, 0xA9CDE8, 0x3D8CC8, 0x123A78},
    };
    return theme;
}

const Theme& Theme::dark()
{
    static const Theme theme{
        .window = 0x121419,
        .card = 0x1B1E26,
        .border = 0x2C313D,
        .grid = 0x262A34,
        .hover = 0x272B36,
        .text = 0xE6E9F0,
        .faintText = 0x939CAE,
        .accent = 0x3D8FE8,
        .warning = 0xF0B349,
        .danger = 0xF0616B,
        .series = {0x56B4E9, 0xF2803A, 0x2EC79A, 0xE08FBF, 0xEBD64B, 0x6285F0, 0xC3C9D6, 0xB08CF2},
        .heatRamp = {0x222734, 0x1F4F7F, 0x3486C4, 0x8FD2FB},
    };
    return theme;
}

const Theme& Theme::current()
{
    return QApplication::palette().color(QPalette::Window).lightnessF() < 0.5F ? dark() : light();
}

void Theme::apply() const
{
    QFile file(":/theme.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"window", window},   {"card", card},     {"border", border},   {"hover", hover},  {"text", text},
        {"faint", faintText}, {"accent", accent}, {"warning", warning}, {"danger", danger}};
    for (const auto& [name, colour] : colours) {
        sheet.replace(QString("@%1-tint").arg(name), blend(card, colour, 0.13F).name());
        sheet.replace(QString("@%1-edge").arg(name), blend(card, colour, 0.4F).name());
        sheet.replace(QString("@%1").arg(name), colour.name());
    }
    QApplication::setPalette(paletteOf(*this));
    qApp->setStyleSheet(sheet);
}

QColor withAlpha(QColor colour, float alpha)
{
    colour.setAlphaF(alpha);
    return colour;
}

QColor blend(const QColor& base, const QColor& tint, float share)
{
    return QColor::fromRgbF(std::lerp(base.redF(), tint.redF(), share), std::lerp(base.greenF(), tint.greenF(), share),
                            std::lerp(base.blueF(), tint.blueF(), share));
}

QFont scaledFont(double scale, QFont::Weight weight)
{
    // A copy of a font keeps its engine, which a new one has to look for.
    static std::map<std::pair<double, QFont::Weight>, std::pair<QFont, QFont>> madeFrom;
    if (madeFrom.empty())
        qAddPostRoutine([] { madeFrom.clear(); });
    const QFont usual = QApplication::font();
    const auto [known, isNew] = madeFrom.try_emplace({scale, weight});
    auto& [font, base] = known->second;
    if (isNew || base != usual) {
        font = base = usual;
        // In pixels, so that a plot comes out the same on a screen, in a PDF and in an SVG.
        font.setPixelSize(qRound(QFontInfo(usual).pixelSize() * scale));
        font.setWeight(weight);
    }
    return font;
}

int widthOfLetters(int count)
{
    return count * scaledFont(1).pixelSize() / 2;
}

QFont codeFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    // Qt's choice on Windows is too faint to read.
    if (font.family() == "Courier New")
        font.setFamilies({"Consolas", font.family()});
    return font;
}

QFont smallFont()
{
    return scaledFont(0.9);
}

} // namespace countertop
