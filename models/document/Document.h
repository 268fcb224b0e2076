#pragma once

#include "models/document/Queries.h"
#include "models/import/OpenLogs.h"
#include "models/session/SessionEditor.h"

namespace countertop {

/// What one tab shows: a session, where it came from, its editor, and the work that is under way for it. Each has
/// threads of its own, so a disk that hangs stalls no other.
class Document : public QObject {
    Q_OBJECT

public:
    enum class Origin : std::uint8_t { Live, File, Logs };

    /// That of a live session, which must outlive it.
    explicit Document(std::shared_ptr<SessionEditor> editor);
    /// A session file or a saved stream.
    Document(SavedSession saved, const QString& path);
    /// Logs that have been read, with the edits that another document has of some of them.
    explicit Document(ReadLogs read, const std::optional<LogEdits>& edits = {});

    Origin origin() const { return m_origin; }
    bool isLive() const { return m_origin == Origin::Live; }
    /// The names of its files; empty for the live one.
    const QString& title() const { return m_title; }
    /// The real path of its file; empty unless it has exactly one.
    const QString& path() const { return m_path; }
    /// The same as it was given, which may be a link.
    const QString& givenPath() const { return m_givenPath; }
    /// Whether it reads from that file, which must then not be replaced.
    bool readsFrom(const QString& path) const;
    /// What was skipped or assumed in reading it.
    const QStringList& faults() const { return m_faults; }
    /// Why it may have gaps that are not the machine's.
    QStringList caveats() const;

    const Session& session() const { return m_editor->session(); }
    SessionEditor& editor() { return *m_editor; }
    Queries queries() { return {session(), &m_fetcher}; }
    const Fetcher& fetcher() const { return m_fetcher; }

    /// While they are being read again, as they are to be.
    const std::vector<OpenLog>& logs() const { return m_rereading ? m_rereading->logs : m_logs; }
    /// In the background, and in place of a reading that is under way. Markers are to keep their place on the wall
    /// clock, or else their distance from the start.
    void readAgain(std::vector<OpenLog> logs, bool keepsWallClock,
                   const std::function<void(const Task<ReadLogs>&)>& done);
    /// Whether no later reading has taken the place of this one.
    bool awaits(const Task<ReadLogs>& task) const
    {
        return m_rereading && &m_rereading->task.progress() == &task.progress();
    }
    /// With what that has read, and the user's edits. Returns whether it has kept to the wall clock.
    bool replace();
    void stopReading();
    LogEdits logEdits() const { return {m_unedited.value_or(session()), session()}; }
    TaskQueue& tasks() { return m_tasks; }

private:
    struct Rereading {
        std::vector<OpenLog> logs;
        bool keepsWallClock;
        Task<ReadLogs> task;
    };

    Document(Origin origin, SavedSession saved, const QStringList& paths);

    Origin m_origin;
    QString m_title;
    QString m_givenPath;
    QString m_path;
    RecordingState m_state = RecordingState::Finished;
    QStringList m_faults;
    std::shared_ptr<Session> m_session; ///< Null for the live one, which is its sampler's.
    std::shared_ptr<SessionEditor> m_editor;
    Fetcher m_fetcher;

    std::vector<OpenLog> m_logs;
    std::optional<Rereading> m_rereading;
    std::optional<Session> m_unedited; ///< The logs' session as it was read.
    TaskQueue m_tasks;
};

} // namespace countertop
