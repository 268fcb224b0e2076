#include "ui/timeline/MarkerStrip.h"

#include <QPainter>

namespace countertop {
namespace {

constexpr int markerReach = 4;
constexpr int markerLabelPadding = 6;
constexpr int widestMarkerLabel = 220;
constexpr int narrowestMarkerLabel = 30;
constexpr int mostRangeRows = 4;
constexpr int stripMargin = 4;

int stripRowHeight()
{
    return smallFont().pixelSize() + 8;
}

QRectF stripBox(double left, double right, int row)
{
    return {left, stripMargin + row * stripRowHeight() + 0.5, right - left, stripRowHeight() - 3.0};
}

double markerLineAt(const TimeScale& time, Timestamp at)
{
    return std::clamp(std::floor(time.xOf(at)) + 0.5, time.left + 0.5, time.left + time.width - 0.5);
}

QString markerLabelText(const Marker& marker)
{
    return QString::fromStdString(marker.text).left(widestMarkerLabel).simplified();
}

/// Unlike the selection's, and the last that a curve gets.
QColor namedRangeColour(const Theme& theme)
{
    return theme.series.back();
}

} // namespace

bool MarkerStrip::refresh(const TimelineState& state)
{
    const int rowsBefore = m_rows;
    if (const std::span<const Marker> markers = state.session().markers(); !std::ranges::equal(markers, m_arranged))
        arrange(markers);
    m_labels.clear();
    placeFlags(state.time);
    placeBars(state.time);
    return m_rows != rowsBefore;
}

int MarkerStrip::height() const
{
    return m_rows == 0 ? 0 : stripMargin + m_rows * stripRowHeight() - 2;
}

/// Over the whole session, so that nothing changes its row when the view moves.
void MarkerStrip::arrange(std::span<const Marker> markers)
{
    m_arranged.assign(markers.begin(), markers.end());
    m_flags.clear();
    m_bars.clear();
    std::ranges::remove_copy_if(markers, std::back_inserter(m_flags), &Marker::isRange);
    const int firstRow = m_flags.empty() ? 0 : 1;
    std::vector<Timestamp> takenUntil;
    for (const Marker& marker : markers) {
        if (!marker.isRange())
            continue;
        auto row = std::ranges::find_if(takenUntil, [&](Timestamp end) { return end <= marker.time; });
        if (row == takenUntil.end())
            row = takenUntil.size() < mostRangeRows ? takenUntil.emplace(row) : std::prev(row);
        *row = std::max(*row, marker.range().end);
        m_bars.push_back({marker, firstRow + static_cast<int>(row - takenUntil.begin())});
    }
    m_rows = firstRow + static_cast<int>(takenUntil.size());
}

void MarkerStrip::placeFlags(const TimeScale& time)
{
    const QFontMetricsF metrics(smallFont());
    const auto end = std::ranges::upper_bound(m_flags, time.range.end, {}, &Marker::time);
    for (auto flag = std::ranges::lower_bound(m_flags, time.range.begin, {}, &Marker::time); flag < end;) {
        const double x = markerLineAt(time, flag->time);
        // A crowd is thinned to one for every few pixels.
        const auto next = std::partition_point(
            flag, end, [&](const Marker& other) { return markerLineAt(time, other.time) < x + markerReach; });
        // The last may reach out under the legends.
        const double room = next == end ? widestMarkerLabel : markerLineAt(time, next->time) - x - 2;
        const double wanted = std::ceil(metrics.horizontalAdvance(markerLabelText(*flag))) + 2 * markerLabelPadding;
        m_labels.push_back({stripBox(x, x + std::min({wanted, room, double{widestMarkerLabel}}), 0), *flag});
        flag = next;
    }
}

void MarkerStrip::placeBars(const TimeScale& time)
{
    std::array<double, mostRangeRows + 1> lastLeft{};
    std::array<std::optional<std::size_t>, mostRangeRows + 1> lastWide{};
    for (const auto& [marker, row] : m_bars) {
        if (marker.range().overlap(time.range).isEmpty())
            continue;
        const double left = markerLineAt(time, marker.time);
        const double right = std::max(markerLineAt(time, marker.range().end), left + 2);
        const double freeFrom = lastLeft.at(row) + markerReach + 2;
        if (const std::optional<std::size_t> rival = lastWide.at(row); rival && left < freeFrom) {
            // Of a crowd that begins at one place, the longest stands for all.
            if (right > m_labels[*rival].box.right())
                m_labels[*rival] = {stripBox(left, right, row), marker};
        } else if (right >= freeFrom) {
            lastWide.at(row) = right > left + markerReach + 2 ? std::optional(m_labels.size()) : std::nullopt;
            m_labels.push_back({stripBox(left, right, row), marker});
            lastLeft.at(row) = left;
        }
    }
}

void MarkerStrip::paint(QPainter& painter, const TimelineState& state, int top) const
{
    const Theme& theme = *state.theme;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(smallFont());
    painter.translate(0, top);
    for (const auto& [box, marker] : m_labels) {
        const QColor colour = marker.isRange() ? namedRangeColour(theme) : theme.faintText;
        painter.setPen(QPen(blend(theme.card, colour, 0.65F), 1));
        painter.setBrush(blend(theme.card, colour, marker.isRange() ? 0.2F : 0.06F));
        painter.drawRoundedRect(box, 3, 3);
        if (!marker.isRange()) {
            painter.setPen(QPen(colour, 1));
            painter.drawLine(QLineF(box.left(), 0, box.left(), box.bottom() - 2));
        }
        const QRectF inside = box.adjusted(markerLabelPadding, 0, 1 - markerLabelPadding, 0);
        const QString whole = markerLabelText(marker);
        const QString fitted = painter.fontMetrics().elidedText(whole, Qt::ElideRight, qRound(inside.width()));
        painter.setPen(theme.text);
        if (fitted == whole || box.width() >= narrowestMarkerLabel)
            painter.drawText(inside, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextSingleLine, fitted);
    }
    painter.restore();
}

void MarkerStrip::paintLines(QPainter& painter, const TimelineState& state, std::span<const QRect> lanes) const
{
    const auto paintLine = [&](Timestamp time) {
        if (!state.time.range.contains({time, time}))
            return;
        const double x = markerLineAt(state.time, time);
        for (const QRect& lane : lanes)
            painter.drawLine(QLineF(x, lane.top(), x, lane.bottom() + 1));
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [box, marker] : m_labels) {
        if (!marker.isRange()) {
            painter.setPen(QPen(withAlpha(state.theme->faintText, 0.8F), 1, Qt::DashLine, Qt::FlatCap));
            paintLine(marker.time);
        } else if (box.width() > markerReach) {
            painter.setPen(QPen(withAlpha(namedRangeColour(*state.theme), 0.6F), 1, Qt::SolidLine, Qt::FlatCap));
            paintLine(marker.time);
            paintLine(marker.range().end);
        }
    }
    painter.restore();
}

const MarkerStrip::Label* MarkerStrip::labelAt(QPointF point) const
{
    // The last is on top. Beside a label, its edge can still be had.
    for (const int reach : {0, markerReach}) {
        const auto found = std::ranges::find_if(m_labels.rbegin(), m_labels.rend(), [&](const Label& label) {
            return label.box.adjusted(-reach, -1, reach, 1).contains(point);
        });
        if (found != m_labels.rend())
            return &*found;
    }
    return nullptr;
}

} // namespace countertop
