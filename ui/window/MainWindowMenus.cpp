#include "acquisition/core/DefaultSelection.h"
#include "models/base/System.h"
#include "ui/common/FileDialogs.h"
#include "ui/features/import/ImportControls.h"
#include "ui/features/measure/MeasureBar.h"
#include "ui/features/monitor/ListPage.h"
#include "ui/page/CounterPicker.h"
#include "ui/page/SessionPage.h"
#include "ui/timeline/PlotArea.h"
#include "ui/window/CheckDialog.h"
#include "ui/window/CompactControls.h"
#include "ui/window/ExportDialog.h"
#include "ui/window/LanguageChoice.h"
#include "ui/window/MainWindow.h"
#include "ui/window/ManualWindow.h"
#include "ui/window/Navigation.h"
#include "ui/window/RecordingBar.h"
#include "ui/window/SessionSaving.h"

#include <QActionGroup>
#include <QMenuBar>
#include <QMessageBox>
#include <QStackedWidget>
#include <QTabBar>

namespace countertop {

void MainWindow::addFileMenu()
{
    QMenu& menu = *menuBar()->addMenu(tr("&File"));
    menu.addAction(tr("&Open…"), QKeySequence::Open, this, [this] { openFiles(askWhatToOpen(this, m_preferences)); });
    QMenu* recent = menu.addMenu(tr("Open Re&cent"));
    recent->setObjectName("recentFiles");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(*recent); });
    m_imports->fill(menu);
    menu.addAction(m_measureBar->action());
    menu.addAction(tr("Comp&are Sessions…"), tr("Ctrl+Shift+C"), this, &MainWindow::compareSessions);

    menu.addSeparator();
    menu.addAction(m_recordingBar->recordAction());
    menu.addAction(m_recordingBar->saveHistoryAction());
    menu.addAction(tr("&Folder for Recordings…"), this, [this] { askForRecordingsFolder(this, m_preferences); });
    m_forSessions->addAction(
        menu.addAction(tr("Save an Anon&ymous Copy…"), this, [this] { m_saving->saveAnonymousCopy(currentPage()); }));
    menu.addAction(tr("&Export Picture…"), tr("Ctrl+E"), this,
                   [this] { withPictureInFront(std::bind_front(&MainWindow::savePicture, this)); });
    menu.addAction(tr("Copy P&icture"), tr("Ctrl+Shift+P"), this, &MainWindow::copyPicture);
    m_forSessions->addAction(menu.addAction(tr("Export &Data…"), tr("Ctrl+Shift+X"), this, [this] {
        (new ExportDialog(currentPage(), m_preferences.recordingsFolder(), *m_banners, this))->open();
    }));
    menu.addAction(tr("Export Re&port…"), tr("Ctrl+Shift+R"), this, &MainWindow::exportReport);

    menu.addSeparator();
    QAction* close = menu.addAction(tr("Close &Tab"), tr("Ctrl+W"), this, [this] { closeTab(m_tabs->currentIndex()); });
    connect(m_tabs, &QTabBar::currentChanged, close, [close](int tab) { close->setEnabled(tab > 0); });
    menu.addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close);
}

void MainWindow::fillRecentMenu(QMenu& menu)
{
    menu.clear();
    for (const QString& path : m_preferences.recentFiles())
        menu.addAction(shownPath(path).replace('&', "&&"), this, [this, path] { openFile(path); });
    if (menu.isEmpty()) {
        menu.addAction(tr("No Recent Files"))->setEnabled(false);
        return;
    }
    menu.addSeparator();
    menu.addAction(tr("Clear the List"), this, [this] { m_preferences.clearRecentFiles(); });
}

