#include "ui/common/KeyboardFocus.h"

#include "ui/common/FocusRing.h"
#include "ui/common/TabStops.h"
#include "ui/common/ToolTip.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollArea>
#include <QSplitter>
#include <QTabBar>
#include <QToolTip>
#include <QTreeView>

namespace countertop {
namespace {

template <typename... Controls>
bool isControlAmong(const QWidget& widget)
{
    return ((qobject_cast<const Controls*>(&widget) != nullptr) || ...);
}

bool controlNeeds(const QWidget& control, const QKeyEvent& press)
{
    if ((press.modifiers() & ~Qt::KeypadModifier) != 0)
        return false;
    if (press.key() == Qt::Key_Space)
        return isControlAmong<QAbstractButton, QComboBox, QTreeView>(control);
    return press.key() >= Qt::Key_Home && press.key() <= Qt::Key_Down &&
           (isControlAmong<QAbstractItemView, QComboBox, QTabBar, QSplitterHandle>(control) ||
            control.property(KeyboardFocus::needsArrowKeys).toBool());
}

bool moveToNextStop(QWidget& from, int step)
{
    // Qt's own dialogs have their own order.
    QWidget& window = *from.window();
    if (!QByteArray(window.metaObject()->className()).startsWith("countertop::"))
        return false;
    const QList<QWidget*> stops = tabStopsIn(window);
    // In a cell's editor, the key goes on to the next cell.
    if (stops.isEmpty() ||
        std::ranges::any_of(stops, [&](const QWidget* stop) { return stop != &from && stop->isAncestorOf(&from); }))
        return false;

    const qsizetype place = stops.indexOf(&from);
    QWidget* next =
        place < 0 ? tabStopsIn(from).value(0, stops.first()) : stops[(place + step + stops.size()) % stops.size()];
    window.setAttribute(Qt::WA_KeyboardFocusChange);
    next->setFocus(step > 0 ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    for (auto* area : window.findChildren<QScrollArea*>())
        area->ensureWidgetVisible(next);
    return true;
}

bool nudgeSplitter(const QSplitterHandle& handle, int step)
{
    constexpr int pixelsPerPress = 24;
    QSplitter& splitter = *handle.splitter();
    const QList<int> before = splitter.sizes();
    splitter.setSizes({std::max(before[0] + step * pixelsPerPress, 1), before[1] - step * pixelsPerPress});
    // As under the mouse, a half that cannot shrink any further folds away.
    if (splitter.sizes()[0] >= before[0] && step < 0 && splitter.childrenCollapsible())
        splitter.setSizes({0, before[0] + before[1]});
    return true;
}

bool showHelpOn(QWidget& control)
{
    QString help = control.toolTip();
    QPoint place = control.rect().center();
    if (const auto* view = qobject_cast<QAbstractItemView*>(&control)) {
        help = view->currentIndex().siblingAtColumn(0).data(Qt::ToolTipRole).toString();
        place = view->viewport()->mapToParent(view->visualRect(view->currentIndex()).center());
    } else if (help.isEmpty()) {
        const QString description = QAccessible::queryAccessibleInterface(&control)->text(QAccessible::Description);
        help = plainToolTip(description.split('\n', Qt::SkipEmptyParts));
    }
    QToolTip::showText(control.mapToGlobal(place), help, &control);
    return true;
}

bool actOnFocusKey(QWidget& control, const QKeyEvent& press)
{
    if (press.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return false;
    const int key = press.key();
    if (key == Qt::Key_Tab || key == Qt::Key_Backtab)
        return moveToNextStop(control, key == Qt::Key_Tab && !press.modifiers().testFlag(Qt::ShiftModifier) ? 1 : -1);
    if (key == Qt::Key_F1)
        return showHelpOn(control);
    const auto* handle = qobject_cast<QSplitterHandle*>(&control);
    return handle != nullptr && key >= Qt::Key_Left && key <= Qt::Key_Down &&
           nudgeSplitter(*handle, key <= Qt::Key_Up ? -1 : 1);
}

} // namespace

KeyboardFocus::KeyboardFocus(QObject* parent)
    : QObject(parent)
{
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*before*/, QWidget* now) { follow(now); });
}

void KeyboardFocus::follow(QWidget* focused)
{
    delete m_ring;
    if (!m_focused.isNull())
        m_focused->removeEventFilter(this);
    m_focused = focused;
    if (focused == nullptr)
        return;
    focused->installEventFilter(this);

    QWidget& window = *focused->window();
    if (QApplication::mouseButtons() != Qt::NoButton)
        window.setAttribute(Qt::WA_KeyboardFocusChange, false);
    // A field has its caret and its border.
    if (window.testAttribute(Qt::WA_KeyboardFocusChange) && focused->focusPolicy() != Qt::NoFocus &&
        !isControlAmong<QLineEdit, QAbstractSpinBox>(*focused))
        m_ring = new FocusRing(*focused);
}

bool KeyboardFocus::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize && !m_ring.isNull())
        m_ring->fit();
    if (event->type() == QEvent::ShortcutOverride && controlNeeds(*m_focused, *static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return event->type() == QEvent::KeyPress && actOnFocusKey(*m_focused, *static_cast<QKeyEvent*>(event));
}

} // namespace countertop
