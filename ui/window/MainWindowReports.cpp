#include "models/base/Error.h"
#include "models/base/Language.h"
#include "models/compare/CandidateChoice.h"
#include "models/compare/RunLog.h"
#include "models/dashboard/CounterOrder.h"
#include "models/storage/SessionReader.h"
#include "ui/common/BannerStack.h"
#include "ui/common/FileDialogs.h"
#include "ui/common/Waiting.h"
#include "ui/features/compare/ComparePage.h"
#include "ui/features/report/SessionReport.h"
#include "ui/page/SessionPage.h"
#include "ui/timeline/PlotExport.h"
#include "ui/window/MainWindow.h"

#include <QApplication>
#include <QClipboard>
#include <QDesktopServices>
#include <QDir>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabBar>
#include <QUrl>

namespace countertop {

namespace {

/// The one in front is compared with the one before it. Of a session alone, its first two ranges are.
ComparePage::Subject subjectAmong(std::span<const NamedSession> sessions, const QString& inFront)
{
    ComparePage::Subject subject{.b = -1};
    std::vector<Candidate> ranges;
    for (const NamedSession& named : sessions) {
        const std::vector<Candidate> sides = candidatesIn(named);
        if (named.name == inFront)
            subject.b = static_cast<int>(subject.ranked.size()) + (sides.size() > 1 ? 1 : 0);
        std::ranges::copy(sides, std::back_inserter(subject.ranked));
        std::ranges::copy(namedRangesIn(named), std::back_inserter(ranges));
    }
    subject.choices = subject.ranked;
    subject.b = subject.b < 0 ? static_cast<int>(subject.ranked.size()) - 1 : std::max(subject.b, 1);
    if (subject.ranked.size() == 1 && ranges.size() > 1) {
        subject.ranked = ranges;
        subject.b = 2;
    }
    if (subject.ranked.size() > 1)
        std::ranges::copy(ranges, std::back_inserter(subject.choices));
    subject.a = subject.b - 1;
    return subject;
}

} // namespace

std::vector<NamedSession> MainWindow::openSessions() const
{
    std::vector<NamedSession> sessions;
    for (const SessionPage* page : sessionPages()) {
        if (page != m_livePage)
            sessions.push_back({titleForFiles(*page), std::make_shared<Session>(page->document().session())});
    }
    return sessions;
}

void MainWindow::compareSessions()
{
    const auto subject = [this] { return subjectAmong(openSessions(), titleForFiles(currentPage())); };
    while (subject().choices.size() < 2) {
        const std::size_t openBefore = sessionPages().size();
        openFiles(askWhatToOpen(this, m_preferences));
        if (sessionPages().size() == openBefore) {
            m_banners->post(BannerStack::Tone::Info,
                            tr("Open two sessions, or name two ranges of one, and choose Compare Sessions again."));
            return;
        }
    }
    addComparison(new ComparePage(subject(), m_viewActions.buttonsFor(Viewport::Mode::Saved)));
}

void MainWindow::compareFiles(const QStringList& paths)
{
    const auto openAll = [paths] {
        std::vector<NamedSession> sessions;
        for (const QString& path : paths)
            sessions.push_back({QFileInfo(path).fileName(), std::make_shared<Session>(openSession(path).session)});
        return sessions;
    };
    try {
        if (const auto sessions = doBehindDialog(this, readingText(paths.first()), openAll))
            addComparison(
                new ComparePage(subjectAmong(*sessions, {}), m_viewActions.buttonsFor(Viewport::Mode::Saved)));
    } catch (const Error& error) {
        m_banners->post(BannerStack::Tone::Error, error.message());
    }
}

void MainWindow::showVerdict(const NamedSession& named, const SessionPage* source)
{
    const std::vector<Candidate> commands = RunLog::of(*named.session).candidates(named.session);
    if (commands.empty())
        return;
    auto* page = new ComparePage({commands, commands}, m_viewActions.buttonsFor(Viewport::Mode::Saved));
    page->setWindowTitle(tr("Verdict · %1").arg(QFileInfo(named.name).completeBaseName()));
    if (source != nullptr)
        connect(this, &MainWindow::pageClosed, page, [this, page, source](const QWidget* closed) {
            if (closed == source)
                closeTab(m_pages->indexOf(page));
        });
    addComparison(page);
}

void MainWindow::addComparison(ComparePage* page)
{
    connect(page, &ComparePage::viewReplaced, this, [this, page] {
        if (currentComparison() == page)
            showPage();
    });
    addTab(page);
}

QString MainWindow::titleForFiles(const SessionPage& page) const
{
    if (&page == m_livePage)
        return m_live.session().catalogue().isSimulated() ? "Live (simulated)" : "Live";
    const QString file = QFileInfo(page.document().path()).fileName();
    return file.isEmpty() ? page.windowTitle() : file;
}

std::optional<std::vector<Plot>> MainWindow::plotsForFiles(const std::shared_ptr<const Session>& snapshot,
                                                           SessionPage& page, TimeRange range)
{
    return doBehindDialog(
        this, readingText(page.windowTitle()), [snapshot, range, shown = page.shown(), parts = page.powerParts()] {
            readAheadForPicture(*snapshot, shown, range);
            return untranslated([&] { return planPlots(*snapshot, shown, MissingPlots::Omit, parts); });
        });
}

void MainWindow::withPictureInFront(const PictureUser& use)
{
    if (const ComparePage* comparison = currentComparison(); comparison != nullptr) {
        use(comparison->windowTitle(), [comparison](const QString& path) { return comparison->pictureFor(path); });
        return;
    }
    SessionPage& page = currentPage();
    // A snapshot, because a live view moves on while the dialog is open.
    const auto session = std::make_shared<const Session>(page.view().session());
    const TimeRange range = page.view().range();
    if (const std::optional<std::vector<Plot>> plots = plotsForFiles(session, page, range)) {
        const PlotPicture picture{titleForFiles(page),
                                  *plots,
                                  range,
                                  Theme::current(),
                                  page.view().selection(),
                                  page.view().notation().isTimeOfDay};
        use(picture.title, [&](const QString& path) { return drawPlotsFor(path, *session, picture, m_colours); });
    }
}

void MainWindow::copyPicture()
{
    withPictureInFront([this](const QString& /*title*/, const auto& draw) {
        try {
            QApplication::clipboard()->setImage(QImage::fromData(draw("picture.png")));
            statusBar()->showMessage(tr("Copied the picture."), 3000);
        } catch (const Error& error) {
            m_banners->post(BannerStack::Tone::Error, error.message());
        }
    });
}

void MainWindow::savePicture(const QString& title, const std::function<QByteArray(const QString& path)>& draw)
{
    const QString suggestion = QDir(m_preferences.recordingsFolder()).filePath(QFileInfo(title).completeBaseName());
    const QString path =
        askWhereToSave(this, tr("Export Picture"), suggestion,
                       {tr("PNG image (*.png)"), tr("SVG drawing (*.svg)"), tr("PDF document (*.pdf)")});
    if (path.isEmpty())
        return;
    const auto tell = [this, path](const QString& error) {
        m_banners->post(error.isEmpty() ? BannerStack::Tone::Info : BannerStack::Tone::Error,
                        error.isEmpty() ? tr("Saved the picture to %1.").arg(shownPath(path)) : error);
    };
    try {
        const QByteArray drawn = draw(path);
        m_exporter.run([drawn, path] { writeWholeFile(path, drawn, Overwrite::Yes); },
                       [tell](const Task<void>& task) { tell(task.error()); });
    } catch (const Error& error) {
        tell(error.message());
    }
}

void MainWindow::exportReport()
{
    SessionPage& page = currentPage();
    const QString title = currentComparison() != nullptr ? currentComparison()->windowTitle() : titleForFiles(page);
    // A snapshot, because a live view moves on while the dialog is open.
    const auto session = std::make_shared<const Session>(page.view().session());
    const TimeRange range = page.view().reviewed();
    const std::optional<std::vector<Plot>> plots = plotsForFiles(session, page, range);
    if (!plots)
        return;
    const QString suggestion = QDir(m_preferences.recordingsFolder()).filePath(QFileInfo(title).completeBaseName());
    const QString path = askWhereToSave(this, tr("Export Report"), suggestion, {tr("Web page (*.html)")});
    if (path.isEmpty())
        return;

    std::function<HtmlPage()> compose;
    try {
        if (const ComparePage* comparison = currentComparison(); comparison != nullptr) {
            compose = [report = comparison->report()] { return report; };
        } else {
            const ReportSubject subject{title, inDashboardOrder(session->catalogue(), page.shown()), range,
                                        drawForReport(*session, *plots, range, m_colours)};
            compose = [session, subject] { return sessionReport(*session, subject); };
        }
    } catch (const Error& error) {
        m_banners->post(BannerStack::Tone::Error, error.message());
        return;
    }

    m_exporter.start([compose, path] { untranslated(compose).save(path, Overwrite::Yes); },
                     [this, path](const Task<void>& task) {
                         if (const QString error = task.error(); !error.isEmpty())
                             m_banners->post(BannerStack::Tone::Error, error);
                         else
                             m_banners->post(
                                 BannerStack::Tone::Info, tr("Saved the report to %1.").arg(shownPath(path)),
                                 {{tr("Open"), [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); }}});
                     });
}

} // namespace countertop
