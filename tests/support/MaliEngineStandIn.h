#pragma once

#include "acquisition/platform/linux/FileDescriptor.h"

#include <QUuid>

#include <poll.h>
#include <sys/socket.h>
#include <sys/un.h>

#include <cstring>

namespace countertop::test {

/// The engine's side of the instrumentation sockets, under a name that nothing else has.
class MaliEngineStandIn {
public:
    QString name() const { return m_name; }

    /// It listens, as a program does that starts to play a video.
    bool come()
    {
        m_listener = open(m_name, &::bind);
        return ::listen(m_listener.number(), 4) == 0;
    }

    /// Waits until the collector has hung up on it. False if none listens.
    bool announce() const { return isReadable(open(m_name + "-startup", &::connect)); }

    /// Takes the name on which collectors listen, as gator would.
    bool occupyStartupName()
    {
        m_rival = open(m_name + "-startup", &::bind);
        return m_rival.isOpen();
    }

    bool accept()
    {
        m_peer = FileDescriptor(isReadable(m_listener) ? ::accept4(m_listener.number(), nullptr, nullptr, SOCK_CLOEXEC)
                                                       : -1);
        return m_peer.isOpen();
    }

    /// Fewer if the collector hangs up.
    QByteArray read(qsizetype count) const
    {
        QByteArray bytes;
        for (char byte = 0; bytes.size() < count && isReadable(m_peer) && ::read(m_peer.number(), &byte, 1) == 1;)
            bytes += byte;
        return bytes;
    }

    QByteArray readToEnd() const { return read(1 << 20); }

    /// Waits for as long as the socket is full.
    bool send(const QByteArray& bytes) const
    {
        return ::send(m_peer.number(), bytes.constData(), bytes.size(), MSG_NOSIGNAL) == bytes.size();
    }

    void go()
    {
        m_listener = {};
        m_peer = {};
    }

private:
    static FileDescriptor open(const QString& name, int (*join)(int, const sockaddr*, socklen_t))
    {
        // As in gator's OlySocket.cpp, the address is the whole structure.
        sockaddr_un address{.sun_family = AF_UNIX};
        std::memcpy(&address.sun_path[1], qPrintable(name), name.size());
        FileDescriptor socket(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
        if (join(socket.number(), reinterpret_cast<const sockaddr*>(&address), 110) != 0)
            return {};
        return socket;
    }

    static bool isReadable(const FileDescriptor& socket)
    {
        pollfd watched{socket.number(), POLLIN, 0};
        return socket.isOpen() && ::poll(&watched, 1, 60'000) == 1;
    }

    QString m_name = "countertop-test-" + QUuid::createUuid().toString(QUuid::Id128);
    FileDescriptor m_listener;
    FileDescriptor m_peer;
    FileDescriptor m_rival;
};

} // namespace countertop::test
