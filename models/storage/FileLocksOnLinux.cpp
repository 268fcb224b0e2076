#include "acquisition/platform/linux/FileDescriptor.h"
#include "models/storage/FileLocks.h"

#include <QDeadlineTimer>
#include <QFile>

#include <fcntl.h>
#include <linux/magic.h>
#include <sys/file.h>
#include <sys/vfs.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <thread>

namespace countertop {

struct FolderTurn::Native {
    FileDescriptor folder;
};

FolderTurn::FolderTurn(const QString& folder)
    : m_native(std::make_unique<Native>(
          Native{FileDescriptor(::open(QFile::encodeName(folder).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC))}))
{
    const QDeadlineTimer timeout(std::chrono::seconds(3));
    while (::flock(m_native->folder.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK && !timeout.hasExpired())
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
}

FolderTurn::~FolderTurn() = default;

bool isOnLocalDisk(const QString& path)
{
    constexpr std::uint32_t virtualBoxShare = 0x786F4256;
    constexpr auto shares =
        std::to_array<std::uint32_t>({FUSE_SUPER_MAGIC, NFS_SUPER_MAGIC, CIFS_SUPER_MAGIC, SMB2_SUPER_MAGIC, V9FS_MAGIC,
                                      CEPH_SUPER_MAGIC, AFS_FS_MAGIC, virtualBoxShare});
    struct statfs disk{};
    return ::statfs(QFile::encodeName(path).constData(), &disk) == 0 &&
           std::ranges::count(shares, static_cast<std::uint32_t>(disk.f_type)) == 0;
}

bool isLockedByAnother(const QString& path)
{
    const FileDescriptor file(::open(QFile::encodeName(path).constData(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
    struct flock whole{};
    whole.l_type = F_WRLCK;
    return ::fcntl(file.number(), F_GETLK, &whole) == 0 && whole.l_type != F_UNLCK;
}

struct FileClaim::Native {
    FileDescriptor file;
};

FileClaim::FileClaim(const QString& path)
    : m_native(std::make_unique<Native>(Native{
          FileDescriptor(::open(QFile::encodeName(path).constData(), O_RDWR | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC))}))
    , m_isHeld([this] {
        // One byte that neither SQLite locks nor anyone writes: on a network share, flock() would be in their way.
        struct flock farByte{};
        farByte.l_type = F_WRLCK;
        farByte.l_start = std::numeric_limits<off_t>::max() / 2;
        farByte.l_len = 1;
        return ::fcntl(m_native->file.number(), F_OFD_SETLK, &farByte) == 0;
    }())
{
}

FileClaim::~FileClaim() = default;

QString FileClaim::sync() const
{
    return m_native->file.isOpen() && ::fdatasync(m_native->file.number()) != 0 && errno != EINVAL
               ? qt_error_string(errno)
               : QString();
}

} // namespace countertop
