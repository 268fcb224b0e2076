#include "models/file/Database.h"

#include <QFileInfo>
#include <QUrl>

#include <sqlite3.h>

namespace countertop {
namespace {

constexpr int longestValueBytes = 64 << 20;
constexpr int busyTimeoutMilliseconds = 3000;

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

DatabaseError::DatabaseError(int code)
    : std::runtime_error(sqlite3_errstr(code))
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

Statement::Statement(sqlite3* database, const char* sql)
    : m_statement(nullptr, &sqlite3_finalize)
{
    sqlite3_stmt* statement = nullptr;
    check(sqlite3_prepare_v2(database, sql, -1, &statement, nullptr));
    m_statement.reset(statement);
}

bool Statement::step()
{
    const int code = sqlite3_step(m_statement.get());
    if (code != SQLITE_ROW && code != SQLITE_DONE)
        throw DatabaseError(code);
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
    // As an escaped URI, no file name can pass for ":memory:" or carry options.
    const QByteArray uri = QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath()).toEncoded() +
                           (access == Access::Untouched ? "?immutable=1" : "");
    const int mode = access == Access::Untouched ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE;
    sqlite3* database = nullptr;
    const int code = sqlite3_open_v2(uri.constData(), &database, mode | SQLITE_OPEN_URI, nullptr);
    m_database.reset(database);
    check(code);

    check(sqlite3_db_config(database, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr));
    for (const int feature :
         {SQLITE_DBCONFIG_TRUSTED_SCHEMA, SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_ENABLE_VIEW})
        check(sqlite3_db_config(database, feature, 0, nullptr));
    sqlite3_limit(database, SQLITE_LIMIT_LENGTH, longestValueBytes);
    sqlite3_busy_timeout(database, busyTimeoutMilliseconds);
}

void Database::execute(const char* sql)
{
    check(sqlite3_exec(m_database.get(), sql, nullptr, nullptr, nullptr));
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

} // namespace countertop
