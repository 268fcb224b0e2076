#include "acquisition/platform/linux/FileDescriptor.h"
#include "models/remote/LocalSocket.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QFileInfo>
#include <QSocketNotifier>

#include <poll.h>
#include <sys/socket.h>
#include <sys/un.h>

// Qt Network, with the libraries that it loads on Debian 13, would add 8 MB to every recording and double the time that
// a command takes to start.

namespace countertop {
namespace {

constexpr qsizetype longestLocalMessage = 64 << 10;
constexpr int localSocketFlags = SOCK_CLOEXEC | SOCK_NONBLOCK;

FileDescriptor makeLocalSocket()
{
    return FileDescriptor(::socket(AF_UNIX, SOCK_SEQPACKET | localSocketFlags, 0));
}

/// `call` is bind or connect. Returns its errno, or 0.
int withLocalAddress(decltype(&::connect) call, const FileDescriptor& socket, const QString& path)
{
    const QByteArray name = QFile::encodeName(path);
    sockaddr_un address{};
    address.sun_family = AF_UNIX;
    if (name.size() >= std::ssize(address.sun_path))
        return ENAMETOOLONG;
    std::ranges::copy(name, std::begin(address.sun_path));
    return call(socket.number(), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0 ? 0 : errno;
}

bool sendLocalMessage(const FileDescriptor& socket, const QByteArray& message)
{
    return ::send(socket.number(), message.constData(), message.size(), MSG_NOSIGNAL) == message.size();
}

QByteArray receiveLocalMessage(const FileDescriptor& socket)
{
    QByteArray message(longestLocalMessage, '\0');
    message.resize(std::max<qsizetype>(::recv(socket.number(), message.data(), message.size(), 0), 0));
    return message;
}

/// Calls back whenever there is something to read, and closes the socket with itself.
class SocketWatch final : public QSocketNotifier {
public:
    SocketWatch(FileDescriptor socket, QObject* parent, const std::function<void(SocketWatch&)>& onReadable)
        : QSocketNotifier(socket.number(), Read, parent)
        , m_socket(std::move(socket))
    {
        connect(this, &QSocketNotifier::activated, this, [this, onReadable] { onReadable(*this); });
    }
    SocketWatch(const SocketWatch&) = delete;
    SocketWatch& operator=(const SocketWatch&) = delete;
    ~SocketWatch() override { setEnabled(false); }

    const FileDescriptor& descriptor() const { return m_socket; }

private:
    FileDescriptor m_socket;
};

} // namespace

LocalServer::LocalServer(QString path, Answer answer)
    : m_path(std::move(path))
    , m_answer(std::move(answer))
{
    // Under its name it is listening from the first moment, or it would be taken for one left behind.
    const QString unready = QFileInfo(m_path).path() + "/." + QFileInfo(m_path).fileName();
    FileDescriptor socket = makeLocalSocket();
    m_isListening = !m_path.isEmpty() && withLocalAddress(&::bind, socket, unready) == 0 &&
                    ::listen(socket.number(), SOMAXCONN) == 0 &&
                    std::rename(QFile::encodeName(unready), QFile::encodeName(m_path)) == 0;
    if (!m_isListening)
        return;

    const auto answerOnce = [this](SocketWatch& sender) {
        sender.setEnabled(false);
        sender.deleteLater();
        sendLocalMessage(sender.descriptor(), m_answer(receiveLocalMessage(sender.descriptor())));
    };
    new SocketWatch(std::move(socket), this, [this, answerOnce](const SocketWatch& server) {
        if (const int sender = ::accept4(server.descriptor().number(), nullptr, nullptr, localSocketFlags); sender >= 0)
            new SocketWatch(FileDescriptor(sender), this, answerOnce);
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
    std::vector<FileDescriptor> asked;
    for (const QString& path : paths) {
        FileDescriptor socket = makeLocalSocket();
        const int error = withLocalAddress(&::connect, socket, path);
        if (error == ECONNREFUSED)
            QFile::remove(path);
        else if (error == 0 && sendLocalMessage(socket, message))
            asked.push_back(std::move(socket));
    }

    const QDeadlineTimer deadline(timeout);
    QByteArrayList answers;
    for (const FileDescriptor& socket : asked) {
        pollfd wanted{socket.number(), POLLIN, 0};
        const bool isReady = ::poll(&wanted, 1, static_cast<int>(deadline.remainingTime())) > 0;
        // One that hangs up has ended meanwhile.
        if (const QByteArray answer = receiveLocalMessage(socket); !isReady || !answer.isEmpty())
            answers << answer;
    }
    return answers;
}

} // namespace countertop
