#include "models/storage/FileEdits.h"

#include "models/base/Error.h"
#include "models/storage/SessionFormat.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace countertop {
namespace {

void runForEachMarker(Statement statement, std::span<const Marker> markers)
{
    for (const auto& [time, text, length] : markers) {
        statement.with(storedTime(time), QString::fromStdString(text), std::int64_t{length.count()}).step();
    }
}

class SessionFileEdit {
    Q_DECLARE_TR_FUNCTIONS(countertop::SessionFileEdit)

public:
    SessionFileEdit(const QString& path, const Anchor& start, std::span<const SessionEdit> edits)
        : m_file(path)
        , m_start(start)
        , m_edits(edits)
    {
    }

    void run() const
    {
        try {
            checkWritable();
            write();
        } catch (const DatabaseError& error) {
            throw Error(tr("Cannot change %1: %2.").arg(m_file.fileName(), QString::fromUtf8(error.what())));
        }
    }

private:
    QString path() const { return m_file.filePath(); }

    void checkWritable() const
    {
        if (!m_file.isFile())
            throw Error(tr("This session has no file, or it has been moved."));
        if (!Database(path(), Database::Access::Untouched).firstBytes(6).startsWith("SQLite"))
            throw Error(tr("%1 is a log, and a log is never changed.").arg(m_file.fileName()));
        if (SessionFormat::check(path()) == SessionFormat::Extent::CutShort)
            throw Error(SessionFormat::cutShortMessage(path()));
        // Root may write to anything, but is not meant to.
        const bool isLocked = !m_file.permissions().testAnyFlags(QFile::WriteOwner | QFile::WriteGroup);
        if (isLocked || !m_file.isWritable() || !QFileInfo(m_file.canonicalPath()).isWritable())
            throw Error(tr("%1 or its folder is read-only.").arg(m_file.fileName()));
        if (!SessionFormat::isWithinReachOfLocks(path()) && SessionFormat::isInUse(path()))
            throw Error(tr("%1 is being recorded on a share.").arg(m_file.fileName()));
    }

    void write() const
    {
        // Closing it without the commit takes everything back.
        Database database(path(), Database::Access::Shared);
        SessionFormat::checkTables(database, m_file.fileName());
        database.execute("BEGIN IMMEDIATE");
        if (database.integer("SELECT start_ns FROM session") != storedTime(m_start.time) ||
            database.integer("SELECT wall_clock_ns FROM session") != storedTime(m_start.wallTime))
            throw Error(tr("%1 has been replaced by another session.").arg(m_file.fileName()));
        for (const SessionEdit& edit : m_edits)
            writeEdit(database, edit);
        database.execute("COMMIT");
    }

    QFileInfo m_file;
    Anchor m_start;
    std::span<const SessionEdit> m_edits;
};

} // namespace

void writeEdit(Database& database, const SessionEdit& edit)
{
    runForEachMarker(database.prepare("DELETE FROM markers WHERE id = (SELECT min(id) FROM markers "
                                      "WHERE time_ns = ? AND text = ? AND length_ns = ?)"),
                     edit.removed);
    runForEachMarker(database.prepare("INSERT INTO markers (time_ns, text, length_ns) VALUES (?, ?, ?)"), edit.added);
    for (auto one = edit.attachments.begin(); one != edit.attachments.end(); ++one) {
        if (one.value().isNull()) {
            database.prepare("DELETE FROM attachments WHERE name = ?").with(one.key()).step();
            continue;
        }
        // Qt writes no bare string or number.
        const QByteArray list = QJsonDocument(QJsonArray{one.value()}).toJson(QJsonDocument::Compact);
        database.prepare("INSERT OR REPLACE INTO attachments VALUES (?, ?)")
            .with(one.key(), QString::fromUtf8(list.mid(1, list.size() - 2)))
            .step();
    }
}

void editSessionFile(const QString& path, const Anchor& start, std::span<const SessionEdit> edits)
{
    SessionFileEdit(path, start, edits).run();
}

} // namespace countertop
