#include "ui/window/MainWindow.h"

#include "models/base/TimeText.h"
#include "models/base/Wording.h"
#include "models/compare/CandidateChoice.h"
#include "models/session/SessionLength.h"
#include "ui/common/BannerStack.h"
#include "ui/common/ElidedLabel.h"
#include "ui/common/Icons.h"
#include "ui/common/KeyboardFocus.h"
#include "ui/common/ToolTip.h"
#include "ui/common/Waiting.h"
#include "ui/features/compare/ComparePage.h"
#include "ui/features/dashboard/DashboardControls.h"
#include "ui/features/events/EventDialog.h"
#include "ui/features/import/ImportControls.h"
#include "ui/features/measure/MeasureBar.h"
#include "ui/features/monitor/ListPage.h"
#include "ui/page/SessionPage.h"
#include "ui/window/CompactControls.h"
#include "ui/window/MachineControls.h"
#include "ui/window/Navigation.h"
#include "ui/window/OwnCostLabel.h"
#include "ui/window/RecordingBar.h"
#include "ui/window/ReviewControls.h"
#include "ui/window/SessionSaving.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QLabel>
#include <QMenuBar>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>
#include <QStyle>
#include <QTabBar>
#include <QToolButton>

namespace countertop {
namespace {

constexpr int liveTab = 0;
constexpr int widestTabTitle = 260;

} // namespace

MainWindow::MainWindow(LiveSession& live, Subject subject)
    : m_live(live)
    , m_subject(subject)
    , m_forSessions(new QActionGroup(this))
    , m_forPlots(new QActionGroup(this))
    , m_tabs(new QTabBar)
    , m_pages(new QStackedWidget)
    , m_banners(new BannerStack)
    , m_recordingBar(new RecordingBar(live, m_preferences, *m_banners))
    , m_measureBar(new MeasureBar(live, m_preferences, *m_banners))
    , m_dashboards(new DashboardControls(m_colours, *m_banners, this))
    , m_machines(new MachineControls(live, m_preferences, *m_banners, subject != Subject::Another, this))
    , m_saving(new SessionSaving(*this, m_preferences, *m_banners))
    , m_review(new ReviewControls(*this, live, *m_saving))
    , m_imports(
          new ImportControls(*this, live, m_preferences, *m_banners, std::bind_front(&MainWindow::showDocument, this)))
    , m_navigation(new Navigation(m_pages, live, m_colours, std::bind_front(&MainWindow::makeRecordingsPage, this)))
    , m_machineStatus(new ElidedLabel)
    , m_sessionStatus(new ElidedLabel)
{
    setWindowIcon(QIcon(":/icons/countertop.svg"));
    setAcceptDrops(true);
    new KeyboardFocus(this);
    m_forSessions->setExclusive(false);
    m_forPlots->setExclusive(false);

    m_navigation->setParent(this);
    buildFrame();
    addFileMenu();
    addViewMenu();
    const auto addMenuForPlots = [this](const QString& title) -> QMenu& {
        QMenu* menu = menuBar()->addMenu(title);
        m_forPlots->addAction(menu->menuAction());
        return *menu;
    };
    m_review->fill(addMenuForPlots(tr("&Review")));
    m_dashboards->fill(addMenuForPlots(tr("&Dashboard")));
    m_machines->fill(*menuBar()->addMenu(tr("&Machines")));

    addHelpMenu();
    addLivePage();
    if (subject == Subject::ThisMachine && live.links().all().empty())
        m_machines->startRememberedMeters();
    // Last: under a style sheet, each widget is polished again whenever one of its ancestors gets a parent.
    m_theme = std::make_unique<ThemeSwitcher>(m_preferences.theme());
    if (!restoreGeometry(m_preferences.windowGeometry()))
        resize(QSize(1440, 920).boundedTo(screen()->availableSize() * 0.95));

    connect(m_recordingBar, &RecordingBar::openRequested, this, &MainWindow::openFile);
    connect(m_saving, &SessionSaving::openRequested, this, &MainWindow::openFile);
    connect(m_saving, &SessionSaving::savedAs, this, [this](SessionPage* page, const QString& path) {
        doAfterDialogs(*this, [this, open = QPointer(page), path] {
            if (!open.isNull())
                closeTab(m_pages->indexOf(open));
            openFile(path);
        });
    });

    connect(m_imports, &ImportControls::saveRequested, this, [this] { m_saving->saveAs(currentPage()); });
    connect(m_imports, &ImportControls::comparisonRequested, this, &MainWindow::compareSessions);
    connect(m_imports, &ImportControls::followingStarted, this, &MainWindow::showLivePlots);
    connect(m_measureBar, &MeasureBar::started, this, &MainWindow::showLivePlots);
    connect(m_measureBar, &MeasureBar::measured, this,
            [this](const std::shared_ptr<const Session>& session, const QString& path) {
                if (path.isEmpty())
                    doAfterDialogs(*this, [this, session] { showVerdict({tr("not saved"), session}, nullptr); });
                else
                    openFile(path);
            });
    connect(m_navigation, &Navigation::plotRequested, this, &MainWindow::plotProcesses);
    connect(m_compact, &CompactControls::trayIsMissing, this, [this] {
        m_banners->post(BannerStack::Tone::Warning, tr("This desktop shows no tray. Under GNOME, the extension "
                                                       "AppIndicator adds one; the small view needs none."));
    });
    connect(&m_statusTimer, &QTimer::timeout, this, &MainWindow::showStatus);
    m_statusTimer.start(1s);
    m_recordingBar->offerEarlierRecordings();
    if (subject != Subject::ThisMachine)
        m_dashboards->tellWhatIsAbsent();
}

MainWindow::~MainWindow()
{
    // The children refer to members, which would otherwise go first.
    m_tabs->disconnect(this);
    m_banners->disconnect(this);
    delete m_compact;
    m_navigation->disconnect(this);
    for (const SessionPage* page : sessionPages())
        m_navigation->forgetTab(page);
    delete m_dashboards;
    delete m_machines;
    delete m_review;
    delete m_saving;
    delete m_imports;
    delete takeCentralWidget();
}

void MainWindow::buildFrame()
{
    m_compact = new CompactControls(*this, m_live, m_preferences, m_colours, m_recordingBar->recordAction());
    m_compact->setParent(this);
    m_tabs->setAccessibleName(tr("Sessions"));
    m_tabs->setTabsClosable(true);
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setElideMode(Qt::ElideNone);
    connect(m_tabs, &QTabBar::currentChanged, this, &MainWindow::switchToTab);
    connect(m_tabs, &QTabBar::tabBarClicked, this, [this](int tab) {
        if (tab >= 0 && m_navigation->page() == Navigation::Page::Recordings)
            m_navigation->show(Navigation::Page::Plots);
    });
    connect(m_navigation, &Navigation::pageChanged, this, &MainWindow::showPage);
    connect(m_banners, &BannerStack::changed, this, &MainWindow::showTabIcons);
    connect(m_tabs, &QTabBar::tabCloseRequested, this, &MainWindow::closeTab);

    auto* topBar = new QFrame;
    topBar->setObjectName("topBar");
    auto* topRow = new QHBoxLayout(topBar);
    topRow->setContentsMargins(10, 2, 10, 7);
    topRow->addWidget(m_tabs, 1);
    for (const auto& [name, action] :
         {std::pair("measure", m_measureBar->action()), {"connect", m_machines->connectAction()}}) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setIconSize({19, 16});
        button->setDefaultAction(action);
        topRow->addWidget(button);
        m_topButtons << button;
    }
    topRow->addSpacing(12);
    topRow->addWidget(m_recordingBar);
    m_topButtons << m_recordingBar->findChild<QToolButton*>("saveHistory");
    m_topButtons.last()->setToolButtonStyle(Qt::ToolButtonIconOnly);

