#include "ui/window/SmallView.h"

#include "models/view/Tile.h"
#include "ui/common/Descriptions.h"
#include "ui/common/Lettering.h"
#include "ui/timeline/Sparkline.h"

#include <QBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace countertop {

SmallView::SmallView(LiveSession& live, Preferences& preferences, SeriesColours& colours,
                     const QList<QAction*>& actions)
    : QWidget(nullptr, Qt::Window | Qt::WindowStaysOnTopHint)
    , m_live(live)
    , m_preferences(preferences)
    , m_colours(colours)
    , m_view(live.session(), Viewport::Mode::Live)
    , m_room(new QWidget)
{
    describeOnDemand(*this, QAccessible::Window, [this] {
        QStringList tiles;
        for (const CounterIndex counter : m_counters)
            tiles << Tile::of(m_view, counter).text();
        return tiles;
    });
    setAttribute(Qt::WA_QuitOnClose, false);
    setWindowIcon(QIcon(":/icons/countertop.svg"));
    setMinimumWidth(widthOfLetters(38));

    auto* buttons = new QHBoxLayout;
    for (QAction* action : actions) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        buttons->addWidget(button);
        buttons->addStretch(action == actions.first() ? 1 : 0);
    }
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(6, 6, 6, 4);
    rows->setSpacing(2);
    rows->addWidget(m_room);
    rows->addLayout(buttons);

    connect(&m_timer, &QTimer::timeout, this, &SmallView::refresh);
    resize(widthOfLetters(46), 0);
    restoreGeometry(preferences.smallViewGeometry());
}

void SmallView::setVisible(bool isVisible)
{
    if (isVisible) {
        refresh();
        m_timer.start(1s);
    } else if (m_timer.isActive()) {
        m_timer.stop();
        m_preferences.setSmallViewGeometry(saveGeometry());
    }
    QWidget::setVisible(isVisible);
    emit visibilityChanged(isVisible);
}

int SmallView::rowHeight()
{
    return 2 * scaledFont(1).pixelSize() + 4;
}

void SmallView::refresh()
{
    m_view.sessionGrew();
    const Catalogue& catalogue = m_live.session().catalogue();
    m_counters = planTiles(catalogue, catalogue.withoutDeparted(m_live.selection()));
    setWindowTitle(catalogue.isSimulated() ? tr("Live (simulated)") : tr("Live"));
    m_room->setFixedHeight(rowHeight() * static_cast<int>(m_counters.size()));
    setFixedHeight(layout()->sizeHint().height());
    update(m_room->geometry());
}

void SmallView::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.fillRect(rect(), theme.card);
    const int valueRoom = widthOfLetters(12);
    QRect row(m_room->x() + 6, m_room->y(), m_room->width() - 12, rowHeight());
    for (const CounterIndex counter : m_counters) {
        const Tile tile = Tile::of(m_view, counter);
        const int nameRoom = std::min(widthOfLetters(22), (row.width() - valueRoom) * 2 / 3);
        painter.setPen(theme.faintText);
        Lettering(tile.name, smallFont(), nameRoom - 6, Qt::ElideRight).draw(painter, row, Qt::AlignLeft);
        painter.setPen(theme.text);
        Lettering(tile.value.text(), scaledFont(1.1, QFont::DemiBold)).draw(painter, row, Qt::AlignRight);
        const QRectF area = row.adjusted(nameRoom, 5, -valueRoom, -5);
        paintSparkline(painter, area, m_live.session().outline(counter, m_view.range(), m_view.range().length() / 60),
                       m_view.range(), m_colours.of(m_live.session().catalogue()[counter], theme));
        row.translate(0, rowHeight());
    }
}

} // namespace countertop
