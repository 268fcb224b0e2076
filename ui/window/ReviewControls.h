#pragma once

#include "models/session/MarkInbox.h"

#include <QKeySequence>
#include <QPoint>
#include <QPointer>
#include <QThreadPool>

class QAction;
class QMainWindow;
class QMenu;

namespace countertop {

class BannerStack;
class LiveSession;
class Preferences;
class SessionPage;

/// The commands that select a range, review it and annotate it. They act on whichever page is in front.
class ReviewControls : public QObject {
    Q_OBJECT

public:
    ReviewControls(QMainWindow& window, LiveSession& live, Preferences& preferences, BannerStack& banners);

    void fill(QMenu& menu) const;
    QAction* panelAction() const { return m_panel; }

    /// Once for each page.
    void adopt(SessionPage& page);
    void setPage(SessionPage& page);

    /// If the page has changes that no file holds, asks whether to save them. False means that it is to stay open.
    bool mayClose(SessionPage& page);

signals:
    void openRequested(const QString& path);
    /// All that the page holds is now in that file.
    void savedAs(countertop::SessionPage* page, const QString& path);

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
    QString askForFile(const SessionPage& page, const QString& title, const QString& suffix);
    void saveRange();
    QString saveWhole(SessionPage& page);
    void offerToSave(SessionPage& page, const QString& why);

    QMainWindow& m_window;
    LiveSession& m_live;
    Preferences& m_preferences;
    BannerStack& m_banners;
    QPointer<SessionPage> m_page;
    QList<QAction*> m_all;
    QList<QAction*> m_forSelection;
    QAction* m_panel = nullptr;
    QAction* m_copy = nullptr;
    QAction* m_undo = nullptr;
    QAction* m_redo = nullptr;
    MarkInbox m_inbox;
    QThreadPool m_savers;
};

} // namespace countertop
