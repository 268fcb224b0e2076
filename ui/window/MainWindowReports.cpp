#include "models/base/Error.h"
#include "models/base/Language.h"
#include "models/dashboard/CounterOrder.h"
#include "ui/common/BannerStack.h"
#include "ui/common/FileDialogs.h"
#include "ui/common/Waiting.h"
#include "ui/features/compare/ComparePage.h"
#include "ui/features/report/SessionReport.h"
#include "ui/page/SessionPage.h"
#include "ui/timeline/PlotExport.h"
#include "ui/window/MainWindow.h"

#include <QDesktopServices>
#include <QDir>
#include <QStackedWidget>
#include <QTabBar>
#include <QUrl>

namespace countertop {

std::pair<std::vector<Candidate>, int> MainWindow::openCandidates() const
{
    std::vector<Candidate> candidates;
    std::vector<Candidate> ranges;
    int b = -1;
    for (const SessionPage* page : sessionPages()) {
        if (page == m_livePage)
            continue;
        const NamedSession named{titleForFiles(*page), std::make_shared<Session>(page->document().session())};
        const std::vector<Candidate> sides = candidatesIn(named);
        if (page == m_pages->currentWidget())
            b = static_cast<int>(candidates.size()) + (sides.size() > 1 ? 1 : 0);
        std::ranges::copy(sides, std::back_inserter(candidates));
        std::ranges::copy(namedRangesIn(named), std::back_inserter(ranges));
    }
    // The one in front is compared with the one before it. Of a session alone, its first two ranges are.
    b = b < 0 ? static_cast<int>(candidates.size()) - 1 : std::max(b, 1);
    if (candidates.size() == 1 && ranges.size() > 1)
        b = 2;
    if (candidates.size() > 1 || ranges.size() > 1)
        std::ranges::copy(ranges, std::back_inserter(candidates));
    return {candidates, b};
}

void MainWindow::compareSessions()
{
    auto [candidates, b] = openCandidates();
    for (; candidates.size() < 2; std::tie(candidates, b) = openCandidates()) {
        const std::size_t openBefore = sessionPages().size();
        openFiles(askWhatToOpen(this, m_preferences));
        if (sessionPages().size() == openBefore) {
            m_banners->post(BannerStack::Tone::Info,
                            tr("Open two sessions, or name two ranges of one, and choose Compare Sessions again."));
            return;
        }
    }

    auto* page = new ComparePage(std::move(candidates), b - 1, b, m_viewActions.buttonsFor(Viewport::Mode::Saved));
    connect(page, &ComparePage::viewReplaced, this, [this, page] {
        if (currentComparison() == page)
            m_viewActions.setView(&page->view());
    });
    m_pages->addWidget(page);
    m_tabs->setCurrentIndex(m_tabs->addTab(page->windowTitle()));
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

void MainWindow::exportPicture()
{
    if (const ComparePage* comparison = currentComparison(); comparison != nullptr) {
        savePicture(comparison->windowTitle(),
                    [comparison](const QString& path) { return comparison->pictureFor(path); });
        return;
    }
    SessionPage& page = currentPage();
    // A snapshot, because a live view moves on while the dialog is open.
    const auto session = std::make_shared<const Session>(page.view().session());
    const TimeRange range = page.view().range();
    if (const std::optional<std::vector<Plot>> plots = plotsForFiles(session, page, range)) {
        const PlotPicture picture{titleForFiles(page), *plots, range, Theme::current()};
        savePicture(picture.title,
                    [&](const QString& path) { return drawPlotsFor(path, *session, picture, m_colours); });
    }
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
