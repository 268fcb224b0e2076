#include "models/base/System.h"
#include "models/storage/FileLocks.h"
#include "models/storage/WindowsFiles.h"

#include <QCryptographicHash>

namespace countertop {

struct FolderTurn::Native {
    WindowsHandle mutex;
};

FolderTurn::FolderTurn(const QString& folder)
    : m_native(std::make_unique<Native>())
{
    // A folder cannot be locked, so a mutex is named after it.
    const QByteArray path = QFileInfo(folder).canonicalFilePath().toCaseFolded().toUtf8();
    const QString name =
        R"(Global\countertop-folder-)" + QCryptographicHash::hash(path, QCryptographicHash::Sha1).toHex();
    m_native->mutex = owned(CreateMutexW(nullptr, FALSE, name.toStdWString().c_str()));
    constexpr DWORD mostMilliseconds = 3000;
    WaitForSingleObject(m_native->mutex.get(), mostMilliseconds);
}

FolderTurn::~FolderTurn()
{
    ReleaseMutex(m_native->mutex.get());
}

bool isOnLocalDisk(const QString& path)
{
    const std::wstring file = QDir::toNativeSeparators(QFileInfo(path).absoluteFilePath()).toStdWString();
    std::wstring volume(file.size() + 2, L'\0');
    return GetVolumePathNameW(file.c_str(), volume.data(), static_cast<DWORD>(volume.size())) != FALSE &&
           GetDriveTypeW(volume.c_str()) != DRIVE_REMOTE;
}

bool isLockedByAnother(const QString& path)
{
    return isSharingRefused(path, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_DELETE);
}

struct FileClaim::Native {
    WindowsHandle file;
};

FileClaim::FileClaim(const QString& path)
    : m_native(std::make_unique<Native>(Native{openExistingFile(path, GENERIC_READ | GENERIC_WRITE)}))
    // One byte that neither SQLite locks nor anyone writes, since a lock keeps others from reading too.
    , m_isHeld(LockFile(m_native->file.get(), 0, MAXLONG / 2, 1, 0) != FALSE)
{
}

FileClaim::~FileClaim() = default;

QString FileClaim::sync() const
{
    return m_native->file && FlushFileBuffers(m_native->file.get()) == FALSE ? systemErrorText() : QString();
}

} // namespace countertop
