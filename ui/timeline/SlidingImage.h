#pragma once

#include <QImage>

#include <optional>

namespace countertop {

/// A picture whose pixels move to the left at next to no cost, because it is a window on a wider one.
class SlidingImage {
public:
    /// So many may be read and written back from any pixel on, even past the end of its row.
    static constexpr int pixelsAtOnce = 8;

    /// Returns how many columns on the left still hold what was drawn: none without `pixels`, or for a new size.
    int slide(QSize size, qreal pixelRatio, std::optional<int> pixels);

    /// Premultiplied. It shares its pixels with this object, and copies of it hold only until the next slide().
    const QImage& image() const { return m_window; }
    QRgb* row(int y) { return m_pixels.data() + y * rowStep() + m_offset; }
    std::ptrdiff_t rowStep() const { return m_size.width() + spareColumns; }

    /// How far it has slid in all, for patterns that move with it.
    std::int64_t distance() const { return m_distance; }

private:
    static constexpr int spareColumns = 128;

    std::vector<QRgb> m_pixels;
    QSize m_size;
    int m_offset = 0;
    std::int64_t m_distance = 0;
    QImage m_window;
};

} // namespace countertop
