#pragma once

#include <QString>

#include <memory>

// The kernel lets go of these when a process dies, so none is ever stale. Where a file system has no locks, they do
// nothing.

namespace countertop {

/// Makes those who give files their names in one folder take turns. It gives up on a holder that takes too long.
class FolderTurn {
public:
    explicit FolderTurn(const QString& folder);
    FolderTurn(const FolderTurn&) = delete;
    FolderTurn& operator=(const FolderTurn&) = delete;
    ~FolderTurn();

private:
    struct Native;

    std::unique_ptr<Native> m_native;
};

/// False on a network share and under FUSE, where neither locks nor shared memory need reach all who use the file.
bool isOnLocalDisk(const QString& path);

/// Whether any process has a lock on it, as a recording agent does. Not for a file that this process has locked, since
/// looking would drop its locks.
bool isLockedByAnother(const QString& path);

/// Tells other processes that a temporary file is still being written.
class FileClaim {
public:
    explicit FileClaim(const QString& path);
    FileClaim(const FileClaim&) = delete;
    FileClaim& operator=(const FileClaim&) = delete;
    ~FileClaim();

    /// False if someone else has claimed it.
    bool isHeld() const { return m_isHeld; }

    /// Waits until the file is on the disk. Returns the system's words if that fails.
    QString sync() const;

private:
    struct Native;

    std::unique_ptr<Native> m_native;
    bool m_isHeld = false;
};

} // namespace countertop
