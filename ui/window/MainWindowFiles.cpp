#include "models/compare/CandidateChoice.h"
#include "models/compare/RunLog.h"
#include "ui/common/BannerStack.h"
#include "ui/common/FileDialogs.h"
#include "ui/common/ToolTip.h"
#include "ui/common/Waiting.h"
#include "ui/features/import/ImportControls.h"
#include "ui/features/monitor/RecordingsPage.h"
#include "ui/page/SessionPage.h"
#include "ui/window/MainWindow.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QStackedWidget>
#include <QTabBar>

namespace countertop {
namespace {

constexpr qsizetype mostErrorsShown = 4;

QStringList localFilesIn(const QMimeData& dropped)
{
    QStringList paths;
    for (const QUrl& url : dropped.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

struct OpenedFiles {
    std::vector<std::pair<QString, SavedSession>> sessions;
    QStringList logs;
    QStringList errors;
};

OpenedFiles openSessionsAmong(const QStringList& paths)
{
    OpenedFiles files;
    for (const QString& path : paths) {
        try {
            if (isLogFile(path))
                files.logs << path;
            else
                files.sessions.emplace_back(path, openSession(path));
        } catch (const std::exception& error) {
            files.errors << QString::fromUtf8(error.what());
        }
    }
    return files;
}

} // namespace

void MainWindow::openFiles(const QStringList& paths, const ImportOptions& options)
{
    if (paths.isEmpty())
        return;
    // What could not be opened before is no longer of interest.
    m_banners->withdraw(m_tabs);
    // One for each request, so that a disk that is stuck keeps no other file from opening.
    auto* queue = new TaskQueue(this);
    const auto show = [this, queue, options](const OpenedFiles& files) {
        m_banners->withdraw(queue);
        queue->deleteLater();
        for (const auto& [path, saved] : files.sessions) {
            // Opening a file again shows it as it is now. Its tab may have been storing an edit while it was read.
            if (const std::optional<int> tab = tabOfFile(path); tab) {
                if (closeTab(*tab))
                    openFile(path);
                continue;
            }
            showDocument(std::make_unique<Document>(saved, path));
            // Several files of one command each are there to be compared with each other.
            if (files.sessions.size() == 1 || RunLog::of(saved.session).commands.size() > 1)
                showVerdict({path, std::make_shared<Session>(saved.session)}, &currentPage());
        }
        if (!files.errors.isEmpty())
            m_banners->post(BannerStack::Tone::Error, files.errors.mid(0, mostErrorsShown).join('\n'), {}, m_tabs);
        m_imports->open(files.logs, options);
    };
    const auto done = [queue, show](const Task<OpenedFiles>& task) {
        doAfterDialogs(*queue, [show, task] { show(task.result()); });
    };
    if (!queue->run(std::bind_front(&openSessionsAmong, paths), done))
        m_banners->post(BannerStack::Tone::Info, readingText(paths.first()),
                        {{tr("Cancel"), [queue] { queue->deleteLater(); }}}, queue);
}

std::optional<int> MainWindow::tabOfFile(const QString& path) const
{
    const QString real = QFileInfo(path).canonicalFilePath();
    for (const SessionPage* page : sessionPages()) {
        if (!real.isEmpty() && page->document().path() == real)
            return m_pages->indexOf(page);
    }
    return std::nullopt;
}

void MainWindow::showDocument(std::unique_ptr<Document> document)
{
    if (const std::optional<int> tab = tabOfFile(document->path()); tab && !closeTab(*tab))
        return;
    const Selection shown = initiallyShown(document->session());
    const Document& added = addPage(std::move(document), shown)->document();
    if (!added.path().isEmpty()) {
        m_tabs->setTabToolTip(m_tabs->currentIndex(), plainToolTip({shownPath(added.givenPath())}));
        m_preferences.addRecentFile(added.givenPath());
    }
    // The bar tells of those of logs.
    if (const QStringList& faults = added.faults(); added.origin() == Document::Origin::File && !faults.isEmpty()) {
        const QString more = faults.size() > 1 ? ' ' + tr("'countertop report' lists the other faults.") : QString();
        m_banners->post(BannerStack::Tone::Warning, tr("%1: %2").arg(added.title(), faults.first()) + more);
        m_banners->pinNewest();
    }
}

RecordingsPage* MainWindow::makeRecordingsPage()
{
    auto* page = new RecordingsPage(m_preferences, *m_banners, [this](const QString& path) {
        const std::optional<int> tab = tabOfFile(path);
        return !tab || closeTab(*tab);
    });
    connect(page, &RecordingsPage::openRequested, this, [this](const QStringList& paths) { openFiles(paths); });
    connect(page, &RecordingsPage::comparisonRequested, this, &MainWindow::compareFiles);
    connect(&m_live, &LiveSession::recordingFinished, page, &RecordingsPage::refresh);
    return page;
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!localFilesIn(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    openFiles(localFilesIn(*event->mimeData()));
    // A copy, so that the file manager does not take the file away.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace countertop
