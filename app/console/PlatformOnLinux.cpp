#include "acquisition/Collectors.h"
#include "acquisition/sources/system/processes/ProcessSources.h"
#include "app/console/Platform.h"

#include <QCoreApplication>
#include <QDir>
#include <QSocketNotifier>

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

namespace countertop {
namespace {

// A handler may do little more than write to a pipe.
std::array<int, 2> stopPipe{-1, -1};

void noteStopSignal(int /*signal*/)
{
    const int errorBefore = errno;
    [[maybe_unused]] const ssize_t written = ::write(stopPipe[1], "!", 1);
    errno = errorBefore;
}

} // namespace

bool hasDisplay()
{
    static const bool hadOneAtStart = !qEnvironmentVariableIsEmpty("DISPLAY") ||
                                      !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
                                      !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
    return hadOneAtStart;
}

void doWithoutDisplay()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
}

void showIfUnseen(const QString& /*failure*/) {}

std::span<const AbsentOption> absentOptions()
{
    return {};
}

bool standardOutputIsTerminal()
{
    return ::isatty(STDOUT_FILENO) == 1;
}

bool standardErrorIsTerminal()
{
    return ::isatty(STDERR_FILENO) == 1;
}

bool isRunning(ProcessId process)
{
    return ::kill(static_cast<pid_t>(process), 0) == 0 || errno == EPERM;
}

QString logFolder()
{
    const QString state = qEnvironmentVariable("XDG_STATE_HOME");
    return (state.isEmpty() ? QDir::home().filePath(".local/state") : state) + "/countertop";
}

Hardware copiedHardware(const std::filesystem::path& root, const SourceSettings& settings,
                        const std::shared_ptr<FileLog>& log)
{
    return linuxHardware(root, settings, log);
}

ProcessSourceMaker processesUnder(const std::filesystem::path& root, const ProcessOptions& options)
{
    return linuxProcesses(root, options);
}

void prepareProcess()
{
    // A write past `ulimit -f` then fails like any other, instead of ending the process. Commands do not inherit that.
    struct sigaction action{};
    action.sa_handler = [](int /*signal*/) {};
    ::sigaction(SIGXFSZ, &action, nullptr);
}

void stopListeningToSignals()
{
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        if (std::signal(signal, SIG_DFL) == SIG_IGN)
            std::signal(signal, SIG_IGN);
    }
    QCoreApplication::processEvents();
}

void onStopSignal(QObject& context, std::function<void()> stop)
{
    if (::pipe2(stopPipe.data(), O_CLOEXEC | O_NONBLOCK) != 0)
        return;
    const auto* notifier = new QSocketNotifier(stopPipe[0], QSocketNotifier::Read, &context);
    QObject::connect(notifier, &QSocketNotifier::activated, &context, [onStop = std::move(stop)] {
        char note = 0;
        if (::read(stopPipe[0], &note, 1) == 1)
            onStop();
    });

    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction action{};
        ::sigaction(signal, nullptr, &action);
        // Under nohup, a closed terminal is to change nothing.
        if (signal == SIGHUP && action.sa_handler == SIG_IGN)
            continue;
        action.sa_handler = &noteStopSignal;
        action.sa_flags = SA_RESTART;
        ::sigaction(signal, &action, nullptr);
    }
}

} // namespace countertop
