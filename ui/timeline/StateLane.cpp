#include "ui/timeline/StateLane.h"

#include "models/base/Wording.h"

#include <QPainter>

namespace countertop {

int StateLane::minimumHeight() const
{
    return static_cast<int>(lane().counters.size()) * legendRowHeight() - 8;
}

void StateLane::refresh(std::span<OrPending<Outline>> outlines)
{
    setPending(false);
    m_outlines.resize(outlines.size());
    for (std::size_t row = 0; row < outlines.size(); ++row)
        takeIn(outlines[row], m_outlines[row]);
}

void StateLane::refreshReadouts()
{
    m_readouts.clear();
    for (const CounterIndex counter : lane().counters)
        m_readouts.push_back(state().viewport.readout(counter));
}

void StateLane::paintData(QPainter& painter)
{
    const TimeScale& time = state().time;
    for (std::size_t row = 0; row < m_outlines.size(); ++row) {
        const CounterIndex counter = lane().counters[row];
        const QRect bar = legendRow(row).adjusted(0, 4, 0, -4);
        const auto fill = [&](const Tally& piece, const QColor& colour) {
            const int left = qRound(time.xOf(piece.span.begin));
            painter.fillRect(QRect(left, bar.top(), std::max(qRound(time.xOf(piece.span.end)) - left, 1), bar.height()),
                             colour);
        };

        const Outline& pieces = m_outlines[row];
        Tally run;
        for (const Tally& piece : pieces) {
            if (!run.isEmpty() && run.span.end != piece.span.begin)
                fill(std::exchange(run, {}), state().theme->grid);
            run.join(piece);
        }
        if (!run.isEmpty())
            fill(run, state().theme->grid);
        for (const Tally& piece : pieces) {
            // However brief, it stays visible.
            if (piece.max > 0)
                fill(piece, blend(state().theme->grid, colourOf(counter),
                                  static_cast<float>(0.45 + 0.55 * std::min(piece.knownMean() / 100, 1.0))));
        }
    }
}

void StateLane::paintLegend(QPainter& painter) const
{
    for (std::size_t row = 0; row < m_readouts.size(); ++row) {
        const CounterIndex counter = lane().counters[row];
        const OrPending<Tally> value = state().pointer ? tallyUnderPointer(counter) : m_readouts[row];
        paintSwatch(painter, row, colourOf(counter), true);
        paintLegendText(painter, legendRow(row).adjusted(swatchRoom, 0, 0, 0), shownName(state().counter(counter)),
                        formatFigure(value), false);
    }
}

QColor StateLane::colourOf(CounterIndex counter) const
{
    return state().counter(counter).role == Role::Throttle ? state().theme->danger : state().theme->accent;
}

} // namespace countertop
