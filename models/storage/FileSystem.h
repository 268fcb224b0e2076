#pragma once

#include <QString>

#include <functional>

// Where the systems' rules for files differ, above all for those that are open.

namespace countertop {

/// Its owner's alone. Where a file system has no permissions, these two do nothing.
void makeFilePrivate(const QString& path);
void copyPermissions(const QString& from, const QString& to);

/// Waits a little for programs that look into each new file, and so keep it from being renamed.
void waitUntilRenamable(const QString& path);
/// Whoever reads the old `target` through SQLite keeps that. Returns the system's words if it fails.
QString replaceFile(const QString& path, const QString& target);
/// Whether a file can be removed or replaced while SQLite has it open for writing.
bool canWrittenFilesBeReplaced();

/// For a file that SQLite has open for writing, a test of whether it still has any name.
std::function<bool()> watchNameOf(const QString& path);

/// Before SQLite opens a file. Returns what it calls its layer that takes no locks.
const char* prepareSqlite();
/// Of a cause as sqlite3_system_errno() gives it.
bool isLackOfSpace(int cause);

} // namespace countertop
