#include "ui/timeline/SpanLane.h"

#include "models/base/Quantity.h"
#include "models/base/TextTable.h"
#include "models/base/TimeText.h"
#include "ui/common/Lettering.h"
#include "ui/timeline/Picture.h"

#include <QPainter>

namespace countertop {
namespace {

constexpr std::size_t mostBands = 48;
constexpr int bandGap = 7;
constexpr int narrowestLabelledBar = 34;
constexpr int roomForBothEnds = 140;

/// The same for a name in any session.
std::size_t colourSlotOf(const std::string& name)
{
    return qChecksum(QByteArrayView(name)) % Theme::seriesColourCount;
}

} // namespace

SpanLane::SpanLane(const TimelineState& state, Lane lane)
    : LaneView(state, std::move(lane))
{
    const TimeRange range = state.viewport.range();
    take(
        state.queries().spanRows(range, std::max<Duration>(range.length() / Picture::width, 1ns)).value_or(SpanRows()));
}

int SpanLane::rowHeight()
{
    return smallFont().pixelSize() + 7;
}

void SpanLane::refresh(std::span<OrPending<Outline>> /*outlines*/)
{
    OrPending<SpanRows> rows = state().queries().spanRows(state().time.range, state().time.perPixel());
    setPending(!rows);
    if (rows)
        take(std::move(*rows));
}

void SpanLane::take(SpanRows rows)
{
    m_rows = std::move(rows);

    m_threadsLeftOut = 0;
    for (Band& band : m_bands)
        band.place.reset();
    std::vector<std::size_t> unplaced;
    for (std::size_t place = 0; place < m_rows.threads.size(); ++place) {
        const auto band = std::ranges::find(m_bands, m_rows.threads[place].thread, &Band::thread);
        if (band != m_bands.end())
            band->place = place;
        else
            unplaced.push_back(place);
    }
    // Once there is no room for more, those out of view give way.
    for (const std::size_t place : unplaced) {
        const auto unused = std::ranges::find_if(m_bands, [](const Band& band) { return !band.place; });
        if (m_bands.size() < mostBands)
            m_bands.push_back({m_rows.threads[place].thread, 0, 0, place});
        else if (unused != m_bands.end())
            *unused = {m_rows.threads[place].thread, 0, unused->rows, place};
        else
            ++m_threadsLeftOut;
    }
    int top = 0;
    for (Band& band : m_bands) {
        band.rows = std::max(band.rows, band.place ? static_cast<int>(m_rows.threads[*band.place].rows.size()) : 1);
        band.top = std::exchange(top, top + band.rows * rowHeight() + bandGap);
    }
    m_height = std::max({m_height, rowHeight(), top - bandGap + (m_threadsLeftOut > 0 ? rowHeight() + bandGap : 0)});
}

QRectF SpanLane::barOf(const Span& span, int top) const
{
    const TimeScale& time = state().time;
    const TimeRange shown = span.range.overlap(time.range);
    const double left = std::round(time.xOf(shown.begin));
    const double width = std::round(time.xOf(shown.end)) - left;
    // A gap tells neighbours apart, where there is room for one.
    return {left, static_cast<double>(top), width > 3 ? width - 1 : std::max(width, 1.0), rowHeight() - 1.0};
}

void SpanLane::paintData(QPainter& painter)
{
    const QRectF visible = painter.hasClipping() ? painter.clipBoundingRect() : QRectF(area());
    for (const Band& band : m_bands) {
        int top = area().top() + band.top;
        if (band.top > 0)
            painter.fillRect(area().left(), top - (bandGap + 2) / 2, area().width(), 1, state().theme->grid);
        for (const std::vector<Span>& row :
             band.place ? std::span(m_rows.threads[*band.place].rows) : std::span<std::vector<Span>>()) {
            for (const Span& span :
                 top + rowHeight() > visible.top() && top < visible.bottom() ? std::span(row) : std::span<const Span>())
                paintBar(painter, span, top);
            top += rowHeight();
        }
    }
}

void SpanLane::paintBar(QPainter& painter, const Span& span, int top) const
{
    if (span.range.overlap(state().time.range).isEmpty())
        return;
    const Theme& theme = *state().theme;
    const QRectF bar = barOf(span, top);
    const QColor colour = theme.series.at(colourSlotOf(m_rows.names[span.name]));
    const bool isSeveral = span.form == Span::Form::Several;
    // A thin one needs more colour to be seen.
    const float strength = isSeveral ? 0.2F : 0.38F;
    painter.fillRect(bar, blend(theme.card, colour, bar.width() < 4 ? 0.55F : strength));
    if (bar.width() < 4)
        return;
    if (isSeveral)
        painter.fillRect(QRectF(bar.left(), bar.bottom() - 2, bar.width(), 2), blend(theme.card, colour, 0.62F));
    if (span.form == Span::Form::Unfinished)
        painter.fillRect(QRectF(bar.right() - 3, bar.top(), 3, bar.height()), theme.danger);
    if (bar.width() < narrowestLabelledBar)
        return;
    const bool isWide = bar.width() >= roomForBothEnds;
    const QRect room = bar.toRect().adjusted(4, 0, -3, 0);
    QString name = nameOf(span);
    // A path is told by its end.
    if (Lettering(name, smallFont()).width() > room.width())
        name = name.section('/', -1, -1, QString::SectionSkipEmpty);
    painter.setPen(isSeveral ? theme.faintText : theme.text);
    // In steps, so that moving the view does not shape each name anew.
    Lettering(isSeveral && isWide ? tr("%1, and more").arg(name) : name, smallFont(), room.width() / 4 * 4,
              isWide ? Qt::ElideMiddle : Qt::ElideRight)
        .draw(painter, room, Qt::AlignLeft);
}

QString SpanLane::nameOf(const Span& span) const
{
    return printable(QString::fromStdString(m_rows.names[span.name]));
}

void SpanLane::paintLegend(QPainter& painter) const
{
    const auto write = [&](int top, const QString& text, bool isDimmed) {
        painter.setPen(withAlpha(state().theme->faintText, isDimmed ? 0.6F : 1.0F));
        Lettering(text, scaledFont(1), legend().width(), Qt::ElideMiddle)
            .draw(painter, {legend().left(), legend().top() + top, legend().width(), rowHeight() - 1}, Qt::AlignLeft);
    };
    for (const Band& band : m_bands)
        write(band.top, printable(QString::fromStdString(titleOf(band.thread))), !band.place);
    if (m_threadsLeftOut > 0)
        write(m_height - rowHeight(), tr("Further threads: %1").arg(m_threadsLeftOut), false);
}

/// With its row's top. One of a pixel is hard to hit, so the nearest within a few will do.
std::pair<const Span*, int> SpanLane::spanAt(QPointF point) const
{
    constexpr double reach = 3;
    const TimeScale& time = state().time;
    for (const Band& band : m_bands) {
        const int row = qFloor((point.y() - area().top() - band.top) / rowHeight());
        if (!band.place || !time.covers(point.x()) || row < 0 || row >= std::ssize(m_rows.threads[*band.place].rows))
            continue;
        const std::vector<Span>& spans = m_rows.threads[*band.place].rows[row];
        const Timestamp at = time.timeAt(point.x() + 0.5);
        const auto distance = [at](const Span& span) {
            return std::max({span.range.begin - at, at - span.range.end, Duration()});
        };
        if (const auto nearest = std::ranges::min_element(spans, {}, distance);
            nearest != spans.end() && distance(*nearest) <= time.lengthOf(reach))
            return {&*nearest, area().top() + band.top + row * rowHeight()};
    }
    return {};
}

void SpanLane::paintPointer(QPainter& painter) const
{
    const QPointF pointer = state().pointer.value_or(QPointF());
    const auto [span, top] = spanAt(pointer);
    if (span == nullptr)
        return;
    painter.setPen(QPen(state().theme->text, 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(barOf(*span, top).adjusted(-0.5, -0.5, 0.5, 0.5));
    const QString name = QFontMetrics(smallFont()).elidedText(nameOf(*span), Qt::ElideMiddle, area().width() / 3);
    QStringList parts{name, formatLength(span->range.length())};
    if (span->form == Span::Form::Several)
        parts = QStringList{tr("Short spans, such as %1; zoom in").arg(name)};
    else if (span->form == Span::Form::Unfinished)
        parts << tr("it never ended");
    else if (span->units > 0)
        parts << tr("units: %1").arg(formatValue(span->units, {Unit::Count}));
    paintBubble(painter, pointer, parts.join(" · "));
}

std::optional<TimeRange> SpanLane::spanRangeAt(QPoint point) const
{
    const Span* span = spanAt(point).first;
    return span != nullptr ? std::optional(span->range) : std::nullopt;
}

} // namespace countertop