    setCentralWidget(new QWidget);
    auto* rows = new QVBoxLayout(centralWidget());
    rows->setContentsMargins(0, 0, 0, 0);
    rows->setSpacing(0);
    rows->addWidget(topBar);
    auto* columns = new QHBoxLayout;
    auto* besideRail = new QVBoxLayout;
    rows->addLayout(columns, 1);
    columns->addWidget(m_navigation->rail());
    columns->addLayout(besideRail, 1);
    m_imports->addBarsTo(*besideRail);
    besideRail->addWidget(m_measureBar);
    besideRail->addWidget(m_banners);
    besideRail->addWidget(m_navigation->pages(), 1);

    statusBar()->setSizeGripEnabled(false);
    statusBar()->setContentsMargins(8, 0, 8, 0);
    statusBar()->addWidget(m_machineStatus, 1);
    statusBar()->addPermanentWidget(m_sessionStatus);
    statusBar()->addPermanentWidget(new OwnCostLabel(m_live));
}

void MainWindow::addLivePage()
{
    m_livePage = addPage(std::make_unique<Document>(m_live.editor()), m_live.selection());
    m_livePage->view().makeRoomFor(m_live.interval());

    for (const auto side : {QTabBar::LeftSide, QTabBar::RightSide})
        m_tabs->setTabButton(liveTab, side, nullptr);

    const Viewport* view = &m_livePage->view();
    connect(&m_live, &LiveSession::grew, view, &Viewport::sessionGrew);
    connect(&m_live, &LiveSession::intervalChanged, view, &Viewport::makeRoomFor);
    connect(&m_live, &LiveSession::rescanned, this, &MainWindow::showRescan);
    connect(m_livePage, &SessionPage::visibilityChanged, &m_live, &LiveSession::setWatched);
    connect(m_livePage, &SessionPage::rescanRequested, this, &MainWindow::rescan);
    connect(m_livePage, &SessionPage::unlockRequested, m_machines, &MachineControls::unlock);
    connect(m_livePage, &SessionPage::eventRequested, this, &MainWindow::askForEvent);
    connect(&m_live, &LiveSession::wishAnswered, this, [this](const CounterId& id) {
        selectLive(m_live.selection());
        m_livePage->setShown(m_live.selection());
        if (const std::optional<CounterIndex> counter = m_live.session().catalogue().find(id))
            m_livePage->reveal(*counter);
    });
    connect(m_machines, &MachineControls::connecting, this, &MainWindow::showLivePlots);
    connect(m_review, &ReviewControls::fillingMenu, m_dashboards, &DashboardControls::addAxisActions);
    connect(m_dashboards, &DashboardControls::liveChanged, this, [this] {
        selectLive(m_livePage->shown());
        if (m_subject == Subject::ThisMachine)
            m_preferences.setDashboard(Dashboard::of(m_live.session()));
    });
    connect(m_livePage, &SessionPage::shownChanged, this, [this] { selectLive(m_livePage->shown()); });
}

