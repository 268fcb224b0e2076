#include "models/storage/FileEdits.h"
#include "ui/common/BannerStack.h"
#include "ui/common/FileDialogs.h"
#include "ui/common/ToolTip.h"
#include "ui/common/Waiting.h"
#include "ui/features/import/ImportControls.h"
#include "ui/page/SessionPage.h"
#include "ui/window/MainWindow.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QStackedWidget>
#include <QTabBar>

namespace countertop {
namespace {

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
    std::vector<std::pair<QString, std::shared_ptr<SavedSession>>> sessions;
    QStringList logs;
    QStringList errors;

    void add(const QString& path)
    {
        try {
            if (isLogFile(path))
                logs << path;
            else
                sessions.emplace_back(path, std::make_shared<SavedSession>(openSession(path)));
        } catch (const std::exception& error) {
            errors << QString::fromUtf8(error.what());
        }
    }
};

} // namespace

void MainWindow::openFiles(const QStringList& paths, const ImportOptions& options)
{
    if (paths.isEmpty())
        return;
    // One for each request, so that a disk that is stuck keeps no other file from opening.
    auto* worker = new Worker(this);
    const auto opened = std::make_shared<OpenedFiles>();
    const auto open = [paths, opened] {
        for (const QString& path : paths)
            opened->add(path);
    };
    const auto show = [this, worker, opened, options] {
        m_banners->withdraw(worker);
        worker->deleteLater();
        const OpenedFiles files = std::exchange(*opened, {});
        for (const auto& [path, saved] : files.sessions) {
            // Opening a file again shows it as it is now. Its tab may have been storing an edit while it was read.
            if (const std::optional<int> tab = tabOfFile(path); !tab)
                showSaved(saved, path, QFileInfo(path).fileName());
            else if (closeTab(*tab))
                openFile(path);
        }
        for (const QString& error : files.errors)
            m_banners->post(BannerStack::Tone::Error, error);
        m_imports->open(files.logs, options);
    };
    if (!worker->run(open, [worker, show](const QString& /*error*/) { doAfterDialogs(*worker, show); }))
        m_banners->post(BannerStack::Tone::Info, readingText(paths.first()),
                        {{tr("Cancel"), [worker] { worker->deleteLater(); }}}, worker);
}

std::optional<int> MainWindow::tabOfFile(const QString& path) const
{
    const QString real = QFileInfo(path).canonicalFilePath();
    for (const auto& [page, file] : m_files) {
        if (!real.isEmpty() && file.path == real)
            return m_pages->indexOf(page);
    }
    return std::nullopt;
}

SessionPage* MainWindow::showSaved(const std::shared_ptr<SavedSession>& saved, const QString& path,
                                   const QString& title)
{
    if (const std::optional<int> tab = tabOfFile(path); tab && !closeTab(*tab))
        return nullptr;
    const QFileInfo file(path);
    const auto editor = std::make_shared<SessionEditor>(
        std::shared_ptr<Session>(saved, &saved->session),
        std::bind_front(&editSessionFile, file.canonicalFilePath(), saved->session.start()));
    editor->storeInBackground();
    SessionPage* page = addPage(editor, Viewport::Mode::Saved, initiallyShown(saved->session), title);
    page->setWindowFilePath(file.canonicalFilePath());
    m_files[page] = {file.canonicalFilePath(), saved};
    if (!path.isEmpty()) {
        m_tabs->setTabToolTip(m_tabs->currentIndex(), plainToolTip({shownPath(file.absoluteFilePath())}));
        m_preferences.addRecentFile(path);
    }
    if (const QStringList& faults = saved->faults; !faults.isEmpty()) {
        const QString more = faults.size() > 1 ? ' ' + tr("'countertop report' lists the other faults.") : QString();
        m_banners->post(BannerStack::Tone::Warning, tr("%1: %2").arg(title, faults.first()) + more);
    }
    showStatus();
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
