#pragma once

#include <QCoreApplication>
#include <QRect>

#include <functional>

class QPaintDevice;
class QPainter;

namespace countertop {

struct Theme;

/// Something that is drawn for a file.
struct Picture {
    Q_DECLARE_TR_FUNCTIONS(countertop::Picture)

public:
    static constexpr int width = 1280;
    static constexpr int margin = 16;
    static constexpr int headingHeight = 52;

    QString title;
    QSize size;
    std::function<void(QPaintDevice&)> paint;

    /// PNG, SVG or PDF, according to the path's ending. Throws Error.
    QByteArray bytesFor(const QString& path) const;

    /// The background, and a line above the content.
    static void paintHeading(QPainter& painter, QSize size, const Theme& theme, const QString& title,
                             const QString& facts);
};

/// For a page that has a heading of its own.
struct SvgDrawing {
    QString text;
    QRect content; ///< The part without heading and margins.

    static SvgDrawing of(const Picture& picture);
};

} // namespace countertop
