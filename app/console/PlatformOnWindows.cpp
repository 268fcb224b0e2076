#include "app/console/Platform.h"
#include "models/base/Error.h"
#include "models/base/WindowsHandle.h"

#include <QCoreApplication>
#include <QSettings>
#include <QStandardPaths>

#include <fcntl.h>
#include <io.h>

#include <array>
#include <cstdio>
#include <mutex>

namespace countertop {
namespace {

constexpr auto whyNoEvents = "Windows lets no ordinary program count CPU events; leave it out";
constexpr auto whyNoLines = "Windows has no terminal that passes a command's lines on unchanged; mark its phases with "
                            "'countertop mark'";
constexpr auto whyNoCopies = "Only Linux keeps its sensors in files; use a Linux machine for this";

// Windows calls the handler on a thread of its own.
std::mutex stopMutex;
std::function<void()> postStop;

BOOL WINAPI handleStopEvent(DWORD event)
{
    {
        const std::lock_guard lock(stopMutex);
        if (!postStop)
            return FALSE;
        postStop();
    }
    // After the other events, Windows ends the process as soon as this returns. It waits a few seconds for that.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

void setPostStop(std::function<void()> post)
{
    const std::lock_guard lock(stopMutex);
    postStop = std::move(post);
}

bool isConsole(DWORD stream)
{
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(stream), &mode) != FALSE;
}

/// It then shows UTF-8, and can rewrite a line. It is the shell's, and so gets its code page back at the end.
void borrowConsole()
{
    static const UINT codePageBefore = GetConsoleOutputCP();
    if (codePageBefore != 0 && SetConsoleOutputCP(CP_UTF8) != FALSE)
        std::atexit([] { SetConsoleOutputCP(codePageBefore); });
    if (DWORD mode = 0; GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != FALSE)
        SetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

/// Qt asks for a faster system timer while a precise one of its own runs, which would raise the idle power that is
/// being measured. Windows 11 can be told not to listen.
void leaveSystemTimerAlone()
{
    constexpr ULONG ignoreTimerResolution = 4;
    std::array<ULONG, 3> throttling{1, ignoreTimerResolution,
                                    ignoreTimerResolution}; // Version, what to set, and to what.
    SetProcessInformation(GetCurrentProcess(), ProcessPowerThrottling, throttling.data(), sizeof throttling);
}

QString localDataFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
}

} // namespace

void prepareProcess()
{
    // Or each line feed in an export would get a carriage return.
    _setmode(_fileno(stdout), _O_BINARY);
    borrowConsole();
    leaveSystemTimerAlone();
    // The same file as on Linux, beside the dashboards and the log, and nothing in the registry.
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, localDataFolder());
}

bool hasDisplay()
{
    return true;
}

void doWithoutDisplay()
{
    // Qt's usual platform needs none here, and it alone knows the fonts.
}

void showIfUnseen(const QString& failure)
{
    if (GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN)
        MessageBoxW(nullptr, failure.toStdWString().c_str(), L"Countertop", MB_ICONERROR);
}

std::span<const AbsentOption> absentOptions()
{
    static constexpr auto absent = std::to_array<AbsentOption>({
        {"--stacks", "Stacks are sampled only on Linux; record there, and review the file here"},
        {"--pid", whyNoEvents},
        {"--scope", whyNoEvents},
        {"--command-lines", "Processes are noted only on Linux; leave it out"},
        {"--mark-line", whyNoLines},
        {"--begin-line", whyNoLines},
        {"--end-line", whyNoLines},
        {"--units-line", whyNoLines},
        {"--sysroot", whyNoCopies},
        {"--capture", whyNoCopies},
    });
    return absent;
}

bool standardOutputIsTerminal()
{
    return isConsole(STD_OUTPUT_HANDLE);
}

bool standardErrorIsTerminal()
{
    return isConsole(STD_ERROR_HANDLE);
}

bool isRunning(ProcessId process)
{
    return owned(OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(process))) || GetLastError() == ERROR_ACCESS_DENIED;
}

QString logFolder()
{
    return localDataFolder() + "/countertop";
}

Hardware copiedHardware(const std::filesystem::path& /*root*/, const SourceSettings& /*settings*/,
                        const std::shared_ptr<FileLog>& /*log*/)
{
    throw UsageError(QString(whyNoCopies) + '.');
}

ProcessSourceMaker processesUnder(const std::filesystem::path& /*root*/, const ProcessOptions& /*options*/)
{
    return {};
}

void stopListeningToSignals()
{
    setPostStop({});
    QCoreApplication::processEvents();
}

void onStopSignal(QObject& context, std::function<void()> stop)
{
    setPostStop(
        [&context, onStop = std::move(stop)] { QMetaObject::invokeMethod(&context, onStop, Qt::QueuedConnection); });
    // As on Linux, they do nothing from then on: files may still have to be finished.
    QObject::connect(&context, &QObject::destroyed, [] { setPostStop([] {}); });
    SetConsoleCtrlHandler(&handleStopEvent, TRUE);
}

} // namespace countertop
