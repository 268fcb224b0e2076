#include "models/storage/SessionFormat.h"

#include "acquisition/core/Time.h"
#include "models/base/Error.h"
#include "models/storage/FileLocks.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QtEndian>

namespace countertop {
namespace {

constexpr std::uint32_t applicationId = 0x43544F50; // "CTOP"

constexpr std::uint32_t firstReleasedVersion = 4;

constexpr auto tables = R"(
    CREATE TABLE session (start_ns INTEGER, end_ns INTEGER, wall_clock_ns INTEGER, finished INTEGER, description TEXT);
    CREATE TABLE counters (number INTEGER PRIMARY KEY, definition TEXT);
    CREATE TABLE times (id INTEGER PRIMARY KEY, data BLOB, base INTEGER);
    CREATE TABLE blocks (id INTEGER PRIMARY KEY, counter INTEGER, level INTEGER, begin_ns INTEGER, end_ns INTEGER,
                         times INTEGER, data BLOB);
    CREATE INDEX blocks_in_order ON blocks (counter, level, begin_ns, end_ns);
    CREATE TABLE journal (id INTEGER PRIMARY KEY, end_ns INTEGER, data BLOB);
    CREATE TABLE markers (id INTEGER PRIMARY KEY, time_ns INTEGER, text TEXT, length_ns INTEGER DEFAULT 0);
    CREATE TABLE attachments (name TEXT PRIMARY KEY, json TEXT);
    CREATE TABLE estimates (counter INTEGER, begin_ns INTEGER, end_ns INTEGER,
                            PRIMARY KEY (counter, begin_ns)) WITHOUT ROWID;)";
constexpr auto processesTable = "CREATE TABLE processes (begin_ns INTEGER PRIMARY KEY, end_ns INTEGER, data BLOB);";

constexpr auto spanTables = R"(
    CREATE TABLE span_sketches (id INTEGER PRIMARY KEY, grain_ns INTEGER, data BLOB);
    CREATE TABLE span_blocks (id INTEGER PRIMARY KEY, data BLOB);
    CREATE TABLE span_faults (kind INTEGER PRIMARY KEY, count INTEGER);)";
constexpr auto stackTables = R"(
    CREATE TABLE stack_names (id INTEGER PRIMARY KEY, data BLOB);
    CREATE TABLE stack_samples (id INTEGER PRIMARY KEY, first_ns INTEGER, last_ns INTEGER, data BLOB);)";

/// The fields of SQLite's file header that can be judged before SQLite touches the file.
struct FileHeader {
    static constexpr int size = 100;

    QByteArray bytes;

    bool startsLikeSqlite() const
    {
        const QByteArray magic("SQLite format 3\0", 16);
        return !bytes.isEmpty() && magic.startsWith(bytes.left(magic.size()));
    }
    std::uint32_t word(int offset) const { return qFromBigEndian<std::uint32_t>(bytes.constData() + offset); }
    std::int64_t statedFileSize() const { return std::int64_t{word(16) >> 16U} * word(28); }
    bool speaksOfLog() const { return bytes.size() == size && bytes[18] == 2; }
    std::uint32_t userVersion() const { return word(60); }
    std::uint32_t application() const { return word(68); }
};

QString besideRealFile(const QString& path, const char* suffix)
{
    const QFileInfo info(path);
    return (info.exists() ? info.canonicalFilePath() : path) + suffix;
}

/// By its own last sample, since copying a file changes its date.
bool hasJustGrown(const QString& path)
{
    const Database session(path, Database::Access::Unlocked);
    SessionFormat::checkTables(session, path);
    const Duration end(
        session.integer("SELECT wall_clock_ns - start_ns + max(end_ns, ifnull((SELECT end_ns FROM journal "
                        "ORDER BY id DESC LIMIT 1), 0)) FROM session WHERE NOT finished"));
    const Duration now = wallTimeAt(BootClock::now()).time_since_epoch();
    return end > now - 1min && end < now + 1min;
}

/// Ours, or one that a user has added and that none of our statements runs.
bool isHarmlessInSchema(const QString& statement)
{
    static const QStringList ours =
        (QString(tables) + processesTable + spanTables + stackTables).simplified().replace("; ", ";").split(';');
    static const QRegularExpression added(R"x(^CREATE (?:(?:VIEW|TRIGGER) |TABLE "?(\w+)"? ?\(|)x"
                                          R"x(INDEX (\w+) ON \w+ ?\(\w+(?:, ?\w+)*\)$))x");
    if (statement.isEmpty() || ours.contains(statement))
        return true;
    const QRegularExpressionMatch match = added.match(statement);
    const QString name = match.captured(1) + match.captured(2);
    return match.hasMatch() && std::ranges::none_of(ours, [&](const QString& one) {
               return !name.isEmpty() && one.section(' ', 2, 2).compare(name, Qt::CaseInsensitive) == 0;
           });
}

} // namespace

void SessionFormat::createTables(Database& empty)
{
    // The tables go into the main file before it gets a log, so that the main file alone always says what it is.
    const QString sql = QString(R"(
        PRAGMA page_size = %3;
        PRAGMA auto_vacuum = INCREMENTAL;
        PRAGMA journal_mode = MEMORY;
        BEGIN;
        PRAGMA application_id = %1;
        PRAGMA user_version = %2;
        %4
        COMMIT;)")
                            .arg(applicationId)
                            .arg(version)
                            .arg(pageBytes)
                            .arg(tables);
    empty.execute(sql.toUtf8().constData());
}

