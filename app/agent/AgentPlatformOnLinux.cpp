#include "acquisition/platform/linux/FileDescriptor.h"
#include "app/agent/AgentPlatform.h"

#include <fcntl.h>
#include <pthread.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <thread>

namespace countertop {

void prepareAgentProcess(std::function<void()> stop)
{
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    sigset_t stopSignals;
    sigemptyset(&stopSignals);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        // Under nohup a closed terminal is to change nothing, and the desktop keeps its own Ctrl-C from us likewise.
        struct sigaction inherited{};
        ::sigaction(signal, nullptr, &inherited);
        if (inherited.sa_handler != SIG_IGN)
            sigaddset(&stopSignals, signal);
    }
    // Every later thread inherits the mask, so only this one hears them.
    ::pthread_sigmask(SIG_BLOCK, &stopSignals, nullptr);
    std::thread([stopSignals, onStop = std::move(stop)] {
        for (int signal = 0; ::sigwait(&stopSignals, &signal) == 0;)
            onStop();
    }).detach();
}

std::size_t readStandardInput(std::span<char> buffer)
{
    ssize_t got = 0;
    do {
        got = ::read(STDIN_FILENO, buffer.data(), buffer.size());
    } while (got < 0 && errno == EINTR);
    return got > 0 ? static_cast<std::size_t>(got) : 0;
}

std::FILE* openOutputFile(const std::filesystem::path& path, Opening opening)
{
    std::FILE* const file = std::fopen(path.c_str(), opening == Opening::New ? "wxe" : "ae");
    struct flock whole{};
    whole.l_type = F_WRLCK;
    // Not every file system has locks, and a terminal or a pipe is anyone's.
    if (std::error_code ignored; file == nullptr || !std::filesystem::is_regular_file(path, ignored) ||
                                 ::fcntl(::fileno(file), F_SETLK, &whole) == 0 || (errno != EAGAIN && errno != EACCES))
        return file;
    std::fclose(file);
    errno = EBUSY;
    return nullptr;
}

bool isBeingWritten(const std::filesystem::path& path)
{
    const FileDescriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    struct flock whole{};
    whole.l_type = F_WRLCK;
    return ::fcntl(file.number(), F_GETLK, &whole) == 0 && whole.l_type != F_UNLCK;
}

std::optional<std::uintmax_t> sizeOfOutputFile(std::FILE* file)
{
    struct stat status{};
    const bool isThere = ::fstat(::fileno(file), &status) == 0 && status.st_nlink > 0;
    return isThere ? std::optional<std::uintmax_t>(status.st_size) : std::nullopt;
}

bool syncOutputFile(std::FILE* file)
{
    return ::fdatasync(::fileno(file)) == 0 || errno == EINVAL;
}

bool runsForAnotherUser()
{
    return std::getenv("PKEXEC_UID") != nullptr || ::geteuid() != ::getuid();
}

} // namespace countertop
