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
    , m_path(paths.size() == 1 ? QFileInfo(paths.first()).canonicalFilePath() : QString())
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
    m_wantedLogs = m_logs = std::move(read.logs);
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

void Document::readAgain(std::vector<OpenLog> logs, const std::function<void(const Task<ReadLogs>&)>& done)
{
    m_tasks.cancelAll();
    m_wantedLogs = logs;
    m_tasks.start(std::bind_front(&readLogs, std::move(logs)), done);
}

void Document::replace(ReadLogs read, bool keepsWallClock)
{
    *m_session = withLogEdits(read, logEdits(), keepsWallClock).session;
    m_fetcher.forget();
    m_logs = std::move(read.logs);
    m_faults = read.imported.saved.faults;
    m_unedited = std::move(read.imported.saved.session);
}

} // namespace countertop
