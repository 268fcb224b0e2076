#include "ui/window/SessionSaving.h"

#include "models/base/Error.h"
#include "models/check/AnonymousSession.h"
#include "models/storage/SessionWriter.h"
#include "ui/common/BannerStack.h"
#include "ui/common/FileDialogs.h"
#include "ui/common/Preferences.h"
#include "ui/common/Waiting.h"
#include "ui/page/SessionPage.h"
#include "ui/review/ReviewPanel.h"

#include <QDir>
#include <QMessageBox>
#include <QPointer>

namespace countertop {

SessionSaving::SessionSaving(QWidget& window, Preferences& preferences, BannerStack& banners)
    : QObject(&window)
    , m_window(window)
    , m_preferences(preferences)
    , m_banners(banners)
{
}

void SessionSaving::adopt(SessionPage& page)
{
    // No edit goes into a log. Its bar says so, beside a button to save.
    if (page.document().origin() == Document::Origin::Logs)
        return;
    connect(&page.editor(), &SessionEditor::storeFailed, &page,
            [this, &page](const QString& why) { offerToSave(page, why); });
    connect(&page.editor(), &SessionEditor::stored, &page, [this, &page] { m_banners.withdraw(&page); });
}

QString SessionSaving::askForFile(const SessionPage& page, const QString& title, const QString& suffix)
{
    const Document& document = page.document();
    const QFileInfo file(document.logs().empty() ? document.path() : document.logs().front().path);
    const bool isBeside = file.isFile() && QFileInfo(file.path()).isWritable();
    const QDir folder(isBeside ? file.path() : m_preferences.recordingsFolder());
    folder.mkpath(".");
    const QString stem = file.isFile() ? file.completeBaseName() : tr("live");
    QString path = askWhereToSave(&m_window, title, folder.filePath(stem + suffix), {sessionFileFilter()});
    if (!document.readsFrom(path))
        return path;
    m_banners.post(BannerStack::Tone::Error,
                   tr("%1 is the file that is being read; choose another name.").arg(shownPath(path)));
    return {};
}

void SessionSaving::saveRange(SessionPage& page)
{
    // A snapshot, because the live history moves on while the dialog is open.
    const auto session = std::make_shared<const Session>(page.view().session());
    const TimeRange range = page.view().reviewed();
    const QString path = askForFile(page, tr("Save the Range as a Session"), tr("-range") + ".ctop");
    saveInBackground(path, tr("Saved the range to %1."),
                     [session, range, path] { SessionWriter::save(*session, path, Overwrite::Yes, {}, range); });
}

void SessionSaving::saveAnonymousCopy(SessionPage& page)
{
    const auto session = std::make_shared<const Session>(page.view().session());
    const QString path = askForFile(page, tr("Save an Anonymous Copy"), tr("-anonymous") + ".ctop");
    saveInBackground(
        path, tr("Saved %1 without names, commands, paths and notes. Open it to check it, or to export from it."),
        [session, path] { SessionWriter::save(anonymised(*session), path, Overwrite::Yes); });
}

void SessionSaving::saveInBackground(const QString& path, const QString& done, std::function<void()> save)
{
    if (path.isEmpty())
        return;
    m_saver.start(std::move(save), [this, path, done](const Task<void>& task) {
        if (const QString error = task.error(); error.isEmpty())
            m_banners.post(BannerStack::Tone::Info, done.arg(shownPath(path)),
                           {{tr("Open"), [this, path] { emit openRequested(path); }}});
        else
            m_banners.post(BannerStack::Tone::Error, error);
    });
}

/// Returns the path, if it has been saved.
QString SessionSaving::saveWhole(SessionPage& page)
{
    const bool isSession = page.document().path().endsWith(".ctop");
    QString path = askForFile(page, tr("Save as a Session"), (isSession ? tr("-edited") : QString()) + ".ctop");
    if (path.isEmpty())
        return {};
    try {
        const auto save = [session = page.view().session(), path] {
            SessionWriter::save(session, path, Overwrite::Yes, session.catalogue().all());
            return true;
        };
        if (!doBehindDialog(&m_window, savingText(path), save))
            return {};
        page.editor().forgetUnstored();
        return path;
    } catch (const Error& error) {
        m_banners.post(BannerStack::Tone::Error, error.message());
        return {};
    }
}

bool SessionSaving::saveAs(SessionPage& page)
{
    const QString path = saveWhole(page);
    if (path.isEmpty())
        return false;
    m_banners.post(BannerStack::Tone::Info, tr("Saved the session to %1.").arg(shownPath(path)));
    emit savedAs(&page, path);
    return true;
}

void SessionSaving::offerToSave(SessionPage& page, const QString& why)
{
    const auto save = [this, open = QPointer(&page), why] {
        if (!open.isNull() && !saveAs(*open))
            offerToSave(*open, why);
    };
    // Not from within the button's click, since the banner goes with it.
    m_banners.post(BannerStack::Tone::Warning, tr("%1 Your changes are not saved yet.").arg(why),
                   {{tr("Save as a Session…"), [this, save] { QTimer::singleShot(0, this, save); }}}, &page);
}

bool SessionSaving::mayClose(SessionPage& page)
{
    page.panel().finishEditing();
    waitBehindDialog(&m_window, savingText(page.document().path()), [&] { return !page.editor().isStoring(); });
    if (page.editor().hasUnstored()) {
        QMessageBox question(QMessageBox::Warning, tr("Unsaved Changes"),
                             tr("Your changes to %1 are in no file. Save it as a session?").arg(page.windowTitle()),
                             QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_window);
        question.setTextFormat(Qt::PlainText);
        const int answer = question.exec();
        if (answer != QMessageBox::Discard && (answer != QMessageBox::Save || saveWhole(page).isEmpty()))
            return false;
    }
    m_banners.withdraw(&page);
    return true;
}

} // namespace countertop
