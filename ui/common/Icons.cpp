#include "ui/common/Icons.h"

#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace countertop {
namespace {

class TintedIconEngine final : public QIconEngine {
public:
    TintedIconEngine(QString path, QColor Theme::* colour)
        : m_path(std::move(path))
        , m_colour(colour)
    {
    }

    QIconEngine* clone() const override { return new TintedIconEngine(m_path, m_colour); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        QPixmap tinted(size);
        tinted.fill(Qt::transparent);
        QPainter painter(&tinted);
        // A button that asks for more width than height gets it as room before its label.
        QSvgRenderer(m_path).render(&painter, QRectF(0, 0, size.height(), size.height()));
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(tinted.rect(), withAlpha(Theme::current().*m_colour, mode == QIcon::Disabled ? 0.35F : 1.0F));
        return tinted;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

private:
    QString m_path;
    QColor Theme::* m_colour;
};

} // namespace

QIcon themedIcon(const QString& name, QColor Theme::* colour)
{
    return QIcon(new TintedIconEngine(":/icons/" + name + ".svg", colour));
}

} // namespace countertop
