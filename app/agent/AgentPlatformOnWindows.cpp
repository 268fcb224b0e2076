#include "acquisition/platform/windows/Win32.h"
#include "app/agent/AgentPlatform.h"

#include <fcntl.h>
#include <io.h>
#include <share.h>
#include <sys/stat.h>

#include <cstdio>

namespace countertop {
namespace {

// Never destroyed: Windows may call the handler while the process exits.
const std::function<void()>* stopAgent = nullptr;

BOOL WINAPI handleConsoleEvent(DWORD event)
{
    (*stopAgent)();
    // After the other events, Windows ends the process as soon as this returns. It waits a few seconds for that.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

} // namespace

void prepareAgentProcess(std::function<void()> stop)
{
    for (std::FILE* stream : {stdin, stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
    // A library that fails to load must not open a dialog on a machine that nobody sits at.
    SetErrorMode(SEM_FAILCRITICALERRORS);
    stopAgent = new std::function<void()>(std::move(stop));
    SetConsoleCtrlHandler(&handleConsoleEvent, TRUE);
}

std::size_t readStandardInput(std::span<char> buffer)
{
    DWORD count = 0;
    const BOOL hasRead =
        ReadFile(GetStdHandle(STD_INPUT_HANDLE), buffer.data(), static_cast<DWORD>(buffer.size()), &count, nullptr);
    return hasRead != FALSE ? count : 0;
}

std::FILE* openOutputFile(const std::filesystem::path& path, Opening opening)
{
    const int descriptor =
        _wsopen(path.c_str(), _O_WRONLY | _O_BINARY | (opening == Opening::New ? _O_CREAT | _O_EXCL : _O_APPEND),
                _SH_DENYWR, _S_IREAD | _S_IWRITE);
    return descriptor < 0 ? nullptr : _fdopen(descriptor, "ab");
}

bool isBeingWritten(const std::filesystem::path& path)
{
    const int descriptor = _wsopen(path.c_str(), _O_RDONLY, _SH_DENYWR);
    return descriptor < 0 ? errno == EACCES : _close(descriptor) != 0;
}

std::optional<std::uintmax_t> sizeOfOutputFile(std::FILE* file)
{
    // Windows lets nobody remove it while it is open.
    return _filelengthi64(_fileno(file));
}

bool syncOutputFile(std::FILE* file)
{
    return _commit(_fileno(file)) == 0;
}

bool runsForAnotherUser()
{
    // Elevation starts a process apart from its caller, without the caller's standard streams.
    return false;
}

} // namespace countertop
