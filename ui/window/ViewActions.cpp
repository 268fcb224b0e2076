#include "ui/window/ViewActions.h"

#include "ui/common/Icons.h"
#include "ui/window/KeyedAction.h"

#include <QAction>

namespace countertop {

ViewActions::ViewActions()
{
    m_follow = add(tr("&Pause the View"), "pause", {Qt::Key_Space},
                   [](Viewport& view) { view.setFollowing(!view.isFollowing()); });
    m_follow->setObjectName("follow");
    add(tr("Zoom &Out"), "zoom-out", {Qt::Key_Minus, QKeySequence::ZoomOut}, [](Viewport& view) { view.zoom(1.5); });
    add(tr("Zoom &In"), "zoom-in", {Qt::Key_Plus, Qt::Key_Equal, QKeySequence::ZoomIn},
        [](Viewport& view) { view.zoom(1 / 1.5); });
    add(tr("Fit All"), "fit", {Qt::Key_F, tr("Ctrl+0")}, [](Viewport& view) { view.fitAll(); });
    add(tr("&Earlier"), {}, {Qt::Key_Left}, [](Viewport& view) { view.pan(-view.range().length() / 8); });
    add(tr("&Later"), {}, {Qt::Key_Right}, [](Viewport& view) { view.pan(view.range().length() / 8); });
    add(tr("Go to &Start"), {}, {Qt::Key_Home}, [](Viewport& view) { view.showStart(); });
    add(tr("Go to E&nd"), {}, {Qt::Key_End}, [](Viewport& view) { view.showEnd(); });
}

void ViewActions::setView(Viewport* view)
{
    if (!m_view.isNull())
        m_view->disconnect(this);
    m_view = view;
    for (QAction* action : std::as_const(m_all))
        action->setEnabled(view != nullptr);
    if (view == nullptr)
        return;
    connect(view, &Viewport::followingChanged, this, &ViewActions::showFollowing);
    showFollowing();
}

QList<QAction*> ViewActions::buttonsFor(Viewport::Mode mode) const
{
    QList<QAction*> buttons = m_all;
    buttons.removeIf([&](const QAction* action) {
        return action->icon().isNull() || (action == m_follow && mode == Viewport::Mode::Saved);
    });
    return buttons;
}

QAction* ViewActions::add(const QString& text, const QString& icon, const QList<QKeySequence>& keys,
                          void (*act)(Viewport&))
{
    QAction* action = makeKeyedAction(text, icon, keys, this);
    // A button shows the label of an action of high priority.
    action->setPriority(m_all.isEmpty() ? QAction::HighPriority : QAction::NormalPriority);
    connect(action, &QAction::triggered, this, [this, act] {
        if (!m_view.isNull())
            act(*m_view);
    });
    m_all << action;
    return action;
}

void ViewActions::showFollowing()
{
    const bool isFollowing = m_view->isFollowing();
    m_follow->setEnabled(m_view->isLive());
    m_follow->setText(isFollowing ? tr("&Pause the View") : tr("&Follow Live Data"));
    m_follow->setIconText(isFollowing ? tr("Pause") : tr("Follow"));
    m_follow->setIcon(isFollowing ? themedIcon("pause") : themedIcon("play", &Theme::accent));
    m_follow->setToolTip(isFollowing ? tr("Hold the view still; sampling goes on (Space)")
                                     : tr("Jump to the newest samples and follow them (Space)"));
}

} // namespace countertop
