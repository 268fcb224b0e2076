// As LauncherOnLinux.cpp. The command is the rest of this program's own command line, unchanged.

#include "models/remote/WindowsJob.h"

#include <psapi.h>
#include <shlwapi.h>

#include <algorithm>
#include <cstdio>
#include <cwchar>
#include <map>
#include <string>
#include <thread>

namespace countertop {
namespace {

/// Finds the largest working set among a job's processes. The job itself only knows what they have reserved.
class PeakMemory {
public:
    explicit PeakMemory(const WindowsJob& job)
        : m_news(CreateIoCompletionPort(INVALID_HANDLE_VALUE, nullptr, 0, 1))
    {
        JOBOBJECT_ASSOCIATE_COMPLETION_PORT port{nullptr, m_news.get()};
        SetInformationJobObject(job.handle(), JobObjectAssociateCompletionPortInformation, &port, sizeof port);
        m_listener = std::thread([this] { listen(); });
    }

    /// Once, when the command has ended. Returns 0 if it is unknown.
    std::size_t finish()
    {
        PostQueuedCompletionStatus(m_news.get(), noMoreNews, 0, nullptr);
        m_listener.join();
        for (const auto& [id, process] : m_running)
            note(process);
        return m_bytes;
    }

private:
    static constexpr DWORD noMoreNews = 0;

    void listen()
    {
        DWORD news = 0;
        ULONG_PTR key = 0;
        OVERLAPPED* detail = nullptr;
        while (GetQueuedCompletionStatus(m_news.get(), &news, &key, &detail, INFINITE) != FALSE && news != noMoreNews) {
            const auto id = static_cast<DWORD>(reinterpret_cast<ULONG_PTR>(detail));
            if (const auto ended = m_running.extract(id))
                note(ended.mapped());
            if (news == JOB_OBJECT_MSG_NEW_PROCESS)
                m_running[id] = owned(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ, FALSE, id));
        }
    }

    void note(const WindowsHandle& process)
    {
        if (PROCESS_MEMORY_COUNTERS memory{}; GetProcessMemoryInfo(process.get(), &memory, sizeof memory) != FALSE)
            m_bytes = std::max<std::size_t>(m_bytes, memory.PeakWorkingSetSize);
    }

    WindowsHandle m_news;
    std::map<DWORD, WindowsHandle> m_running;
    std::size_t m_bytes = 0;
    std::thread m_listener;
};

int launch(std::wstring command, bool showsOutput)
{
    // Ctrl-C is for the command, which must not be left behind.
    SetConsoleCtrlHandler([](DWORD /*event*/) { return TRUE; }, TRUE);
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    const WindowsHandle nowhere =
        owned(CreateFileW(L"NUL", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited,
                          OPEN_EXISTING, 0, nullptr));
    STARTUPINFOW streams{.cb = sizeof streams,
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = nowhere.get(),
                         .hStdOutput = showsOutput ? GetStdHandle(STD_ERROR_HANDLE) : nowhere.get(),
                         .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    const WindowsJob job(WindowsJob::Lifetime::Own);
    PeakMemory peak(job);

    const bool mayGo = std::puts("") >= 0 && std::fflush(stdout) == 0 && std::getchar() != EOF;
    DWORD error = 0;
    DWORD status = 0;
    if (PROCESS_INFORMATION process{};
        mayGo && CreateProcessW(nullptr, command.data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED, nullptr, nullptr,
                                &streams, &process) != FALSE) {
        job.takeAndResume(process);
        WaitForSingleObject(process.hProcess, INFINITE);
        GetExitCodeProcess(process.hProcess, &status);
    } else {
        error = GetLastError();
    }

    const std::optional<double> seconds = job.cpuSeconds();
    const std::size_t bytes = peak.finish();
    std::printf("%lu %d %s %s\n", error, static_cast<int>(status), seconds ? std::to_string(*seconds).c_str() : "-",
                bytes > 0 ? std::to_string(bytes).c_str() : "-");
    return mayGo ? 0 : 1;
}

} // namespace
} // namespace countertop

int main()
{
    const auto afterFirstWord = [](const wchar_t* words) {
        const wchar_t* const rest = PathGetArgsW(words);
        return rest + std::wcsspn(rest, L" ");
    };
    const wchar_t* const own = afterFirstWord(GetCommandLineW());
    const std::wstring command = afterFirstWord(own);
    return command.empty() ? 2 : countertop::launch(command, std::wstring_view(own).starts_with(L"show"));
}
