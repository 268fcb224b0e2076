#pragma once

#include "models/document/Document.h"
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
    using ShowDocument = std::function<void(std::unique_ptr<Document>)>;

    ImportControls(QWidget& window, LiveSession& live, Preferences& preferences, BannerStack& banners,
                   ShowDocument showDocument);

    void addBarsTo(QBoxLayout& rows) const;
    void fill(QMenu& menu);
    void setPage(SessionPage& page);
    /// The bar is about the tab in front, which some pages hide.
    void setBarAllowed(bool isAllowed);

    /// Each gets a tab, unless their clocks say that they are of one run.
    void open(const QStringList& paths, const ImportOptions& options = {});
    void merge(const QStringList& paths);
    void follow(const QString& path, const ImportOptions& options = {});
    void stopFollowing();

signals:
    void followingStarted();
    void comparisonRequested();
    void saveRequested();

private:
    using Logs = std::vector<OpenLog>;

    void settle(Logs logs, std::size_t next, const std::function<void(Logs)>& then);
    void ask(const OpenLog& log, const QString& problem, const std::function<void(std::optional<OpenLog>)>& then);
    void read(const Logs& logs, const std::function<void(const ReadLogs*)>& then);
    const ReadLogs* resultOf(const Task<ReadLogs>& task, const Logs& logs);
    void readEach(Logs unread, const Logs& done);
    void showEach(const Logs& logs);
    void showTogether(const Logs& logs, const std::optional<LogEdits>& edits = {});
    void readAgain(SessionPage& page, const Logs& logs, bool keepsWallClock);
    void setOffset(Duration offset);
    void askForSettings();
    void askToMerge();
    const TaskQueue& watchedTasks() const;
    void watchProgress();
    void showBar();

    QWidget& m_window;
    LiveSession& m_live;
    Preferences& m_preferences;
    BannerStack& m_banners;
    ShowDocument m_showDocument;
    LogBar* m_bar;
    ProgressStrip* m_progress;
    QAction* m_stopFollowing = nullptr;
    QPointer<SessionPage> m_page;
    bool m_isBarAllowed = true;
    std::vector<std::unique_ptr<LogFollower>> m_followers;
    Timestamp m_followedUntil;
    QTimer m_progressTimer;
    QStringList m_namesBeingRead; ///< For each task.
    TaskQueue m_tasks;            ///< For logs that have no tab yet.
};

} // namespace countertop
