#include "models/export/HttpServer.h"

#include "models/base/Error.h"

#include <QLibrary>
#include <QRegularExpression>
#include <QSocketNotifier>
#include <QTimer>

#include <microhttpd.h>
#include <netdb.h>
#include <spdlog/spdlog.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <deque>

namespace countertop {

/// Loaded on demand: linked, it and its TLS library would add 2.6 MB to every recording's resident memory.
class MicroHttpd {
    struct Symbol {
        const char* name;

        template <typename Function>
        operator Function*() const
        {
            const QFunctionPointer found = QLibrary::resolve("microhttpd", 12, name);
            if (found == nullptr)
                throw Error(HttpServer::tr("libmicrohttpd is missing; install the package libmicrohttpd12."));
            return reinterpret_cast<Function*>(found);
        }
    };

public:
    decltype(&MHD_start_daemon) start = Symbol{"MHD_start_daemon"};
    decltype(&MHD_stop_daemon) stop = Symbol{"MHD_stop_daemon"};
    decltype(&MHD_run) run = Symbol{"MHD_run"};
    decltype(&MHD_get_timeout) timeout = Symbol{"MHD_get_timeout"};
    decltype(&MHD_get_daemon_info) daemonInfo = Symbol{"MHD_get_daemon_info"};
    decltype(&MHD_get_connection_info) connectionInfo = Symbol{"MHD_get_connection_info"};
    decltype(&MHD_lookup_connection_value) lookUp = Symbol{"MHD_lookup_connection_value"};
    decltype(&MHD_create_response_from_buffer) makeResponse = Symbol{"MHD_create_response_from_buffer"};
    decltype(&MHD_add_response_header) addHeader = Symbol{"MHD_add_response_header"};
    decltype(&MHD_queue_response) queueResponse = Symbol{"MHD_queue_response"};
    decltype(&MHD_destroy_response) dropResponse = Symbol{"MHD_destroy_response"};
};

namespace {

/// The library would not tell why it cannot listen.
int listeningSocketAt(const ListenAddress& address)
{
    const auto failure = [&](const char* cause) {
        return Error(HttpServer::tr("Cannot listen on %1: %2; choose another address with --listen HOST:PORT.")
                         .arg(address.text(), QString::fromLocal8Bit(cause)));
    };
    const addrinfo hints{.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
    addrinfo* found = nullptr;
    if (const int error =
            ::getaddrinfo(qUtf8Printable(address.host), std::to_string(address.port).c_str(), &hints, &found);
        error != 0)
        throw failure(::gai_strerror(error));
    const std::unique_ptr<addrinfo, void (*)(addrinfo*)> owner(found, &::freeaddrinfo);

    // "localhost" is both families, and clients try IPv4 in any case.
    const addrinfo* chosen = found;
    while (chosen->ai_family != AF_INET && chosen->ai_next != nullptr)
        chosen = chosen->ai_next;
    const int socket = ::socket(chosen->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    const int yes = 1;
    if (socket < 0 || ::setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) != 0 ||
        ::bind(socket, chosen->ai_addr, chosen->ai_addrlen) != 0 || ::listen(socket, SOMAXCONN) != 0) {
        const std::string cause = std::generic_category().message(errno);
        ::close(socket);
        throw failure(cause.c_str());
    }
    return socket;
}

bool isOnLoopback(int socket)
{
    sockaddr_storage address{};
    socklen_t size = sizeof address;
    std::array<char, NI_MAXHOST> host{};
    auto* const any = reinterpret_cast<sockaddr*>(&address);
    return ::getsockname(socket, any, &size) != 0 ||
           ::getnameinfo(any, size, host.data(), host.size(), nullptr, 0, NI_NUMERICHOST) != 0 ||
           std::string_view(host.data()).starts_with("127.") || std::string_view(host.data()) == "::1";
}

} // namespace

ListenAddress ListenAddress::parse(const QString& text)
{
    static const QRegularExpression form(R"(\A(?:(?:\[([^\]]+)\]|([^:\[\]\s]*)):)?([0-9]{1,5})\z)");
    const QRegularExpressionMatch match = form.match(text);
    bool isPort = false;
    ListenAddress address{.port = match.captured(3).toUShort(&isPort)};
    if (!isPort) {
        throw UsageError(tr("--listen '%1' is no address; write it like 127.0.0.1:9747, or 0.0.0.0:9747 to let "
                            "other machines in.")
                             .arg(text));
    }
    if (const QString host = match.captured(1) + match.captured(2); !host.isEmpty())
        address.host = host;
    return address;
}

QString ListenAddress::text() const
{
    return (host.contains(':') ? '[' + host + ']' : host) + ':' + QString::number(port);
}

class HttpServer::Daemon {
public:
    Daemon(const ListenAddress& address, Pages pages)
        : m_pages(std::move(pages))
    {
        constexpr unsigned idleSeconds = 30;
        constexpr auto hardLimit = static_cast<unsigned>(2 * mostConnections);
        const int socket = listeningSocketAt(address);
        if (isOnLoopback(socket))
            m_onlyName = address.host;
        m_daemon =
            m_library.start(MHD_USE_EPOLL, 0, nullptr, nullptr, &Daemon::onRequest, this, MHD_OPTION_LISTEN_SOCKET,
                            socket, MHD_OPTION_CONNECTION_LIMIT, hardLimit, MHD_OPTION_CONNECTION_TIMEOUT, idleSeconds,
                            MHD_OPTION_NOTIFY_CONNECTION, &Daemon::onConnection, this, MHD_OPTION_END);
        if (m_daemon == nullptr)
            throw Error(tr("Cannot start the HTTP server; check the limit on open files."));

        m_events.setSocket(m_library.daemonInfo(m_daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd);
        m_events.setEnabled(true);
        m_timer.setSingleShot(true);
        QObject::connect(&m_events, &QSocketNotifier::activated, &m_timer, [this] { run(); });
        QObject::connect(&m_timer, &QTimer::timeout, &m_timer, [this] { run(); });
        // The first run begins to watch the socket.
        m_timer.start(0);
    }

    Daemon(const Daemon&) = delete;
    Daemon& operator=(const Daemon&) = delete;

    ~Daemon()
    {
        m_events.setEnabled(false);
        m_library.stop(m_daemon);
    }

    std::uint16_t port() const { return m_library.daemonInfo(m_daemon, MHD_DAEMON_INFO_BIND_PORT)->port; }

private:
    void run()
    {
        m_library.run(m_daemon);
        // At its limit of connections it stops watching the socket, and resumes only in a later run.
        MHD_UNSIGNED_LONG_LONG milliseconds = 0;
        if (std::exchange(m_hasClosedOne, false) || m_library.timeout(m_daemon, &milliseconds) == MHD_YES)
            m_timer.start(static_cast<int>(milliseconds));
    }

    static void onConnection(void* self, MHD_Connection* connection, void** /*context*/,
                             MHD_ConnectionNotificationCode change)
    {
        Daemon& daemon = *static_cast<Daemon*>(self);
        if (change != MHD_CONNECTION_NOTIFY_STARTED) {
            std::erase(daemon.m_connections, connection);
            daemon.m_hasClosedOne = true;
            return;
        }
        daemon.m_connections.push_back(connection);
        if (daemon.m_connections.size() > mostConnections) {
            MHD_Connection* oldest = daemon.m_connections.front();
            daemon.m_connections.pop_front();
            ::shutdown(daemon.m_library.connectionInfo(oldest, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd,
                       SHUT_RDWR);
        }
    }

    static MHD_Result onRequest(void* self, MHD_Connection* connection, const char* path, const char* method,
                                const char* /*version*/, const char* /*upload*/, std::size_t* uploadSize,
                                void** request)
    {
        const Daemon& daemon = *static_cast<const Daemon*>(self);
        constexpr auto plainText = "text/plain; charset=utf-8";
        if (const std::string_view verb = method; verb != "GET" && verb != "HEAD")
            return daemon.respond(connection, MHD_HTTP_METHOD_NOT_ALLOWED, {plainText, "Use GET.\n"});
        if (!daemon.answersTo(daemon.m_library.lookUp(connection, MHD_HEADER_KIND, MHD_HTTP_HEADER_HOST)))
            return daemon.respond(connection, MHD_HTTP_FORBIDDEN,
                                  {plainText, "Call this server localhost, or by its address.\n"});
        // An answer to the first call, which tells of the header alone, would close the connection.
        if (std::exchange(*request, self) == nullptr)
            return MHD_YES;
        if (std::exchange(*uploadSize, 0) != 0)
            return MHD_NO;
        try {
            std::optional<Page> page = daemon.m_pages(path);
            return page ? daemon.respond(connection, MHD_HTTP_OK, std::move(*page))
                        : daemon.respond(connection, MHD_HTTP_NOT_FOUND, {plainText, "See /metrics.\n"});
        } catch (const std::exception& failure) {
            spdlog::error("Cannot answer a request: {}", failure.what());
            return MHD_NO;
        }
    }

    /// A web page can point a name of its own at loopback, and its browser would then let it read the answer.
    bool answersTo(const char* hostAndPort) const
    {
        static const QRegularExpression port(R"(:\d*\z)");
        static const QRegularExpression nobodysName(R"(\A(localhost\.?|[\d.]*|\[.*\])\z)",
                                                    QRegularExpression::CaseInsensitiveOption);
        const QString host = QString::fromUtf8(hostAndPort).remove(port);
        return !m_onlyName || host.isEmpty() || host.contains(nobodysName) ||
               host.compare(*m_onlyName, Qt::CaseInsensitive) == 0;
    }

    MHD_Result respond(MHD_Connection* connection, unsigned status, Page page) const
    {
        MHD_Response* response = m_library.makeResponse(page.body.size(), page.body.data(), MHD_RESPMEM_MUST_COPY);
        if (response == nullptr)
            return MHD_NO;
        m_library.addHeader(response, MHD_HTTP_HEADER_CONTENT_TYPE, page.contentType);
        m_library.addHeader(response, MHD_HTTP_HEADER_ALLOW, "GET, HEAD");
        const MHD_Result result = m_library.queueResponse(connection, status, response);
        m_library.dropResponse(response);
        return result;
    }

    MicroHttpd m_library;
    Pages m_pages;
    std::optional<QString> m_onlyName; ///< On loopback.
    MHD_Daemon* m_daemon = nullptr;
    std::deque<MHD_Connection*> m_connections; ///< The oldest first.
    bool m_hasClosedOne = false;
    QSocketNotifier m_events{QSocketNotifier::Read};
    QTimer m_timer;
};

HttpServer::HttpServer(const ListenAddress& address, Pages pages)
    : m_address(address)
    , m_daemon(std::make_unique<Daemon>(address, std::move(pages)))
{
    if (m_address.port == 0)
        m_address.port = m_daemon->port();
}

HttpServer::~HttpServer() = default;

} // namespace countertop
