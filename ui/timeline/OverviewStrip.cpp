#include "ui/timeline/OverviewStrip.h"

#include "models/base/TimeText.h"
#include "ui/common/Boxes.h"
#include "ui/common/Descriptions.h"
#include "ui/common/Lettering.h"

#include <QMouseEvent>
#include <QPainter>

namespace countertop {

OverviewStrip::OverviewStrip(Viewport& view, SeriesColours& colours, QWidget* parent)
    : QWidget(parent)
    , m_view(view)
    , m_colours(colours)
{
    describeOnDemand(*this, QAccessible::Graphic, [this] {
        const TimeRange all = m_view.session().range();
        const TimeRange inView = m_view.range().overlap(all);
        return QStringList(tr("In view: %1 from %2, of %3")
                               .arg(formatLength(inView.length()), formatLength(inView.begin - all.begin),
                                    formatLength(all.length())));
    });
    setAccessibleName(tr("Overview of the whole session"));
    setFixedHeight(34);
    setMouseTracking(true);
    // While the view follows, the page's slower beat is enough.
    connect(&view, &Viewport::changed, this, [this] {
        if (!m_view.isFollowing())
            update();
    });
    connect(&view, &Viewport::selectionChanged, this, qOverload<>(&QWidget::update));
    connect(&view, &Viewport::notationChanged, this, qOverload<>(&QWidget::update));
}

void OverviewStrip::setCounter(std::optional<CounterIndex> counter)
{
    m_counter = counter;
    m_drawnAs.reset();
    update();
}

TimeScale OverviewStrip::timeScale() const
{
    return {m_view.session().range(), 1, std::max(width() - 2.0, 1.0)};
}

QRectF OverviewStrip::mark() const
{
    constexpr double narrowest = 4;
    const TimeScale time = timeScale();
    const TimeRange inView = m_view.range().overlap(time.range);
    const double left = std::max(time.left, std::min(time.xOf(inView.begin), time.left + time.width - narrowest));
    return {left, 1, std::max(time.xOf(inView.end) - left, narrowest), height() - 2.0};
}

OverviewStrip::Grip OverviewStrip::gripAt(double x) const
{
    constexpr double reach = 5;
    const QRectF box = mark();
    const double inside = std::min(reach, box.width() / 4);
    if (x >= box.left() - reach && x <= box.left() + inside)
        return Grip::Begin;
    return x >= box.right() - inside && x <= box.right() + reach ? Grip::End : Grip::Middle;
}

/// While only the view moves, nothing is read or drawn anew.
void OverviewStrip::drawCurve(CounterIndex counter)
{
    const Session& session = m_view.session();
    const Looks looks{session.range(), size(), devicePixelRatio(),
                      m_colours.of(session.catalogue()[counter], Theme::current())};
    if (std::exchange(m_drawnAs, looks) == looks)
        return;
    const TimeScale time = timeScale();
    const Outline pieces = m_view.queries().outline(counter, time.range, time.perPixel()).value_or(Outline());
    const Tally all = Tally::ofAll(pieces);
    const ValueAxis axis = ValueAxis::covering(all.min, all.max, 6);
    const QRectF area = QRectF(rect()).adjusted(0, 5, 0, -4);
    m_rasteriser.render({{trace(pieces, time, axis, area), looks.colour}}, rect(), yOf(0, axis, area), looks.pixelRatio,
                        0);
}

void OverviewStrip::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintBox(painter, rect(), 6, theme.card, theme.border);

    const TimeScale time = timeScale();
    if (m_counter) {
        drawCurve(*m_counter);
        painter.drawImage(0, 0, m_rasteriser.image());
    }

    const QRectF box = mark();
    const QColor veil = withAlpha(theme.window, 0.62F);
    painter.fillRect(QRectF(QPointF(1, 1), box.bottomLeft()), veil);
    painter.fillRect(QRectF(box.topRight(), QPointF(width() - 1, box.bottom())), veil);
    if (const std::optional<TimeRange> selection = m_view.selection()) {
        const double left = time.xOf(selection->begin);
        painter.fillRect(QRectF(left, 1, std::max(time.xOf(selection->end) - left, 1.5), height() - 2),
                         withAlpha(theme.accent, 0.22F));
    }
    paintEnds(painter);
    if (m_view.range().contains(time.range))
        return;
    painter.setPen(QPen(theme.accent, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(box, 4, 4);
}

void OverviewStrip::paintEnds(QPainter& painter) const
{
    const Theme& theme = Theme::current();
    const TimeRange all = m_view.session().range();
    for (const auto& [time, side] : {std::pair(all.begin, Qt::AlignLeft), {all.end, Qt::AlignRight}}) {
        const Lettering label(
            m_view.notation().text(time, all.length() < 10s && !m_view.isLive() ? 10ms : Duration(1s)),
            scaledFont(0.8));
        QRect box(3, height() - scaledFont(0.8).pixelSize() - 7, label.width() + 8, scaledFont(0.8).pixelSize() + 4);
        if (side == Qt::AlignRight)
            box.moveRight(width() - 4);
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(theme.card, 0.85F));
        painter.drawRoundedRect(box, 4, 4);
        painter.setPen(theme.faintText);
        label.draw(painter, box.adjusted(4, 0, 0, 0), Qt::AlignLeft);
    }
}

void OverviewStrip::mousePressEvent(QMouseEvent* event)
{
    const double x = event->position().x();
    const Timestamp time = timeScale().timeAt(x);
    const Grip grip = gripAt(x);
    if (grip == Grip::Middle && !mark().contains(x, mark().center().y()))
        m_view.pan(time - m_view.range().begin - m_view.range().length() / 2);
    m_drag = Drag{grip, time, grip == Grip::Middle ? m_view.range() : m_view.range().overlap(m_view.session().range())};
}

void OverviewStrip::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_drag) {
        setCursor(gripAt(event->position().x()) == Grip::Middle ? Qt::OpenHandCursor : Qt::SizeHorCursor);
        return;
    }
    const TimeScale time = timeScale();
    const Duration offset = time.timeAt(event->position().x()) - m_drag->from;
    const auto [begin, end] = m_drag->view;
    if (m_drag->grip == Grip::Begin)
        m_view.show({std::min(std::max(begin + offset, time.range.begin), end - time.perPixel()), end});
    else if (m_drag->grip == Grip::End)
        m_view.show({begin, std::max(std::min(end + offset, time.range.end), begin + time.perPixel())});
    else
        m_view.show({begin + offset, end + offset});
}

void OverviewStrip::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_drag.reset();
}

} // namespace countertop
