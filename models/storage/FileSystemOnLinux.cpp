#include "acquisition/platform/linux/FileDescriptor.h"
#include "models/storage/FileSystem.h"

#include <QFile>

#include <fcntl.h>
#include <sys/stat.h>

#include <cerrno>
#include <cstdio>
#include <memory>

namespace countertop {

void makeFilePrivate(const QString& path)
{
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
}

void copyPermissions(const QString& from, const QString& to)
{
    QFile::setPermissions(to, QFile::permissions(from));
}

void waitUntilRenamable(const QString& /*path*/) {}

QString replaceFile(const QString& path, const QString& target)
{
    return std::rename(QFile::encodeName(path), QFile::encodeName(target)) == 0 ? QString() : qt_error_string();
}

bool canWrittenFilesBeReplaced()
{
    return true;
}

std::function<bool()> watchNameOf(const QString& path)
{
    // Closing a descriptor of this kind leaves SQLite's locks alone.
    return [file = std::make_shared<FileDescriptor>(::open(QFile::encodeName(path).constData(), O_PATH | O_CLOEXEC))] {
        struct stat status{};
        return ::fstat(file->number(), &status) == 0 ? status.st_nlink > 0 : errno != ESTALE && errno != ENOENT;
    };
}

const char* prepareSqlite()
{
    return "unix-none";
}

bool isLackOfSpace(int cause)
{
    return cause == ENOSPC || cause == EDQUOT;
}

} // namespace countertop
