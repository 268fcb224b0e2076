#pragma once

#include <QCoreApplication>

#include <memory>

namespace countertop {

struct ListenAddress {
    Q_DECLARE_TR_FUNCTIONS(countertop::ListenAddress)

public:
    QString host = "127.0.0.1";
    std::uint16_t port = 9747; ///< Zero is any free one.

    /// "HOST:PORT", "[::1]:PORT", or a port alone, which stays on loopback. Throws UsageError.
    static ListenAddress parse(const QString& text);
    QString text() const;
};

/// Answers GET and HEAD from its thread's event loop, which no client can hold up. Its memory is bounded: a quiet
/// connection is closed, and so is the oldest when there are too many.
class HttpServer {
    Q_DECLARE_TR_FUNCTIONS(countertop::HttpServer)

public:
    struct Page {
        const char* contentType;
        std::string body;
    };
    /// Nothing for a path that it does not know.
    using Pages = std::function<std::optional<Page>(std::string_view path)>;

    static constexpr std::size_t mostConnections = 64;

    /// Throws Error.
    HttpServer(const ListenAddress& address, Pages pages);
    HttpServer(const HttpServer&) = delete;
    HttpServer& operator=(const HttpServer&) = delete;
    ~HttpServer();

    /// With the port that it got.
    const ListenAddress& address() const { return m_address; }

private:
    class Daemon;

    ListenAddress m_address;
    std::unique_ptr<Daemon> m_daemon;
};

} // namespace countertop
