#pragma once

#include "models/live/MarkInbox.h"

#include <QKeySequence>
#include <QPoint>
#include <QPointer>

class QAction;
class QMainWindow;
class QMenu;

namespace countertop {

class LiveSession;
class SessionPage;
class SessionSaving;

/// The commands that select a range, review it and annotate it. They act on whichever page is in front.
class ReviewControls : public QObject {
    Q_OBJECT

public:
    ReviewControls(QMainWindow& window, LiveSession& live, SessionSaving& saving);

    void fill(QMenu& menu) const;
    QAction* panelAction() const { return m_panel; }

    /// Once for each page.
    void adopt(SessionPage& page);
    void setPage(SessionPage& page);

signals:
    /// The timeline's own menu, which is about to open.
    void fillingMenu(QMenu& menu);

private:
    QAction* add(const QString& text, const QString& icon, const QList<QKeySequence>& keys,
                 const std::function<void()>& act);
    void addSeparator();
    void addSelectionActions();
    void addMarkerActions();
    void showState();
    void showMenu(QPoint position, Timestamp time, const std::optional<Marker>& marker);
    void moveEdge(Timestamp TimeRange::* edge, int steps);
    void addMarkerAt(Timestamp time);
    MarkOutcome takeMark(const SessionEdit& edit);
    void nameRange();
    void rename(const Marker& marker);
    QString askForName(const QString& title, const QString& suggestion);

    QMainWindow& m_window;
    LiveSession& m_live;
    SessionSaving& m_saving;
    QPointer<SessionPage> m_page;
    QList<QAction*> m_all;
    QList<QAction*> m_forSelection;
    QAction* m_panel = nullptr;
    QAction* m_copy = nullptr;
    QAction* m_undo = nullptr;
    QAction* m_redo = nullptr;
    MarkInbox m_inbox;
};

} // namespace countertop