SessionPage* MainWindow::addPage(std::unique_ptr<Document> document, const Selection& shown)
{
    const bool isSimulated = document->session().catalogue().isSimulated();
    const QString title = document->isLive() ? tr("Live") : document->title();
    QList<QAction*> buttons =
        m_viewActions.buttonsFor(document->isLive() ? Viewport::Mode::Live : Viewport::Mode::Saved);
    auto* page = new SessionPage(std::move(document), shown, m_colours, buttons << m_review->panelAction());
    // Not from within the painting that has asked.
    connect(&page->document().fetcher(), &Fetcher::waitingChanged, this, &MainWindow::showStatus, Qt::QueuedConnection);
    m_review->adopt(*page);
    m_saving->adopt(*page);
    m_dashboards->adopt(*page);
    page->setWindowTitle(isSimulated && !title.startsWith("simulated") ? tr("%1 (simulated)").arg(title) : title);
    page->restoreLayout(m_pages->count() == 0 ? m_preferences.pageLayout() : currentPage().saveLayout());
    page->view().setShowsTimeOfDay(m_preferences.showsTimeOfDay());
    addTab(page);
    return page;
}

void MainWindow::addTab(QWidget* page)
{
    m_pages->addWidget(page);
    m_banners->moveRecentTo(page);
    if (m_livePage != nullptr)
        m_navigation->show(Navigation::Page::Plots);
    m_tabs->setCurrentIndex(m_tabs->addTab(
        fontMetrics().elidedText(page->windowTitle(), Qt::ElideMiddle, widestTabTitle).replace('&', "&&")));
}

