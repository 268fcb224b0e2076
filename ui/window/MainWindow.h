#pragma once

#include "models/base/Task.h"
#include "models/import/LogImport.h"
#include "models/live/LiveSession.h"
#include "ui/common/Preferences.h"
#include "ui/common/SeriesColours.h"
#include "ui/window/ViewActions.h"

#include <QMainWindow>

class QActionGroup;
class QLabel;
class QStackedWidget;
class QTabBar;
class QToolButton;

namespace countertop {

class BannerStack;
class CompactControls;
class ComparePage;
class DashboardControls;
class Document;
class ImportControls;
class MachineControls;
class MeasureBar;
struct NamedSession;
struct Plot;
class Navigation;
class RecordingBar;
class RecordingsPage;
class ReviewControls;
class SessionPage;
class SessionSaving;

/// The live session in its first tab, and saved ones in the tabs after it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// What the live tab shows first. Only this machine can be unlocked, and only its ticked counters are remembered.
    enum class Subject : std::uint8_t { ThisMachine, ThisMachineWithGivenCounters, Another };

    /// `live` must outlive the window.
    MainWindow(LiveSession& live, Subject subject);
    MainWindow(const MainWindow&) = delete;
    MainWindow& operator=(const MainWindow&) = delete;
    ~MainWindow() override;

    /// A file that cannot be opened gets a message in the window.
    void openFile(const QString& path) { openFiles({path}); }
    /// Logs get their tabs later, since they are read in the background.
    void openFiles(const QStringList& paths, const ImportOptions& options = {});

    /// The live one while a comparison is in front.
    SessionPage& currentPage() const;
    /// Null unless one is in front.
    ComparePage* currentComparison() const;

signals:
    /// Just before it is deleted.
    void pageClosed(const QWidget* page);
    /// The window itself, whether it was shown or not.
    void closed();

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildFrame();
    void addLivePage();
    SessionPage* addPage(std::unique_ptr<Document> document, const Selection& shown);
    void addTab(QWidget* page);

    /// In the order of their tabs, so the live one first.
    std::vector<SessionPage*> sessionPages() const;
    void switchToTab(int tab);
    void showLivePlots();
    void showPage();
    void showTabIcons();
    /// Returns false if the user would rather keep it.
    bool closeTab(int tab);
    void selectLive(const Selection& selection);
    void askForEvent();
    void plotProcesses(const ProcessSet& processes);
    void revealAwaited();
    void rescan();
    void showRescan(std::size_t newCounters);
    void showStatus();

    // In MainWindowFiles.cpp.
    std::optional<int> tabOfFile(const QString& path) const;
    /// Unless the user would rather keep the tab that its file has.
    void showDocument(std::unique_ptr<Document> document);
    RecordingsPage* makeRecordingsPage();

    // In MainWindowReports.cpp.
    std::vector<NamedSession> openSessions() const;
    void compareSessions();
    void compareFiles(const QStringList& paths);
    void addComparison(ComparePage* page);

    /// Of the runs in it. The tab goes with that of `source`, if there is one.
    void showVerdict(const NamedSession& named, const SessionPage* source);
    /// Its title, and what draws it for a file of some name.
    using PictureUser = std::function<void(const QString&, const std::function<QByteArray(const QString& path)>&)>;
    void withPictureInFront(const PictureUser& use);
    void savePicture(const QString& title, const std::function<QByteArray(const QString& path)>& draw);
    void copyPicture();
    void exportReport();
    QString titleForFiles(const SessionPage& page) const;
    /// Also reads what drawing them needs. None if the user gives up waiting for that.
    std::optional<std::vector<Plot>> plotsForFiles(const std::shared_ptr<const Session>& snapshot, SessionPage& page,
                                                   TimeRange range);

    // In MainWindowMenus.cpp.
    void addFileMenu();
    void addViewMenu();
    void addTimeMenu(QMenu& menu);
    void addThemeMenu(QMenu& menu);
    void addHelpMenu();
    void fillRecentMenu(QMenu& menu);

    LiveSession& m_live;
    Subject m_subject;
    Preferences m_preferences;
    std::unique_ptr<ThemeSwitcher> m_theme;
    SeriesColours m_colours;
    ViewActions m_viewActions;
    QActionGroup* m_forSessions; ///< What makes no sense while a comparison is in front.
    QActionGroup* m_forPlots;    ///< Nor without a session's plots in sight.
    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    BannerStack* m_banners;
    RecordingBar* m_recordingBar;
    MeasureBar* m_measureBar;
    DashboardControls* m_dashboards;
    MachineControls* m_machines;
    SessionSaving* m_saving;
    ReviewControls* m_review;
    ImportControls* m_imports;
    Navigation* m_navigation;
    CompactControls* m_compact = nullptr;
    QList<QToolButton*> m_topButtons; ///< Those that can do without their labels.
    QLabel* m_machineStatus;
    QLabel* m_sessionStatus;
    SessionPage* m_livePage = nullptr;
    QTimer m_statusTimer;
    TaskQueue m_exporter;
    bool m_awaitsRescan = false;
    std::optional<CounterId> m_awaitedCounter; ///< It is scrolled to when it comes.
};

} // namespace countertop
