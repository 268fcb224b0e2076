#include "models/base/Quantity.h"
#include "models/base/Wording.h"
#include "ui/common/Lettering.h"
#include "ui/timeline/CurveLane.h"

#include <QPainter>

#include <algorithm>

namespace countertop {
namespace {

/// The first row begins above its lane, and the last may reach into the gap below.
constexpr int roomAroundLegend = 10;

int furtherLineHeight()
{
    return scaledFont(1).pixelSize() + 3;
}

/// In two if it is too long for one line and can be broken between words.
QStringList linesOfName(const QString& name, int room)
{
    const auto fits = [room](const QString& text) { return Lettering(text, scaledFont(1)).width() <= room; };
    for (qsizetype end = fits(name) ? 0 : name.lastIndexOf(' '); end > 0; end = name.lastIndexOf(' ', end - 1)) {
        if (fits(name.left(end)))
            return {name.left(end), name.mid(end + 1)};
    }
    return {name};
}

} // namespace

int CurveLane::legendHeight(int linesOfSelection) const
{
    const auto curves =
        static_cast<int>(std::ranges::count_if(m_entries, [this](const Entry& one) { return !isLimit(one); }));
    const int further = curves * linesOfSelection * furtherLineHeight();
    return static_cast<int>(m_entries.size()) * legendRowHeight() + std::max(further - roomAroundLegend, 0);
}

/// A picture has no review panel beside it, and grows instead.
int CurveLane::leastLinesOfSelection() const
{
    if (!state().viewport.selection())
        return 0;
    return state().isInteractive ? 1 : 2;
}

void CurveLane::layOutLegend()
{
    m_linesOfSelection = leastLinesOfSelection();
    if (m_linesOfSelection == 1 && legendHeight(2) <= legend().height())
        m_linesOfSelection = 2;
    int spare = legend().height() - legendHeight(m_linesOfSelection) + (m_linesOfSelection == 0 ? roomAroundLegend : 0);
    int top = 0;
    for (Entry& entry : m_entries) {
        const QString name = shownName(state().counter(entry.counter));
        entry.nameLines = spare >= furtherLineHeight()
                              ? linesOfName(name, roomForName(legend().adjusted(swatchRoom, 0, 0, 0)))
                              : QStringList(name);
        const int forName = static_cast<int>(entry.nameLines.size() - 1) * furtherLineHeight();
        spare -= forName;
        entry.legendTop = top;
        top += legendRowHeight() + forName + (isLimit(entry) ? 0 : m_linesOfSelection * furtherLineHeight());
    }
}

QRect CurveLane::legendRow(std::size_t row) const
{
    return LaneView::legendRow(0).translated(0, m_entries.at(row).legendTop);
}

QStringList CurveLane::selectionLines(const Entry& entry) const
{
    if (!entry.edges || !entry.readout)
        return {pendingSign};
    const EdgeValues& edges = *entry.edges;
    const Tally& selected = *entry.readout;
    const Measure& measure = lane().measure;
    const Quantity first = toQuantity(edges.first, measure);
    const Quantity last = toQuantity(edges.last, measure);
    QStringList lines{
        QString("%1 → %2   Δ %3")
            .arg(first.unit == last.unit ? first.number : first.text(), last.text(), edges.differenceText(measure))};
    if (selected.isEmpty())
        return lines;
    const std::optional<Measure> total = state().counter(entry.counter).total();
    const QString peak = tr("peak %1").arg(formatValue(selected.max, measure));
    return lines << (total ? tr("total %1").arg(formatTotal(selected.integral, *total)) +
                                 (total->unit == Unit::Coulomb ? "" : " · " + peak)
                           : peak);
}

void CurveLane::paintLegend(QPainter& painter) const
{
    for (std::size_t row = 0; row < m_entries.size(); ++row) {
        const Entry& entry = m_entries[row];
        const bool isHidden = state().hidden.contains(entry.counter);
        const QRect rect = legendRow(row);
        if (isLimit(entry) && !isHidden) {
            const double middle = QRectF(rect).center().y();
            painter.setPen(QPen(colourOf(entry), 1.6, Qt::SolidLine, Qt::FlatCap));
            painter.drawLines(QList<QLineF>{{rect.left() - 1.0, middle, rect.left() + 3.0, middle},
                                            {rect.left() + 5.0, middle, rect.left() + 9.0, middle}});
        } else {
            paintSwatch(painter, row, colourOf(entry), !isHidden);
        }
        const OrPending<Tally> pointed = isPending() ? std::nullopt : std::optional(underPointer(entry.pieces));
        const OrPending<Tally> value = state().pointer ? pointed : entry.readout;
        QRect line = rect.adjusted(swatchRoom, 0, 0, 0);
        paintLegendText(painter, line, entry.nameLines.value(0),
                        isHidden ? tr("hidden") : state().queries().format(entry.counter, value), isHidden);

        const auto addLines = [&](const QStringList& texts, const QFont& font) {
            for (const QString& text : texts) {
                line.translate(0, furtherLineHeight());
                Lettering(text, font, line.width(), Qt::ElideMiddle).draw(painter, line, Qt::AlignLeft);
            }
        };
        addLines(entry.nameLines.mid(1), scaledFont(1));
        if (m_linesOfSelection > 0 && !isLimit(entry) && !isHidden)
            addLines(selectionLines(entry).mid(0, m_linesOfSelection), scaledFont(0.85));
    }
}

std::optional<CounterIndex> CurveLane::legendEntryAt(QPoint point) const
{
    for (std::size_t row = 0; row < m_entries.size(); ++row) {
        const int forName = static_cast<int>(m_entries[row].nameLines.size() - 1) * furtherLineHeight();
        if (legendRow(row).adjusted(0, 0, 0, forName).contains(point))
            return m_entries[row].counter;
    }
    return std::nullopt;
}

} // namespace countertop