std::vector<SessionPage*> MainWindow::sessionPages() const
{
    std::vector<SessionPage*> pages;
    for (int tab = 0; tab < m_pages->count(); ++tab) {
        if (auto* page = qobject_cast<SessionPage*>(m_pages->widget(tab)))
            pages.push_back(page);
    }
    return pages;
}

SessionPage& MainWindow::currentPage() const
{
    auto* page = qobject_cast<SessionPage*>(m_pages->currentWidget());
    return page != nullptr ? *page : *m_livePage;
}

ComparePage* MainWindow::currentComparison() const
{
    return qobject_cast<ComparePage*>(m_pages->currentWidget());
}

void MainWindow::switchToTab(int tab)
{
    m_pages->setCurrentIndex(tab);
    m_pages->setFocusProxy(m_pages->currentWidget());
    m_forSessions->setEnabled(currentComparison() == nullptr);
    m_review->setPage(currentPage());
    m_dashboards->setPage(currentPage());
    m_imports->setPage(currentPage());
    m_banners->showTab(m_pages->currentWidget());
    m_navigation->setTab(qobject_cast<SessionPage*>(m_pages->currentWidget()));
    if (!m_tabs->hasFocus() || !testAttribute(Qt::WA_KeyboardFocusChange))
        m_navigation->focusPage();
}

void MainWindow::showLivePlots()
{
    m_navigation->show(Navigation::Page::Plots);
    m_tabs->setCurrentIndex(liveTab);
    m_livePage->setFocus();
}

void MainWindow::showPage()
{
    const ComparePage* comparison = currentComparison();
    const bool showsPlots = m_navigation->page() == Navigation::Page::Plots;
    const bool showsRecordings = m_navigation->page() == Navigation::Page::Recordings;
    Viewport* view = comparison != nullptr ? comparison->view() : &currentPage().view();
    m_forPlots->setEnabled(showsPlots && comparison == nullptr);
    m_viewActions.setView(showsPlots ? view : nullptr);
    m_imports->setBarAllowed(!showsRecordings);
    m_tabs->setProperty("isBehind", showsRecordings);
    m_tabs->style()->polish(m_tabs);
    m_tabs->update();
    setWindowTitle(showsRecordings ? tr("Recordings") : m_pages->currentWidget()->windowTitle());
    showStatus();
}

/// A tab that is not in front shows that it has something to tell.
void MainWindow::showTabIcons()
{
    for (int tab = 0; tab < m_tabs->count(); ++tab) {
        const QIcon usual = tab == liveTab ? themedIcon("pulse", &Theme::accent) : QIcon();
        const bool hasTrouble = tab != m_tabs->currentIndex() && m_banners->hasTroubleOn(m_pages->widget(tab));
        m_tabs->setTabIcon(tab, hasTrouble ? themedIcon("warning", &Theme::warning) : usual);
    }
}

bool MainWindow::closeTab(int tab)
{
    QWidget* widget = m_pages->widget(tab);
    auto* page = qobject_cast<SessionPage*>(widget);
    if (tab == liveTab || (page != nullptr && !m_saving->mayClose(*page)))
        return false;
    m_pages->removeWidget(widget);
    m_tabs->removeTab(tab);
    m_navigation->forgetTab(widget);
    m_banners->forgetTab(widget);
    emit pageClosed(widget);
    delete widget;
    return true;
}

