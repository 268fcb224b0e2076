#pragma once

#include "models/base/WindowsHandle.h"

#include <QDir>

namespace countertop {

inline constexpr DWORD sharedWithAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// In the form that may be of any length.
inline std::wstring windowsPath(const QString& path)
{
    const QString whole = QFileInfo(path).absoluteFilePath();
    return QDir::toNativeSeparators(whole.startsWith("//") ? "//?/UNC" + whole.mid(1) : "//?/" + whole).toStdWString();
}

inline WindowsHandle openExistingFile(const QString& path, DWORD access, DWORD sharing = sharedWithAll)
{
    return owned(CreateFileW(windowsPath(path).c_str(), access, sharing, nullptr, OPEN_EXISTING, 0, nullptr));
}

/// Whether the way in which others have it open rules out this way.
inline bool isSharingRefused(const QString& path, DWORD access, DWORD sharing = sharedWithAll)
{
    return !openExistingFile(path, access, sharing) && GetLastError() == ERROR_SHARING_VIOLATION;
}

} // namespace countertop
