#pragma once

#include "models/file/SessionReader.h"
#include "models/session/LiveSession.h"
#include "ui/theme/SeriesColours.h"
#include "ui/window/Preferences.h"
#include "ui/window/ViewActions.h"

#include <QMainWindow>

class QLabel;
class QStackedWidget;
class QTabBar;

namespace countertop {

class BannerStack;
class RecordingBar;
class SessionPage;

/// The live session in its first tab, and saved ones in the tabs after it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Whether the ticked counters are remembered. They are this machine's, so a demo or a captured tree must not be.
    enum class Ticks : bool { Forget, Remember };

    /// `live` must outlive the window.
    MainWindow(LiveSession& live, Ticks ticks);
    MainWindow(const MainWindow&) = delete;
    MainWindow& operator=(const MainWindow&) = delete;
    ~MainWindow() override;

    /// A file that cannot be opened gets a message in the window.
    void openFile(const QString& path);

    SessionPage& currentPage() const;

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct OpenFile {
        QString path;
        std::shared_ptr<const SavedSession> saved;
    };

    void buildFrame();
    void addLivePage();
    SessionPage* addPage(std::shared_ptr<const Session> session, Viewport::Mode mode, const Selection& shown,
                         const QString& title);
    void switchToTab(int tab);
    void closeTab(int tab);
    void selectLive(const Selection& selection);
    void rescan();
    void showRescan(std::size_t newCounters);
    void exportPicture();
    void showStatus();

    // In MainWindowMenus.cpp.
    void addFileMenu();
    void addViewMenu();
    void addThemeMenu(QMenu& menu);
    void addHelpMenu();
    void fillRecentMenu(QMenu& menu);

    LiveSession& m_live;
    Ticks m_ticks;
    Preferences m_preferences;
    ThemeSwitcher m_theme;
    SeriesColours m_colours;
    ViewActions m_viewActions;
    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    BannerStack* m_banners;
    RecordingBar* m_recordingBar;
    QLabel* m_machineStatus;
    QLabel* m_sessionStatus;
    SessionPage* m_livePage = nullptr;
    std::map<const SessionPage*, OpenFile> m_files;
    QTimer m_statusTimer;
    bool m_awaitsRescan = false;
};

} // namespace countertop
