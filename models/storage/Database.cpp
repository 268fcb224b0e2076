#include "models/storage/Database.h"

#include "models/storage/FileSystem.h"

#include <QFileInfo>
#include <QScopeGuard>

#include <sqlite3.h>

#include <cerrno>
#include <system_error>

namespace countertop {
namespace {

constexpr int longestValueBytes = 64 << 20;
constexpr int busyTimeoutMilliseconds = 3000;
constexpr int longestStatementBytes = 100'000;

// Pages that point to each other can keep SQLite in one call for ever, so each call has only so many instructions.
constexpr int instructionsInUnit = 1000;
constexpr int unitsToReadSchema = 100;
constexpr int unitsToRun = 100'000;
thread_local int unitsOfWorkLeft = 0;

int isOutOfWork(void* /*context*/)
{
    return --unitsOfWorkLeft < 0 ? 1 : 0;
}

/// SQLite knows a full disk only by a write of a page, and no full quota at all.
[[noreturn]] void failWithCause(sqlite3* database, int code)
{
    // It notes no cause for a commit that fails.
    const int cause = errno == EFBIG ? EFBIG : sqlite3_system_errno(database);
    const bool isFull = (code == SQLITE_IOERR || code == SQLITE_CANTOPEN) && isLackOfSpace(cause);
    throw DatabaseError(isFull ? SQLITE_FULL : code, code == SQLITE_IOERR && cause == EFBIG ? cause : 0);
}

/// SQLite would wait on a pipe for ever, and delete any file that a journal's end names as its "super-journal".
void checkHelperFiles(const QString& path)
{
    const QString realPath = QFileInfo(path).canonicalFilePath();
    for (const char* suffix : {"-journal", "-wal", "-shm"}) {
        if (const QFileInfo helper(realPath + suffix); helper.exists() && !helper.isFile())
            throw DatabaseError(SQLITE_CANTOPEN);
    }
    const QByteArray magic = QByteArray::fromHex("d9d505f920a163d7");
    QFile journal(realPath + "-journal");
    if (journal.open(QIODevice::ReadOnly) && journal.size() > magic.size() &&
        journal.seek(journal.size() - magic.size()) && journal.read(magic.size()) == magic)
        throw DatabaseError(SQLITE_CORRUPT);
}

/// As an escaped URI, no file name can pass for ":memory:" or carry options.
QByteArray uriOf(const QString& path)
{
    // A share's server has to be part of the path, where QUrl would make it the host.
    const QByteArray whole = QFileInfo(path).absoluteFilePath().toUtf8().toPercentEncoding("/:");
    return (whole.startsWith('/') ? "file://" : "file:///") + whole;
}

QByteArray uriOptionsFor(Database::Access access, const QByteArray& layerWithoutLocks)
{
    if (access == Database::Access::Shared)
        return "";
    return access == Database::Access::Unlocked ? "?vfs=" + layerWithoutLocks : QByteArray("?immutable=1");
}

void check(int code)
{
    if (code != SQLITE_OK)
        throw DatabaseError(code);
}

sqlite3_file* mainFile(sqlite3* database)
{
    sqlite3_file* file = nullptr;
    check(sqlite3_file_control(database, "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file)));
    if (file == nullptr || file->pMethods == nullptr)
        throw DatabaseError(SQLITE_CANTOPEN);
    return file;
}

} // namespace

DatabaseError::DatabaseError(int code, int cause)
    : std::runtime_error(cause != 0 ? std::generic_category().message(cause) : sqlite3_errstr(code))
    , m_code(code)
{
}

bool DatabaseError::isBusy() const
{
    return m_code == SQLITE_BUSY;
}

bool DatabaseError::isDiskFull() const
{
    return m_code == SQLITE_FULL;
}

bool DatabaseError::isDamage() const
{
    return m_code == SQLITE_CORRUPT || m_code == SQLITE_IOERR || m_code == SQLITE_TOOBIG;
}

Statement::Statement(sqlite3* database, const char* sql)
    : m_statement(nullptr, &sqlite3_finalize)
{
    sqlite3_stmt* statement = nullptr;
    unitsOfWorkLeft = unitsToReadSchema;
    if (const int code = sqlite3_prepare_v2(database, sql, -1, &statement, nullptr); code != SQLITE_OK)
        failWithCause(database, code);
    m_statement.reset(statement);
}

bool Statement::step()
{
    unitsOfWorkLeft = unitsToRun;
    const int code = sqlite3_step(m_statement.get());
    if (code != SQLITE_ROW && code != SQLITE_DONE)
        failWithCause(sqlite3_db_handle(m_statement.get()), code);
    return code == SQLITE_ROW;
}

void Statement::reset()
{
    sqlite3_reset(m_statement.get());
}

std::int64_t Statement::integer(int column) const
{
    return sqlite3_column_int64(m_statement.get(), column);
}

QByteArray Statement::bytes(int column) const
{
    const auto* data = static_cast<const char*>(sqlite3_column_blob(m_statement.get(), column));
    return {data, sqlite3_column_bytes(m_statement.get(), column)};
}

void Statement::bind(int parameter, std::int64_t value)
{
    check(sqlite3_bind_int64(m_statement.get(), parameter, value));
}

void Statement::bind(int parameter, const QByteArray& blob)
{
    check(sqlite3_bind_blob64(m_statement.get(), parameter, blob.constData(), blob.size(), SQLITE_TRANSIENT));
}

void Statement::bind(int parameter, const QString& text)
{
    const QByteArray utf8 = text.toUtf8();
    check(sqlite3_bind_text64(m_statement.get(), parameter, utf8.constData(), utf8.size(), SQLITE_TRANSIENT,
                              SQLITE_UTF8));
}

Database::Database(const QString& path, Access access)
    : m_database(nullptr, &sqlite3_close_v2)
{
    if (access == Access::Shared || access == Access::Unlocked)
        checkHelperFiles(path);
    const QByteArray uri = uriOf(path) + uriOptionsFor(access, prepareSqlite());
    const int mode = access == Access::Shared ? SQLITE_OPEN_READWRITE : SQLITE_OPEN_READONLY;
    sqlite3* database = nullptr;
    const int code = sqlite3_open_v2(uri.constData(), &database, mode | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, nullptr);
    m_database.reset(database);
    check(code);

    // Only with a writable schema does SQLite read a file that is shorter than its header says. That one is open for
    // reading alone, and the defensive mode guards against nothing but writes.
    check(sqlite3_db_config(
        database, access == Access::Remains ? SQLITE_DBCONFIG_WRITABLE_SCHEMA : SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr));
    for (const int feature : {SQLITE_DBCONFIG_TRUSTED_SCHEMA, SQLITE_DBCONFIG_ENABLE_TRIGGER,
                              SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_ENABLE_FKEY})
        check(sqlite3_db_config(database, feature, 0, nullptr));
    check(sqlite3_drop_modules(database, nullptr));
    sqlite3_limit(database, SQLITE_LIMIT_LENGTH, longestValueBytes);
    sqlite3_limit(database, SQLITE_LIMIT_SQL_LENGTH, longestStatementBytes);
    sqlite3_limit(database, SQLITE_LIMIT_ATTACHED, 0);
    sqlite3_progress_handler(database, instructionsInUnit, &isOutOfWork, nullptr);
    sqlite3_busy_timeout(database, busyTimeoutMilliseconds);
    execute("PRAGMA cell_size_check = 1; PRAGMA mmap_size = 0");
    if (access == Access::Unlocked) {
        leaveLogOnClosing();
        // SQLite then keeps the log's index in memory.
        execute("PRAGMA locking_mode = EXCLUSIVE");
    }
}

void Database::execute(const char* sql)
{
    unitsOfWorkLeft = unitsToRun;
    if (const int code = sqlite3_exec(m_database.get(), sql, nullptr, nullptr, nullptr); code != SQLITE_OK)
        failWithCause(m_database.get(), code);
}

std::int64_t Database::integer(const char* sql) const
{
    Statement query = prepare(sql);
    return query.step() ? query.integer(0) : 0;
}

std::int64_t Database::lastRowId() const
{
    return sqlite3_last_insert_rowid(m_database.get());
}

QByteArray Database::firstBytes(int count) const
{
    QByteArray bytes(std::min<std::int64_t>(count, mainFileSize()), '\0');
    sqlite3_file* file = mainFile(m_database.get());
    check(file->pMethods->xRead(file, bytes.data(), static_cast<int>(bytes.size()), 0));
    return bytes;
}

std::int64_t Database::mainFileSize() const
{
    sqlite3_file* file = mainFile(m_database.get());
    sqlite3_int64 size = 0;
    check(file->pMethods->xFileSize(file, &size));
    return size;
}

std::int64_t Database::bytes() const
{
    const char* log = sqlite3_filename_wal(sqlite3_db_filename(m_database.get(), "main"));
    // The log first, since its pages may be moving to the main file.
    const std::int64_t logBytes = QFileInfo(QFile::decodeName(log)).size();
    return logBytes + mainFileSize();
}

bool Database::hasMoved() const
{
    int hasMoved = 0;
    if (canWrittenFilesBeReplaced())
        check(sqlite3_file_control(m_database.get(), "main", SQLITE_FCNTL_HAS_MOVED, &hasMoved));
    return hasMoved != 0;
}

void Database::syncLog()
{
    sqlite3_file* log = nullptr;
    check(sqlite3_file_control(m_database.get(), "main", SQLITE_FCNTL_JOURNAL_POINTER, static_cast<void*>(&log)));
    if (log != nullptr && log->pMethods != nullptr && log->pMethods->xSync(log, SQLITE_SYNC_NORMAL) != SQLITE_OK)
        throw DatabaseError(SQLITE_IOERR);
}

void Database::close()
{
    m_kept.clear();
    m_database.reset();
}

void Database::leaveLogOnClosing()
{
    check(sqlite3_db_config(m_database.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr));
}

void Database::copyInto(const QString& emptyFile, int pageBytes)
{
    sqlite3_limit(m_database.get(), SQLITE_LIMIT_ATTACHED, 1);
    const auto restoreLimit = qScopeGuard([this] { sqlite3_limit(m_database.get(), SQLITE_LIMIT_ATTACHED, 0); });
    execute(QByteArray("PRAGMA page_size = " + QByteArray::number(pageBytes)).constData());
    prepare("VACUUM INTO ?").with(QString::fromLatin1(uriOf(emptyFile))).step();
}

} // namespace countertop
