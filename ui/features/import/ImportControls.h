#pragma once

#include "models/import/ImportQueue.h"
#include "models/import/LogFollower.h"

#include <QPointer>
#include <QTimer>

class QAction;
class QBoxLayout;
class QMenu;

namespace countertop {

class BannerStack;
class LiveSession;
class LogBar;
class Preferences;
class ProgressStrip;
class SessionPage;

/// Opens, merges and follows other tools' logs.
class ImportControls : public QObject {
    Q_OBJECT

public:
    /// Gives a session a tab, or returns null. `path` is empty for one that was merged.
    using ShowPage =
        std::function<SessionPage*(const std::shared_ptr<SavedSession>&, const QString& path, const QString& title)>;

    ImportControls(QWidget& window, LiveSession& live, Preferences& preferences, BannerStack& banners,
                   ShowPage showPage);

    void addBarsTo(QBoxLayout& rows) const;
    void fill(QMenu& menu);
    void setPage(SessionPage& page);

    /// Each gets a tab, unless their clocks say that they are of one run.
    void open(const QStringList& paths, const ImportOptions& options = {});
    void merge(const QStringList& paths);
    void follow(const QString& path, const ImportOptions& options = {});
    void stopFollowing();

    bool isBusy() const { return m_queue.isBusy(); }

signals:
    void followingStarted();
    /// All that the page holds is now in that file.
    void savedAs(countertop::SessionPage* page, const QString& path);

private:
    using Logs = std::vector<OpenLog>;
    /// Brings the edits of an earlier tab into a new one.
    using CarryOver = std::function<void(Session&)>;

    struct Tab {
        Logs logs;
        std::shared_ptr<SavedSession> shown;
        Session pristine; ///< Without the user's edits.
        QStringList notes;
        std::map<std::size_t, Duration> wishedOffsets; ///< By log; they wait for the merge under way.
    };

    void settle(Logs logs, std::size_t next, const std::function<void(Logs)>& then);
    void ask(const OpenLog& log, const QString& problem, const std::function<void(std::optional<OpenLog>)>& then);
    void read(Logs logs, const std::function<void(Logs, Imported)>& then, const std::function<void()>& otherwise = {});
    void readEach(Logs unread, Logs done);
    void showEach(const Logs& logs);
    void showTogether(Logs logs, const CarryOver& carry = {});
    void showNew(Logs logs, Imported imported, const CarryOver& carry = {});
    void readAgain(const QPointer<SessionPage>& page, Logs logs, bool keepsWallClock);
    void replace(SessionPage& page, Logs logs, Imported imported, bool keepsWallClock);
    void wishOffset(Duration offset);
    static Logs withWishedOffsets(const Tab& tab);
    void applyWishedOffsets();
    void askForSettings();
    void askToMerge();
    void save();
    void showBar();
    Tab* currentTab();

    QWidget& m_window;
    LiveSession& m_live;
    Preferences& m_preferences;
    BannerStack& m_banners;
    ShowPage m_showPage;
    LogBar* m_bar;
    ProgressStrip* m_progress;
    QAction* m_stopFollowing = nullptr;
    QPointer<SessionPage> m_page;
    std::map<const QObject*, Tab> m_tabs;
    std::vector<std::unique_ptr<LogFollower>> m_followers;
    Timestamp m_followedUntil;
    QTimer m_progressTimer;
    ImportQueue m_queue;
};

} // namespace countertop