void SessionFormat::createProcessTable(Database& session)
{
    session.execute(processesTable);
}

bool SessionFormat::hasProcessTable(const Database& session)
{
    return session.integer("SELECT count(*) FROM sqlite_master WHERE name = 'processes'") > 0;
}

void SessionFormat::createSpanTables(Database& session)
{
    session.execute(spanTables);
}

bool SessionFormat::hasSpanTables(const Database& session)
{
    return session.integer("SELECT count(*) FROM sqlite_master WHERE type = 'table' AND name IN ('span_sketches', "
                           "'span_blocks', 'span_faults')") == 3;
}

void SessionFormat::createStackTables(Database& session)
{
    session.execute(stackTables);
}

bool SessionFormat::hasStackTables(const Database& session)
{
    return session.integer("SELECT count(*) FROM sqlite_master WHERE type = 'table' AND name IN ('stack_names', "
                           "'stack_samples')") == 2;
}

SessionFormat::Extent SessionFormat::check(const QString& path)
{
    const QFileInfo info(path);
    if (!info.exists())
        throw Error(tr("%1 does not exist; check the name.").arg(path));
    if (!info.isFile())
        throw Error(tr("%1 is a folder or a device; give a .ctop file.").arg(path));
    if (!info.isReadable())
        throw Error(tr("%1 cannot be read; give your user permission to read it.").arg(path));

    const Database untouched(path, Database::Access::Untouched);
    const FileHeader header{untouched.firstBytes(FileHeader::size)};
    const bool hasHeader = header.bytes.size() == FileHeader::size;
    if (header.bytes.isEmpty())
        throw Error(
            tr("%1 is empty, so it is not a Countertop session or a log; wait for its writer, or copy it again.")
                .arg(path));
    if (!header.startsLikeSqlite() || (hasHeader && header.application() != applicationId))
        throw Error(tr("%1 is not a Countertop session; give a .ctop file or a saved stream.").arg(path));
    if (hasHeader && header.userVersion() > version) {
        throw Error(tr("%1 comes from a newer version of Countertop (format %2, and this one reads up to %3); update "
                       "Countertop to open it.")
                        .arg(path, QString::number(header.userVersion()), QString::number(version)));
    }
    if (hasHeader && header.userVersion() < firstReleasedVersion) {
        throw Error(tr("%1 comes from a build before Countertop's first release (format %2); open it in version 0.1.0, "
                       "and save it anew with 'countertop cut'.")
                        .arg(path, QString::number(header.userVersion())));
    }
    if (!hasHeader)
        throw Error(cutShortMessage(path));
    // While there is a log, the last pages may be in it.
    return untouched.mainFileSize() < header.statedFileSize() && !hasLog(path) ? Extent::CutShort : Extent::Whole;
}

QString SessionFormat::cutShortMessage(const QString& path)
{
    return tr("%1 is cut short; copy it again from where it was recorded.").arg(path);
}

void SessionFormat::checkTables(const Database& session, const QString& shownName)
{
    for (Statement rows = session.prepare("SELECT sql FROM sqlite_master"); rows.step();) {
        if (!isHarmlessInSchema(QString::fromUtf8(rows.bytes(0)).simplified()))
            throw Error(tr("The tables of %1 are not as Countertop wrote them, so it is not read; copy it again from "
                           "where it was recorded.")
                            .arg(shownName));
    }
}

bool SessionFormat::hasLog(const QString& path)
{
    return QFileInfo::exists(besideRealFile(path, "-wal")) || QFileInfo::exists(besideRealFile(path, "-journal"));
}

QStringList SessionFormat::existingHelperFiles(const QString& path)
{
    QStringList files{besideRealFile(path, "-wal"), besideRealFile(path, "-shm"), besideRealFile(path, "-journal")};
    files.removeIf([](const QString& file) { return !QFileInfo::exists(file); });
    return files;
}

bool SessionFormat::isWithinReachOfLocks(const QString& path)
{
    // A recorder on a share makes no -shm file, which tells of it also on the machine whose own disk that is.
    return !QFileInfo::exists(besideRealFile(path, "-wal")) ||
           (QFileInfo::exists(besideRealFile(path, "-shm")) && isOnLocalDisk(path));
}

bool SessionFormat::lacksItsLog(const QString& path)
{
    return !hasLog(path) &&
           FileHeader{Database(path, Database::Access::Untouched).firstBytes(FileHeader::size)}.speaksOfLog();
}

bool SessionFormat::isInUse(const QString& path)
{
    if (!hasLog(path))
        return false;
    try {
        if (!isWithinReachOfLocks(path) || !QFileInfo(path).isWritable())
            return hasJustGrown(path);
        // The plain read first makes SQLite clear away the -shm file too.
        Database(path, Database::Access::Shared)
            .execute("PRAGMA busy_timeout = 0; PRAGMA schema_version; PRAGMA locking_mode = EXCLUSIVE; BEGIN "
                     "IMMEDIATE; COMMIT; PRAGMA journal_mode = DELETE");
        return false;
    } catch (const DatabaseError& error) {
        return error.isBusy();
    } catch (const Error&) {
        return false;
    }
}

} // namespace countertop
