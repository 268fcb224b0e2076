#pragma once

#include <QString>

#include <map>
#include <memory>
#include <stdexcept>

struct sqlite3;
struct sqlite3_stmt;

namespace countertop {

/// SQLite's own words; those who catch it add the file's name and the remedy.
class DatabaseError : public std::runtime_error {
public:
    /// `cause` is the system's error number, if that tells more.
    explicit DatabaseError(int code, int cause = 0);

    bool isBusy() const;
    bool isDiskFull() const;
    /// Whether some bytes are wrong or unreadable, so that others may still be good.
    bool isDamage() const;

private:
    int m_code;
};

class Statement {
public:
    Statement(sqlite3* database, const char* sql);

    /// Starts the statement anew with these parameters, which are only ever bound, never pasted into its text.
    template <typename... Values>
    Statement& with(const Values&... values)
    {
        reset();
        if constexpr (sizeof...(values) > 0) {
            int parameter = 0;
            (bind(++parameter, values), ...);
        }
        return *this;
    }

    /// Whether there is another row.
    bool step();

    /// Lets go of the database before the last row.
    void reset();

    std::int64_t integer(int column) const;
    QByteArray bytes(int column) const;

private:
    void bind(int parameter, std::int64_t value);
    void bind(int parameter, const QByteArray& blob);
    void bind(int parameter, const QString& text);

    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> m_statement;
};

/// An SQLite file that already exists, opened so that a stranger's schema cannot run anything. It and its
/// statements are for one thread at a time.
class Database {
public:
    enum class Access : std::uint8_t {
        Shared,    ///< Takes part in locking, and writes if the file allows it.
        Unlocked,  ///< Reads the file and its log, and changes nothing in or beside them.
        Untouched, ///< Reads the main file alone, and creates nothing beside it.
        Remains    ///< The same for a file that has lost its end.
    };

    Database(const QString& path, Access access);

    void execute(const char* sql);
    Statement prepare(const char* sql) const { return {m_database.get(), sql}; }
    std::int64_t integer(const char* sql) const;
    /// Prepared once, for a literal that runs at every commit: parsing it costs more than running it.
    Statement& kept(const char* sql) { return m_kept.try_emplace(sql, m_database.get(), sql).first->second.with(); }
    std::int64_t lastRowId() const;

    /// These go through SQLite's own descriptor: closing another would drop this process's locks on the file.
    QByteArray firstBytes(int count) const;
    std::int64_t mainFileSize() const;

    /// The main file's and its log's.
    std::int64_t bytes() const;
    /// Whether its name has gone, or now belongs to another file.
    bool hasMoved() const;

    /// Waits until all commits so far are on the disk.
    void syncLog();
    /// Nothing else may be called afterwards.
    void close();
    /// Closing then neither merges the log nor removes it.
    void leaveLogOnClosing();
    /// Writes all that it holds to `emptyFile`, in pages of another size. Rows keep their ids.
    void copyInto(const QString& emptyFile, int pageBytes);

private:
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_database;
    std::map<const char*, Statement> m_kept;
};

} // namespace countertop
