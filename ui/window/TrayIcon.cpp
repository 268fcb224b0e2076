#include "ui/window/TrayIcon.h"

#include "acquisition/core/Roles.h"
#include "models/base/Language.h"
#include "models/base/Wording.h"
#include "models/dashboard/CounterOrder.h"
#include "models/view/Tile.h"
#include "ui/common/Theme.h"

#include <QPainter>

#include <algorithm>
#include <utility>

namespace countertop {
namespace {

// Each new icon is a message to the desktop.
constexpr auto trayPeriod = 2s;
constexpr std::size_t mostFiguresInMenu = 30;

/// Three digits are all that can be read at that size.
QString shortNumber(const QString& number)
{
    const QString point = numberLocale().decimalPoint();
    const qsizetype whole = number.indexOf(point);
    return whole < 0 ? number : number.left(whole > 1 ? whole : 3);
}

QIcon iconOf(const Quantity& value, bool isRecording)
{
    constexpr int size = 64;
    QPixmap pixmap(size, size);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    // Its own background suits a panel of any colour.
    painter.setBrush(isRecording ? Theme::light().danger : Theme::light().accent);
    painter.drawRoundedRect(pixmap.rect(), 12, 12);
    painter.setPen(Qt::white);
    const auto write = [&](const QString& text, const QRect& box, int pixels) {
        QFont font = scaledFont(1, QFont::Bold);
        font.setPixelSize(pixels);
        font.setPixelSize(
            std::min(pixels, pixels * (size - 4) / std::max(QFontMetrics(font).horizontalAdvance(text), 1)));
        painter.setFont(font);
        painter.drawText(box, Qt::AlignCenter, text);
    };
    write(shortNumber(value.number), {0, 0, size, value.unit.isEmpty() ? size : 42}, 40);
    write(value.unit, {0, 37, size, 26}, 24);
    return pixmap;
}

} // namespace

TrayIcon::TrayIcon(LiveSession& live, Preferences& preferences, const QList<QAction*>& actions, QAction* last)
    : m_live(live)
    , m_preferences(preferences)
{
    m_menu.addActions(actions);
    QMenu* figures = m_menu.addMenu(tr("&Figure"));
    m_menu.addSeparator();
    m_menu.addAction(last);
    setContextMenu(&m_menu);
    connect(&m_menu, &QMenu::aboutToShow, this, [this, figures] { fillFigures(*figures); });
    fillFigures(*figures);

    connect(&m_timer, &QTimer::timeout, this, &TrayIcon::refresh);
    connect(&live, &LiveSession::recordingStarted, this, &TrayIcon::refresh);
    connect(&live, &LiveSession::recordingFinished, this, &TrayIcon::refresh, Qt::QueuedConnection);
    m_timer.start(trayPeriod);
    refresh();
    show();
}

std::optional<CounterIndex> TrayIcon::figure() const
{
    const Catalogue& catalogue = m_live.session().catalogue();
    const Selection ticked = catalogue.withoutDeparted(m_live.selection());
    if (const auto chosen = catalogue.find(m_preferences.trayFigure());
        chosen && std::ranges::count(ticked, *chosen) > 0)
        return chosen;
    const Selection tiles = planTiles(catalogue, ticked);
    return tiles.empty() ? std::nullopt : std::optional(tiles.front());
}

void TrayIcon::refresh()
{
    const std::optional<CounterIndex> counter = figure();
    const Tile tile =
        counter ? Tile::of(Viewport(m_live.session(), Viewport::Mode::Live), *counter) : Tile{"Countertop", {"–", {}}};
    const bool isRecording = m_live.recorder() != nullptr;
    QStringList words{tile.name, tile.value.text()};
    if (m_live.session().catalogue().isSimulated())
        words << tr("Simulated");
    if (isRecording)
        words << tr("Recording");
    // Some trays take markup.
    setToolTip(words.join(" · ").remove('<'));
    if (const QString looks = shortNumber(tile.value.number) + tile.value.unit + (isRecording ? "!" : "");
        std::exchange(m_drawnAs, looks) != looks)
        setIcon(iconOf(tile.value, isRecording));
}

void TrayIcon::fillFigures(QMenu& menu)
{
    const Catalogue& catalogue = m_live.session().catalogue();
    Selection counters = inDashboardOrder(catalogue, catalogue.withoutDeparted(m_live.selection()));
    std::erase_if(counters, [&](CounterIndex one) {
        return isPerCoreRole(catalogue[one].role) || catalogue[one].limitOf || catalogue[one].isState();
    });
    counters.resize(std::min(counters.size(), mostFiguresInMenu));

    menu.clear();
    const std::optional<CounterIndex> shown = figure();
    for (const CounterIndex index : counters) {
        const Counter& counter = catalogue[index];
        QAction* action = menu.addAction(onMachine(shownName(counter), catalogue, counter.host).replace('&', "&&"),
                                         this, [this, id = counter.id] {
                                             m_preferences.setTrayFigure(id);
                                             refresh();
                                         });
        action->setCheckable(true);
        action->setChecked(index == shown);
    }
}

} // namespace countertop
