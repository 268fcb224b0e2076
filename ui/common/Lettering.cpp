#include "ui/common/Lettering.h"

#include <QCache>
#include <QCoreApplication>
#include <QPaintEngine>
#include <QPainter>
#include <QTextLayout>

namespace countertop {
namespace {

constexpr qsizetype rememberedLetters = 16'000;

struct LetteringKey {
    QString text;
    QFont font;
    int room = 0;
    Qt::TextElideMode where = Qt::ElideNone;

    bool operator==(const LetteringKey&) const = default;
    friend std::size_t qHash(const LetteringKey& key, std::size_t seed)
    {
        return qHashMulti(seed, key.text, key.font.pixelSize(), key.room);
    }
};

template <typename Value, typename Make>
Value rememberedFor(const LetteringKey& key, const Make& make)
{
    static QCache<LetteringKey, Value> known(rememberedLetters);
    // Fonts must not outlive the application.
    if (known.isEmpty())
        qAddPostRoutine([] { known.clear(); });
    if (const Value* value = known.object(key))
        return *value;
    Value value = make();
    known.insert(key, new Value(value), std::min(key.text.size() + 16, rememberedLetters));
    return value;
}

} // namespace

Lettering::Lettering(const QString& text, const QFont& font)
    : m_font(font)
    , m_shape(shapeOf(text, font))
{
}

Lettering::Lettering(const QString& text, const QFont& font, int room, Qt::TextElideMode where)
    : Lettering(text, font)
{
    if (width() < room)
        return;
    const auto elide = [&] { return QFontMetrics(font).elidedText(m_shape.text.text(), where, std::max(room, 0)); };
    m_shape = shapeOf(rememberedFor<QString>({text, font, room, where}, elide), font);
}

Lettering::Shape Lettering::shapeOf(const QString& text, const QFont& font)
{
    return rememberedFor<Shape>({text, font}, [&] {
        QString line = text;
        for (QChar& letter : line)
            letter = letter == '\n' || letter == '\t' || letter == QChar::LineSeparator ? ' ' : letter;
        QStaticText shaped(line);
        shaped.setTextFormat(Qt::PlainText);
        shaped.prepare({}, font);
        const QFontMetricsF metrics(font);
        // A letter from a fallback font makes the line taller, and moves its baseline down.
        qreal ascent = metrics.ascent();
        if (shaped.size().height() > std::ceil(metrics.height())) {
            QTextLayout layout(line, font);
            layout.beginLayout();
            ascent = layout.createLine().ascent();
            layout.endLayout();
        }
        return Shape{shaped, qRound(shaped.size().width()), ascent, (metrics.ascent() - metrics.descent()) / 2};
    });
}

void Lettering::draw(QPainter& painter, const QRect& row, Qt::AlignmentFlag side) const
{
    const int x = side == Qt::AlignRight ? row.left() + row.width() - width() : row.left();
    draw(painter, x, qRound(row.top() + row.height() / 2.0 + m_shape.middleToBaseline));
}

void Lettering::draw(QPainter& painter, int x, int baseline) const
{
    painter.setFont(m_font);
    // In SVG and PDF, this keeps it text.
    if (painter.paintEngine()->type() != QPaintEngine::Raster)
        painter.drawText(x, baseline, m_shape.text.text());
    else
        painter.drawStaticText(QPointF(x, baseline - m_shape.ascent), m_shape.text);
}

} // namespace countertop
