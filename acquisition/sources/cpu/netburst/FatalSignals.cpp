#include "acquisition/sources/cpu/netburst/FatalSignals.h"

#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>

namespace countertop::netburst {
namespace {

std::atomic<void (*)()> pendingCleanUp = nullptr;
std::atomic<pid_t> cleaningProcess = 0;

void cleanUpAndDie(int signal)
{
    const int interruptedError = errno;
    // A child has this handler too, between fork and exec.
    if (const auto cleanUp = pendingCleanUp.load(); cleanUp != nullptr && cleaningProcess == ::getpid())
        cleanUp();
    std::signal(signal, SIG_DFL);
    std::raise(signal);
    errno = interruptedError;
}

} // namespace

void setFatalSignalCleanUp(void (*cleanUp)())
{
    cleaningProcess = ::getpid();
    pendingCleanUp = cleanUp;
    const auto replaced = cleanUp != nullptr ? SIG_DFL : &cleanUpAndDie;
    for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE, SIGUSR1, SIGSEGV,
                             SIGUSR2, SIGPIPE, SIGALRM, SIGTERM, SIGXCPU, SIGXFSZ, SIGSYS}) {
        struct sigaction action{};
        if (::sigaction(signal, nullptr, &action) != 0 || action.sa_handler != replaced)
            continue;
        action = {};
        action.sa_handler = cleanUp != nullptr ? &cleanUpAndDie : SIG_DFL;
        sigfillset(&action.sa_mask);
        ::sigaction(signal, &action, nullptr);
    }
}

} // namespace countertop::netburst
