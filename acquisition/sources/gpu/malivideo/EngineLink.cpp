#include "acquisition/sources/gpu/malivideo/EngineLink.h"

#include "acquisition/core/Log.h"
#include "acquisition/sources/gpu/malivideo/Protocol.h"

#include <poll.h>
#include <sys/eventfd.h>
#include <sys/socket.h>
#include <sys/un.h>

namespace countertop::malivideo {
namespace {

// Only one program can hear an engine announce itself, and that may be gator.
constexpr int millisecondsBetweenTries = 1000;
constexpr Duration stopTimeout = 50ms;
constexpr std::size_t receiveBufferSize = 64U << 10U;
constexpr std::size_t mostMarkersARead = 20;

/// Not open if `join`, which is bind or connect, fails.
FileDescriptor abstractSocket(const std::string& name, int (*join)(int, const sockaddr*, socklen_t))
{
    sockaddr_un address{.sun_family = AF_UNIX};
    name.copy(&address.sun_path[1], sizeof(address.sun_path) - 1);
    FileDescriptor socket(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
    // The zeros that fill the address are part of the name.
    if (join(socket.number(), reinterpret_cast<const sockaddr*>(&address), sizeof(address)) != 0)
        return {};
    return socket;
}

bool isWorthAnotherTry(int error)
{
    return error == EINTR || error == EAGAIN;
}

} // namespace

EngineLink::EngineLink(std::shared_ptr<const Setup> setup, std::string request)
    : m_setup(std::move(setup))
    , m_request(std::move(request))
    , m_stopSignal(::eventfd(0, EFD_CLOEXEC))
    , m_buffer(receiveBufferSize, '\0')
{
    if (!m_stopSignal.isOpen())
        throw std::system_error(errno, std::generic_category());
    m_thread = std::thread([this] { run(); });
}

Traffic EngineLink::take()
{
    const std::lock_guard lock(m_mutex);
    return std::exchange(m_traffic, {0, m_traffic.isConnected, m_traffic.isConnected});
}

void EngineLink::stop()
{
    if (!m_thread.joinable())
        return;
    ::eventfd_write(m_stopSignal.number(), 1);
    m_thread.join();
}

void EngineLink::run()
{
    for (bool isTimeToTry = true;;) {
        if (isTimeToTry) {
            listen();
            connect();
        }
        const auto wanted = static_cast<short>(m_unsent.empty() ? POLLIN : POLLIN | POLLOUT);
        std::array<pollfd, 3> watched{{{m_stopSignal.number(), POLLIN, 0},
                                       {m_announcements.number(), POLLIN, 0},
                                       {m_socket.number(), wanted, 0}}};
        isTimeToTry = ::poll(watched.data(), watched.size(), m_socket.isOpen() ? -1 : millisecondsBetweenTries) == 0;
        const auto& [stopSignal, announcements, socket] = watched;
        if (stopSignal.revents != 0)
            break;
        serve(socket.revents);
        if (announcements.revents != 0) {
            // The call is all that there is to it. One that cannot be taken would wake us for ever.
            if (!FileDescriptor(::accept4(announcements.fd, nullptr, nullptr, SOCK_CLOEXEC)).isOpen())
                m_announcements = {};
            connect();
        }
    }
    m_announcements = {};
    takeLeave();
}

void EngineLink::listen()
{
    if (m_announcements.isOpen())
        return;
    m_announcements = abstractSocket(m_setup->socketName + "-startup", &::bind);
    if (::listen(m_announcements.number(), 1) != 0)
        m_announcements = {};
}

void EngineLink::connect()
{
    FileDescriptor socket = abstractSocket(m_setup->socketName, &::connect);
    if (!socket.isOpen())
        return;
    takeLeave();
    setSocket(std::move(socket));
    m_unsent = m_request;
}

void EngineLink::serve(short events)
{
    if ((events & POLLOUT) != 0)
        send();
    if ((events & ~POLLOUT) != 0)
        receive();
}

void EngineLink::send()
{
    const ssize_t taken = ::send(m_socket.number(), m_unsent.data(), m_unsent.size(), MSG_NOSIGNAL);
    if (taken > 0) {
        keep("sent", std::string_view(m_unsent).substr(0, taken));
        m_unsent.erase(0, taken);
    } else if (!isWorthAnotherTry(errno)) {
        // What it sent before it went is still to be read.
        m_unsent.clear();
    }
}

/// Returns whether there was anything.
bool EngineLink::receive()
{
    const ssize_t got = ::read(m_socket.number(), m_buffer.data(), m_buffer.size());
    if (got > 0) {
        keep("received", std::string_view(m_buffer).substr(0, got));
        const std::lock_guard lock(m_mutex);
        m_traffic.bytes += got;
    } else if (got == 0 || !isWorthAnotherTry(errno)) {
        setSocket({});
    }
    return got > 0;
}

void EngineLink::takeLeave()
{
    const Timestamp deadline = BootClock::now() + stopTimeout;
    m_unsent += stopMessage;
    while (m_socket.isOpen()) {
        if (!m_unsent.empty())
            send();
        const bool isDrained = !receive();
        if (m_socket.isOpen() && ((isDrained && m_unsent.empty()) || BootClock::now() > deadline))
            setSocket({});
        pollfd writable{m_socket.number(), POLLOUT, 0};
        if (m_socket.isOpen() && !m_unsent.empty())
            ::poll(&writable, 1, 1);
    }
    m_unsent.clear();
}

void EngineLink::setSocket(FileDescriptor socket)
{
    m_socket = std::move(socket);
    m_unsent.clear();
    const bool isOpen = m_socket.isOpen();
    mark(isOpen ? Phrase::tr("Video engine connected") : Phrase::tr("Video engine disconnected"));
    keep(isOpen ? "connected" : "disconnected", {});
    const std::lock_guard lock(m_mutex);
    m_traffic.isConnected = isOpen;
    m_traffic.hasBeenConnected = true;
}

void EngineLink::keep(std::string_view key, std::string_view bytes)
{
    if (const auto why = m_setup->raw ? m_setup->raw->add(BootClock::now(), key, bytes) : std::nullopt) {
        const Phrase text = Phrase::tr("The video engine's raw stream ends here: %1").arg(*why);
        writeLog(LogLevel::Warning, text.english());
        mark(text);
    }
}

void EngineLink::mark(const Phrase& text)
{
    const std::lock_guard lock(m_mutex);
    if (m_traffic.markers.size() < mostMarkersARead)
        m_traffic.markers.push_back({BootClock::now(), text.english()});
}

} // namespace countertop::malivideo
