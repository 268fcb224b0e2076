#include "models/remote/LocalSocket.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QLocalServer>
#include <QLocalSocket>

#include <list>

namespace countertop {
namespace {

QString pipeNameOf(const QString& path)
{
    return "countertop-" + QFileInfo(path).fileName();
}

QByteArray asLocalLine(const QByteArray& message)
{
    return message.toBase64() + '\n';
}

} // namespace

LocalServer::LocalServer(QString path, Answer answer)
    : m_path(std::move(path))
    , m_answer(std::move(answer))
{
    auto* server = new QLocalServer(this);
    server->setSocketOptions(QLocalServer::UserAccessOption);
    // The file comes last, or it would be taken for one left behind.
    m_isListening = !m_path.isEmpty() && server->listen(pipeNameOf(m_path)) && QFile(m_path).open(QIODevice::WriteOnly);
    connect(server, &QLocalServer::newConnection, this, [this, server] {
        QLocalSocket* sender = server->nextPendingConnection();
        connect(sender, &QLocalSocket::disconnected, sender, &QObject::deleteLater);
        connect(sender, &QLocalSocket::readyRead, this, [this, sender] {
            if (sender->canReadLine())
                sender->write(asLocalLine(m_answer(QByteArray::fromBase64(sender->readLine()))));
        });
    });
}

LocalServer::~LocalServer()
{
    if (m_isListening)
        QFile::remove(m_path);
}

QByteArrayList askLocalServers(const QStringList& paths, const QByteArray& message, std::chrono::milliseconds timeout)
{
    // To all at first, so that one that hangs holds up no other.
    std::list<QLocalSocket> asked;
    for (const QString& path : paths) {
        QLocalSocket& socket = asked.emplace_back();
        socket.connectToServer(pipeNameOf(path));
        if (socket.isOpen())
            socket.write(asLocalLine(message));
        else if (socket.error() == QLocalSocket::ServerNotFoundError)
            QFile::remove(path);
    }

    const QDeadlineTimer deadline(timeout);
    QByteArrayList answers;
    for (QLocalSocket& socket : asked) {
        while (!socket.canReadLine() && socket.waitForReadyRead(static_cast<int>(deadline.remainingTime()))) {
        }
        // One that hangs up has ended meanwhile.
        if (socket.canReadLine() || socket.state() == QLocalSocket::ConnectedState)
            answers << QByteArray::fromBase64(socket.readLine());
    }
    return answers;
}

} // namespace countertop
