// The first process of an arm64 guest. It has the agent count a loop of known length in several ways, prints each
// stream after a line "== NAME", and powers off. ArmPmuTest compiles it.

#include "tests/support/ArmGuestLoop.h"

#include <sys/mount.h>
#include <sys/reboot.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <csignal>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

namespace {

/// It stops itself first, and is continued once it is being counted.
pid_t startLoop()
{
    const pid_t loop = ::fork();
    if (loop == 0) {
        ::raise(SIGSTOP);
        std::uint64_t rounds = countertop::test::guestLoopInstructions / 2;
        asm volatile("1: subs %0, %0, #1\n b.ne 1b" : "+r"(rounds) : : "cc");
        ::_exit(0);
    }
    ::waitpid(loop, nullptr, WUNTRACED);
    return loop;
}

void countLoop(const std::string& name, const std::string& counters, const std::string& interval, bool namesProcess)
{
    const pid_t loop = startLoop();
    const std::string pid = std::to_string(loop);
    std::vector<const char*> words{"/agent",         "-o",         name.c_str(),    "--counters",
                                   counters.c_str(), "--interval", interval.c_str()};
    if (namesProcess)
        words.insert(words.end(), {"--pid", pid.c_str()});
    words.push_back(nullptr);
    const pid_t agent = ::fork();
    if (agent == 0) {
        ::execv(words[0], const_cast<char**>(words.data()));
        ::_exit(1);
    }

    // The guest's clock goes by instructions, so a second is the same amount of work on any host.
    ::sleep(1);
    ::kill(loop, SIGCONT);
    ::waitpid(loop, nullptr, 0);
    ::kill(agent, SIGTERM);
    ::waitpid(agent, nullptr, 0);
    std::cout << "\n== " << name << '\n';
    std::ifstream stream(name);
    for (std::string line; std::getline(stream, line);)
        std::cout << line << '\n';
    std::cout.flush();
}

} // namespace

int main()
{
    ::mkdir("/proc", 0755);
    ::mkdir("/sys", 0755);
    ::mount("proc", "/proc", "proc", 0, nullptr);
    ::mount("sysfs", "/sys", "sysfs", 0, nullptr);

    // Arm's event 8 is instructions, and each spelling of it is a counter of its own.
    std::string twelve;
    for (std::size_t zeros = 0; zeros < 12; ++zeros)
        twelve += "perf/r" + std::string(zeros, '0') + "8,";

    countLoop("process", "group:ipc,perf/instructions:u,perf/*/inst_retired/", "100ms", true);
    countLoop("machine", "perf/instructions:u,perf/instructions:u:cpu=0", "100ms", false);
    // In a last interval that is shorter than a round of turns, some events would be a gap.
    countLoop("turns", twelve, "60s", true);

    std::cout << "\n== end\n" << std::flush;
    ::tcdrain(STDOUT_FILENO);
    ::reboot(RB_POWER_OFF);
}