void MainWindow::addViewMenu()
{
    QMenu& menu = *menuBar()->addMenu(tr("&View"));
    menu.addActions(m_navigation->actions());
    menu.addSeparator();
    addTimeMenu(*menu.addMenu(tr("T&ime Axis")));
    m_forPlots->addAction(
        menu.addAction(tr("Stac&k or Unstack Power"), Qt::Key_K, this, [this] { currentPage().switchPowerParts(); }));
    menu.addAction(tr("Sear&ch"), QKeySequence::Find, this, [this] {
        if (ListPage* list = m_navigation->listInFront()) {
            list->focusSearch();
        } else if (m_forPlots->isEnabled()) {
            currentPage().showPicker();
            currentPage().picker().focusSearch();
        }
    });
    menu.addAction(tr("Go &to the Plots"), Qt::Key_F6, this, [this] {
        m_navigation->show(Navigation::Page::Plots);
        if (auto* plots = m_pages->currentWidget()->findChild<PlotArea*>(); plots != nullptr && plots->isVisible())
            plots->setFocus(Qt::ShortcutFocusReason);
    });
    menu.addAction(tr("&Add an Event…"), tr("Ctrl+Shift+E"), this, &MainWindow::askForEvent);
    menu.addAction(tr("&Default Counters"), this, [this] {
        selectLive(defaultSelection(m_live.session().catalogue()));
        m_livePage->setShown(m_live.selection());
    });
    QAction* processes = menu.addAction(tr("Note Processes"), this, [this](bool isOn) {
        m_preferences.setNotesProcesses(isOn);
        m_live.sampler().processMonitor()->setOn(isOn);
    });
    processes->setVisible(systemCan(Ability::NoteProcesses));
    processes->setCheckable(true);
    processes->setEnabled(m_live.sampler().processMonitor() != nullptr);
    processes->setChecked(processes->isEnabled() && m_live.sampler().processMonitor()->isOn());
    menu.addAction(tr("&Rescan Hardware"), Qt::Key_F5, this, &MainWindow::rescan);

    menu.addSeparator();
    const auto turnTabs = [this](int by) {
        if (m_navigation->page() == Navigation::Page::Recordings)
            m_navigation->show(Navigation::Page::Plots);
        m_tabs->setCurrentIndex((m_tabs->currentIndex() + m_tabs->count() + by) % m_tabs->count());
    };
    menu.addAction(tr("Ne&xt Tab"), tr("Ctrl+PgDown"), this, [=] { turnTabs(1); });
    menu.addAction(tr("Pre&vious Tab"), tr("Ctrl+PgUp"), this, [=] { turnTabs(-1); });
    menu.addSeparator();
    menu.addActions(m_compact->actions());
    addThemeMenu(*menu.addMenu(tr("The&me")));
    addLanguageMenu(menu, m_preferences, *m_banners);
}

void MainWindow::addTimeMenu(QMenu& menu)
{
    menu.addActions(m_viewActions.all());
    menu.addSeparator();
    QAction* timeOfDay = menu.addAction(tr("Show the Time of &Day"), tr("Ctrl+Shift+D"), this, [this](bool shows) {
        m_preferences.setShowsTimeOfDay(shows);
        for (SessionPage* page : sessionPages())
            page->view().setShowsTimeOfDay(shows);
    });
    timeOfDay->setCheckable(true);
    timeOfDay->setChecked(m_preferences.showsTimeOfDay());
}

void MainWindow::addThemeMenu(QMenu& menu)
{
    auto* group = new QActionGroup(&menu);
    const auto offer = [&](const QString& text, ThemeChoice choice) {
        QAction* action = menu.addAction(text, this, [this, choice] {
            m_preferences.setTheme(choice);
            m_theme->choose(choice);
        });
        action->setCheckable(true);
        action->setChecked(choice == m_preferences.theme());
        group->addAction(action);
    };
    offer(tr("As the &System"), ThemeChoice::System);
    offer(tr("&Light"), ThemeChoice::Light);
    offer(tr("&Dark"), ThemeChoice::Dark);
}

void MainWindow::addHelpMenu()
{
    QMenu& menu = *menuBar()->addMenu(tr("&Help"));
    const auto offerPage = [this, &menu](const QString& text, const QString& page) {
        menu.addAction(text, this, [this, page] { new ManualWindow(sharedPath("doc/countertop"), page, this); });
    };
    offerPage(tr("&Manual"), "docs/README.md");
    offerPage(tr("Mouse and &Keys"), "docs/window.md#mouse-and-keys");
    offerPage(tr("&Hardware and Permissions"), "docs/hardware.md");
    menu.addAction(tr("&Check This Machine…"), this, [this] { (new CheckDialog(m_live, this))->open(); });
    menu.addSeparator();
    menu.addAction(tr("&About Countertop"), this, [this] {
        QMessageBox::about(
            this, tr("About Countertop"),
            tr("<h3>Countertop %1</h3><p>Power, GPU load and CPU events on one timeline.</p>"
               "<p>Free software under the GNU General Public License, version 3 or later. It comes "
               "with no warranty.</p><p>Built with Qt, QCustomPlot, SQLite, Zstandard, spdlog, CLI11, "
               "muparser, Boost.Math, protozero, libmicrohttpd, uchardet and JSON for Modern C++.</p>")
                    .arg(COUNTERTOP_VERSION) +
                "<p>" +
                tr("The German and Chinese texts are machine-translated. Where one is in doubt, the English holds.") +
                "</p>");
    });
}

} // namespace countertop
