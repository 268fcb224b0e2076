#include "models/live/OutputTerminal.h"

#include "models/base/Error.h"

#include <QCoreApplication>

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

namespace countertop {

OutputTerminal::OutputTerminal(int target)
    : m_target(target)
    , m_ours(::posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC | O_NONBLOCK))
{
    termios settings{};
    if (::unlockpt(m_ours) == 0)
        m_commands = ::ioctl(m_ours, TIOCGPTPEER, O_RDWR | O_NOCTTY | O_CLOEXEC);
    if (::tcgetattr(m_commands, &settings) != 0) {
        ::close(m_ours);
        throw Error(QCoreApplication::translate(
            "OutputTerminal",
            "There is no pseudo-terminal for the command's lines; mount /dev/pts, or leave the patterns out."));
    }
    ::cfmakeraw(&settings);
    ::tcsetattr(m_commands, TCSANOW, &settings);
    winsize size{.ws_row = 24, .ws_col = 200};
    ::ioctl(target, TIOCGWINSZ, &size);
    ::ioctl(m_commands, TIOCSWINSZ, &size);
}

OutputTerminal::~OutputTerminal()
{
    ::close(m_commands);
    ::close(m_ours);
}

std::string OutputTerminal::read() const
{
    std::string bytes(4096, '\0');
    bytes.resize(std::max<ssize_t>(::read(m_ours, bytes.data(), bytes.size()), 0));
    return bytes;
}

void OutputTerminal::passOn(std::string_view bytes) const
{
    // A reader that has gone must not end the recording.
    sigset_t brokenPipe;
    ::sigemptyset(&brokenPipe);
    ::sigaddset(&brokenPipe, SIGPIPE);
    ::pthread_sigmask(SIG_BLOCK, &brokenPipe, nullptr);
    while (!bytes.empty()) {
        pollfd room{m_target, POLLOUT, 0};
        if (const ssize_t written = ::write(m_target, bytes.data(), bytes.size()); written > 0)
            bytes.remove_prefix(written);
        else if (errno != EINTR && (errno != EAGAIN || ::poll(&room, 1, -1) < 0))
            return;
    }
}

} // namespace countertop
