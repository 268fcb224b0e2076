#include "ui/timeline/SlidingImage.h"

namespace countertop {

int SlidingImage::slide(QSize size, qreal pixelRatio, std::optional<int> pixels)
{
    size = size.expandedTo({1, 1});
    const int shift = pixels.value_or(-1);
    const bool keepsAny = size == m_size && pixelRatio == m_window.devicePixelRatio() && shift >= 0;
    const int kept = keepsAny ? std::max(size.width() - shift, 0) : 0;
    m_size = size;
    m_pixels.resize(rowStep() * size.height() + pixelsAtOnce);
    m_distance += std::max(shift, 0);

    const int wanted = kept > 0 ? m_offset + shift : 0;
    m_offset = wanted > spareColumns ? 0 : wanted;
    for (int y = 0; y < size.height() && m_offset != wanted; ++y)
        std::copy_n(row(y) + wanted, kept, row(y));

    m_window = QImage(reinterpret_cast<uchar*>(row(0)), size.width(), size.height(),
                      rowStep() * static_cast<qsizetype>(sizeof(QRgb)), QImage::Format_ARGB32_Premultiplied);
    m_window.setDevicePixelRatio(pixelRatio);
    return kept;
}

} // namespace countertop
