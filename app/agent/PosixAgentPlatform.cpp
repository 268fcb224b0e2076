#include "app/agent/AgentPlatform.h"

#include <pthread.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <thread>

namespace countertop {

void prepareAgentProcess(std::function<void()> stop)
{
    std::signal(SIGPIPE, SIG_IGN);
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

std::FILE* createOutputFile(const std::filesystem::path& path)
{
    return std::fopen(path.c_str(), "we");
}

bool runsForAnotherUser()
{
    return std::getenv("PKEXEC_UID") != nullptr || ::geteuid() != ::getuid();
}

} // namespace countertop
