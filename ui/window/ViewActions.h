#pragma once

#include "models/view/Viewport.h"

#include <QPointer>

class QAction;

namespace countertop {

/// The commands that move through time. They act on whichever view is in front.
class ViewActions : public QObject {
    Q_OBJECT

public:
    ViewActions();

    void setView(Viewport* view);

    const QList<QAction*>& all() const { return m_all; }
    QList<QAction*> buttonsFor(Viewport::Mode mode) const;

private:
    QAction* add(const QString& text, const QString& icon, const QList<QKeySequence>& keys, void (*act)(Viewport&));
    void showFollowing();

    QPointer<Viewport> m_view;
    QList<QAction*> m_all;
    QAction* m_follow = nullptr;
};

} // namespace countertop
