#include "models/base/System.h"
#include "models/storage/FileSystem.h"
#include "models/storage/WindowsFiles.h"

#include <QDeadlineTimer>

#include <sddl.h>
#include <sqlite3.h>

#include <array>
#include <mutex>

namespace countertop {
namespace {

/// Such as S-1-5-21-…; empty if it is unknown.
std::wstring ownUserId()
{
    HANDLE opened = nullptr;
    OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &opened);
    const WindowsHandle token = owned(opened);
    std::array<TOKEN_USER, 1 + SECURITY_MAX_SID_SIZE / sizeof(TOKEN_USER) + 1> user{};
    DWORD size = 0;
    wchar_t* text = nullptr;
    if (GetTokenInformation(token.get(), TokenUser, user.data(), sizeof user, &size) == FALSE ||
        ConvertSidToStringSidW(user.front().User.Sid, &text) == FALSE)
        return {};
    std::wstring id = text;
    LocalFree(text);
    return id;
}

bool moveFile(const QString& from, const QString& to)
{
    return MoveFileExW(windowsPath(from).c_str(), windowsPath(to).c_str(), MOVEFILE_REPLACE_EXISTING) != FALSE;
}

/// A session that is only read can then be renamed, removed and replaced, as on Linux. One that is written cannot.
HANDLE WINAPI openForSqlite(const wchar_t* path, DWORD access, DWORD sharing, SECURITY_ATTRIBUTES* security,
                            DWORD creation, DWORD flags, HANDLE model)
{
    const DWORD removal = (access & GENERIC_WRITE) == 0 ? FILE_SHARE_DELETE : 0;
    return CreateFileW(path, access, sharing | removal, security, creation, flags, model);
}

} // namespace

void makeFilePrivate(const QString& path)
{
    // All rights for this user, the system and administrators, and none inherited from the folder.
    const std::wstring rights = L"D:P(A;;FA;;;" + ownUserId() + L")(A;;FA;;;SY)(A;;FA;;;BA)";
    PSECURITY_DESCRIPTOR security = nullptr;
    if (ConvertStringSecurityDescriptorToSecurityDescriptorW(rights.c_str(), SDDL_REVISION_1, &security, nullptr) !=
        FALSE)
        SetFileSecurityW(windowsPath(path).c_str(), DACL_SECURITY_INFORMATION, security);
    LocalFree(security);
}

void copyPermissions(const QString& from, const QString& to)
{
    // A list of rights has at most 64 KiB.
    std::vector<std::byte> security(65 << 10);
    if (DWORD size = 0; GetFileSecurityW(windowsPath(from).c_str(), DACL_SECURITY_INFORMATION, security.data(),
                                         static_cast<DWORD>(security.size()), &size) != FALSE)
        SetFileSecurityW(windowsPath(to).c_str(), DACL_SECURITY_INFORMATION, security.data());
}

void waitUntilRenamable(const QString& path)
{
    for (const QDeadlineTimer timeout(std::chrono::seconds(2));
         isSharingRefused(path, DELETE) && !timeout.hasExpired();)
        Sleep(20);
}

QString replaceFile(const QString& path, const QString& target)
{
    const bool isTaken = QFile::exists(target);
    if (moveFile(path, target))
        return {};
    // A file that is being read cannot be replaced, but it can step aside, and goes when its last reader does.
    const QString aside = path + ".old";
    if (!isTaken || !moveFile(target, aside))
        return systemErrorText();
    if (moveFile(path, target)) {
        QFile::remove(aside);
        return {};
    }
    const QString failure = systemErrorText();
    moveFile(aside, target);
    return failure;
}

bool canWrittenFilesBeReplaced()
{
    return false;
}

std::function<bool()> watchNameOf(const QString& /*path*/)
{
    return [] { return true; };
}

const char* prepareSqlite()
{
    static std::once_flag once;
    std::call_once(once, [] {
        sqlite3_vfs* const files = sqlite3_vfs_find(nullptr);
        files->xSetSystemCall(files, "CreateFileW", reinterpret_cast<sqlite3_syscall_ptr>(&openForSqlite));
    });
    return "win32-none";
}

bool isLackOfSpace(int cause)
{
    return cause == ERROR_DISK_FULL || cause == ERROR_HANDLE_DISK_FULL;
}

} // namespace countertop
