// Starts one command for models/live/MeasuredCommand.cpp, and tells what it used. Linux counts the memory of the
// process that starts a program as that program's, so this one is small. It is ready before the clock starts.
//
//   countertop-launcher show|hide PROGRAM [ARGUMENT…]
//
// It prints an empty line and waits for a byte. After the command it prints
// "ERROR STATUS CPU_SECONDS PEAK_BYTES", with "-" for a figure that is unknown. The command's output goes to standard
// error, or nowhere.

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstring>
#include <initializer_list>

namespace {

long long microsecondsOf(const timeval& time)
{
    return time.tv_sec * 1'000'000LL + time.tv_usec;
}

} // namespace

int main(int count, char** words)
{
    if (count < 3)
        return 2;

    // These are for the command, which must not be left behind.
    sigset_t stopping;
    sigset_t usual;
    ::sigemptyset(&stopping);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT})
        ::sigaddset(&stopping, signal);
    ::pthread_sigmask(SIG_BLOCK, &stopping, &usual);
    posix_spawnattr_t attributes;
    ::posix_spawnattr_init(&attributes);
    ::posix_spawnattr_setsigmask(&attributes, &usual);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);

    posix_spawn_file_actions_t streams;
    ::posix_spawn_file_actions_init(&streams);
    ::posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    if (std::strcmp(words[1], "show") == 0)
        ::posix_spawn_file_actions_adddup2(&streams, STDERR_FILENO, STDOUT_FILENO);
    else
        ::posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);

    char go = 0;
    if (::dprintf(STDOUT_FILENO, "\n") != 1 || ::read(STDIN_FILENO, &go, 1) != 1)
        return 1;

    pid_t command = 0;
    int ending = 0;
    rusage usage{};
    const int error = ::posix_spawnp(&command, words[2], &streams, &attributes, &words[2], environ);
    if (error == 0 && ::wait4(command, &ending, 0, &usage) != command)
        return 1;

    constexpr int signalled = 128;
    ::dprintf(STDOUT_FILENO, "%d %d %llde-6 %lld\n", error,
              WIFSIGNALED(ending) ? signalled + WTERMSIG(ending) : WEXITSTATUS(ending),
              microsecondsOf(usage.ru_utime) + microsecondsOf(usage.ru_stime), usage.ru_maxrss * 1024LL);
    return 0;
}