void MainWindow::selectLive(const Selection& selection)
{
    m_live.select(selection);
    if (m_subject == Subject::ThisMachine)
        m_preferences.setSelection(m_live.session().catalogue(), selection);
}

void MainWindow::askForEvent()
{
    showLivePlots();
    auto* dialog = new EventDialog(m_live, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void MainWindow::plotProcesses(const ProcessSet& processes)
{
    m_live.follow(processes);
    m_awaitedCounter = processes.id("cpu");
    showLivePlots();
    m_livePage->view().setFollowing(true);
    m_livePage->setShown(m_live.selection());
    revealAwaited();
}

void MainWindow::revealAwaited()
{
    const Catalogue& catalogue = m_live.session().catalogue();
    const CounterId id = m_awaitedCounter.value_or(CounterId());
    if (const Refusal* refusal = catalogue.refusalOf(id.text())) {
        m_banners->post(BannerStack::Tone::Error, translated(refusal->problem));
        m_awaitedCounter.reset();
    } else if (const std::optional<CounterIndex> counter = catalogue.find(id)) {
        selectLive(m_live.selection());
        m_livePage->reveal(*counter);
        m_awaitedCounter.reset();
    }
}

void MainWindow::rescan()
{
    m_awaitsRescan = true;
    m_live.rescan();
}

void MainWindow::showRescan(std::size_t newCounters)
{
    m_livePage->setShown(m_live.selection());
    revealAwaited();
    // Devices also come and go unasked, and the tree shows that well enough.
    if (std::exchange(m_awaitsRescan, false)) {
        m_banners->post(BannerStack::Tone::Info, newCounters == 0 ? tr("The rescan found no new counters.")
                                                                  : tr("New counters found: %1.").arg(newCounters));
    }
}

void MainWindow::showStatus()
{
    const ListPage* list = m_navigation->listInFront();
    if (currentComparison() != nullptr || m_navigation->page() == Navigation::Page::Recordings) {
        m_machineStatus->clear();
        m_sessionStatus->setText(list != nullptr ? list->hint() : currentComparison()->hint());
        return;
    }
    const Document& document = currentPage().document();
    const Session& session = document.session();
    QStringList facts;
    if (!document.isLive() && hasTimes(session)) {
        facts << tr("%1, recorded %2")
                     .arg(formatLength(session.range().length()),
                          toDateTime(session.start().wallTime).toString("yyyy-MM-dd hh:mm:ss"));
    }
    const QString warning = document.fetcher().isWaiting()
                                ? tr("Still reading this session; some curves and figures are missing until then.")
                                : document.caveats().value(0);
    if (list != nullptr)
        facts << list->hint();
    else if (m_navigation->page() == Navigation::Page::Plots && hasTimes(session))
        facts << tr("Drag selects a range · right-drag pans · wheel zooms · M marks");
    if (const QString status = warning.isEmpty() ? describeConnected(session.catalogue()) : warning;
        status != m_machineStatus->text()) {
        m_machineStatus->setText(status);
        m_machineStatus->setToolTip(plainToolTip({status}));
    }
    m_machineStatus->setForegroundRole(warning.isEmpty() ? QPalette::PlaceholderText : QPalette::BrightText);
    m_sessionStatus->setForegroundRole(QPalette::PlaceholderText);
    m_sessionStatus->setText(facts.join(" · "));
}

void MainWindow::resizeEvent(QResizeEvent* event)
{
    QMainWindow::resizeEvent(event);
    // The tabs need the room more.
    for (QToolButton* button : std::as_const(m_topButtons))
        button->setToolButtonStyle(width() < widthOfLetters(180) ? Qt::ToolButtonIconOnly
                                                                 : Qt::ToolButtonTextBesideIcon);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    for (SessionPage* page : sessionPages()) {
        if (!m_saving->mayClose(*page)) {
            event->ignore();
            return;
        }
    }
    m_preferences.setLayout(saveGeometry(), currentPage().saveLayout());
    event->accept();
    emit closed();
}

} // namespace countertop
