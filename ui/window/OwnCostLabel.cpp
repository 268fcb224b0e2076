#include "ui/window/OwnCostLabel.h"

#include "models/base/Quantity.h"
#include "models/live/LiveSession.h"
#include "ui/common/ToolTip.h"

namespace countertop {

OwnCostLabel::OwnCostLabel(const LiveSession& live, QWidget* parent)
    : QLabel(parent)
    , m_live(live)
{
    setObjectName("ownCost");
    setTextFormat(Qt::PlainText);
    setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    setForegroundRole(QPalette::PlaceholderText);
    setToolTip(
        plainToolTip({tr("Countertop's own CPU time in the last two seconds, without that of its agents and of "
                         "the display server. A minimised window costs far less."),
                      tr("A missed tick makes a sample longer, and totals stay right. Lost samples are gaps.")}));
    connect(&m_timer, &QTimer::timeout, this, &OwnCostLabel::refresh);
}

void OwnCostLabel::showEvent(QShowEvent* event)
{
    QLabel::showEvent(event);
    m_cost = {};
    refresh();
    m_timer.start(2s);
}

void OwnCostLabel::hideEvent(QHideEvent* event)
{
    QLabel::hideEvent(event);
    m_timer.stop();
}

void OwnCostLabel::refresh()
{
    const QString cost = tr("Countertop uses %1 of a core");
    QStringList facts;
    if (m_live.missedTicks() > 0)
        facts << tr("Missed ticks: %1").arg(m_live.missedTicks());
    if (m_live.lostSamples() > 0)
        facts << tr("Lost samples: %1").arg(m_live.lostSamples());
    facts << cost.arg(formatValue(m_cost.takePercent(), Measure{Unit::Percent}));
    setText(facts.join(" · "));
    // Its neighbours would move with every digit.
    setMinimumWidth(fontMetrics().horizontalAdvance(cost.arg("88.8 %")) + 12);
}

} // namespace countertop
