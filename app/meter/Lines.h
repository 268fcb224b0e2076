#pragma once

#include "acquisition/core/Time.h"

#include <QTcpSocket>
#include <QUrl>

#include <functional>
#include <optional>

namespace countertop {

/// The lines of a port, a socket or a program. One that is overlong comes in pieces.
class Lines {
public:
    /// It waits up to that long, gives what has come, and throws Error at the end.
    using Receiver = std::function<QByteArray(Duration)>;

    explicit Lines(Receiver receive);

    /// Without white space around it. Nothing if none is whole in time.
    std::optional<QByteArray> next(Duration timeout);

private:
    Receiver m_receive;
    QByteArray m_waiting;
};

/// A server that answers a line with a line. All calls throw Error.
class LineServer {
public:
    LineServer(const QUrl& place, int usualPort);

    void tell(const QByteArray& line);
    QByteArray ask(const QByteArray& line);

private:
    QTcpSocket m_socket;
    Lines m_lines;
};

int wholeMilliseconds(Duration length);

} // namespace countertop
