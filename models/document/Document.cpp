#include "models/document/Document.h"

#include "models/storage/FileEdits.h"

#include <QFileInfo>

namespace countertop {
namespace {

SavedSession withLogEdits(const ReadLogs& read, const std::optional<LogEdits>& edits, bool keepsWallClock)
{
    SavedSession saved = read.imported.saved;
    if (edits)
        edits->carryOverTo(saved.session, keepsWallClock);
    return saved;
}

} // namespace

Document::Document(std::shared_ptr<SessionEditor> editor)
    : m_origin(Origin::Live)
    , m_editor(std::move(editor))
    , m_fetcher(session())
{
}

Document::Document(Origin origin, SavedSession saved, const QStringList& paths)
    : m_origin(origin)
    , m_title(namesOfFiles(paths))
    , m_givenPath(paths.size() == 1 ? QFileInfo(paths.first()).absoluteFilePath() : QString())
    , m_path(QFileInfo(m_givenPath).canonicalFilePath())
    , m_state(saved.state)
    , m_faults(saved.faults)
    , m_session(std::make_shared<Session>(std::move(saved.session)))
    , m_editor(
          std::make_shared<SessionEditor>(m_session, std::bind_front(&editSessionFile, m_path, m_session->start())))
    , m_fetcher(session())
{
    m_editor->storeInBackground();
}

Document::Document(SavedSession saved, const QString& path)
    : Document(Origin::File, std::move(saved), {path})
{
}

Document::Document(ReadLogs read, const std::optional<LogEdits>& edits)
    : Document(Origin::Logs, withLogEdits(read, edits, true), pathsOf(read.logs))
{
    m_logs = std::move(read.logs);
    m_unedited = std::move(read.imported.saved.session);
}

bool Document::readsFrom(const QString& path) const
{
    const QString real = QFileInfo(path).canonicalFilePath();
    const auto isIt = [&](const QString& own) { return QFileInfo(own).canonicalFilePath() == real; };
    return !real.isEmpty() && (real == m_path || std::ranges::any_of(pathsOf(m_logs), isIt));
}

QStringList Document::caveats() const
{
    return countertop::caveats(session(), m_state, m_origin == Origin::File ? m_faults : QStringList());
}

void Document::readAgain(std::vector<OpenLog> logs, bool keepsWallClock,
                         const std::function<void(const Task<ReadLogs>&)>& done)
{
    // What the reading before has done to the dates is a part of this one too.
    keepsWallClock = keepsWallClock && (!m_rereading || m_rereading->keepsWallClock);
    m_tasks.cancelAll();
    const Task<ReadLogs> task = m_tasks.start(std::bind_front(&readLogs, logs), done);
    m_rereading = {std::move(logs), keepsWallClock, task};
}

bool Document::replace()
{
    if (!m_rereading)
        return true;
    const Rereading finished = std::move(*m_rereading);
    m_rereading.reset();
    const ReadLogs& read = finished.task.result();
    *m_session = withLogEdits(read, logEdits(), finished.keepsWallClock).session;
    m_fetcher.forget();
    m_logs = read.logs;
    m_faults = read.imported.saved.faults;
    m_unedited = read.imported.saved.session;
    return finished.keepsWallClock;
}

void Document::stopReading()
{
    m_tasks.cancelAll();
    m_rereading.reset();
}

} // namespace countertop
