#include "ui/timeline/AxesPainter.h"

#include <qcustomplot.h>

namespace countertop {
namespace {

constexpr int labelRoom = 100;

void styleAxis(QCPAxis& axis, const QMap<double, QString>& ticks, const QPen& gridPen, const Theme& theme)
{
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    ticker->setTicks(ticks);
    axis.setTicker(ticker);
    axis.setBasePen(Qt::NoPen);
    axis.setTickPen(Qt::NoPen);
    axis.setTickLength(0);
    axis.setSubTicks(false);
    axis.setTickLabelFont(scaledFont(0.85));
    axis.setTickLabelColor(theme.faintText);
    axis.setTickLabelPadding(6);
    axis.grid()->setPen(gridPen);
    axis.grid()->setZeroLinePen(Qt::NoPen);
}

} // namespace

/// Leaves its axis rectangles where they were put.
class AxesPainter::FreeLayout final : public QCPLayoutInset {
public:
    void updateLayout() override {}
};

AxesPainter::AxesPainter()
    : m_plot(std::make_unique<QCustomPlot>())
    , m_layout(new FreeLayout)
{
    m_plot->setBackground(QBrush(Qt::NoBrush));
    m_plot->plotLayout()->clear();
    m_plot->plotLayout()->addElement(0, 0, m_layout);
}

AxesPainter::~AxesPainter() = default;

void AxesPainter::paintOn(QPaintDevice& device, const std::function<void(QPainter&)>& paint)
{
    QCPPainter painter(&device);
    if (!painter.isActive())
        return;
    painter.setMode(QCPPainter::pmNonCosmetic);
    painter.setMode(QCPPainter::pmVectorized, isVectorOutput(painter));
    const QScopedValueRollback current(m_painter, &painter);
    paint(painter);
}

void AxesPainter::draw(std::span<const AxesSpec> lanes, std::span<const double> timeGrid, const Theme& theme)
{
    while (m_layout->elementCount() > std::ssize(lanes))
        m_layout->removeAt(m_layout->elementCount() - 1);
    while (m_layout->elementCount() < std::ssize(lanes))
        m_layout->addElement(new QCPAxisRect(m_plot.get()), QRectF());

    QMap<double, QString> timeTicks;
    for (const double x : timeGrid)
        timeTicks.insert(x, {});

    QRect bounds(0, 0, 1, 1);
    for (int i = 0; i < std::ssize(lanes); ++i) {
        const AxesSpec& lane = lanes[i];
        auto* rect = qobject_cast<QCPAxisRect*>(m_layout->elementAt(i));
        // QCustomPlot counts an area's last row as its bottom; ours lies one below that.
        const QMargins margins(labelRoom, 0, 0, 0);
        rect->setAutoMargins(QCP::msNone);
        rect->setMargins(margins);
        rect->setOuterRect(lane.area.translated(0, 1) + margins);
        bounds |= rect->outerRect();

        const QPen gridPen = lane.hasGrid ? QPen(theme.grid, 1) : QPen(Qt::NoPen);
        QCPAxis& time = *rect->axis(QCPAxis::atBottom);
        styleAxis(time, timeTicks, gridPen, theme);
        time.setRange(lane.area.left(), lane.area.left() + lane.area.width());
        time.setTickLabels(false);
        QCPAxis& value = *rect->axis(QCPAxis::atLeft);
        styleAxis(value, lane.valueTicks, gridPen, theme);
        value.setRange(lane.low, lane.high);
    }

    m_painter->save();
    m_painter->setRenderHint(QPainter::Antialiasing, false);
    m_plot->toPainter(m_painter, bounds.right() + 2, bounds.bottom() + labelRoom);
    m_painter->restore();
}

bool isVectorOutput(const QPainter& painter)
{
    return painter.paintEngine()->type() != QPaintEngine::Raster;
}

} // namespace countertop
