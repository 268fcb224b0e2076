#pragma once

#include <QObject>

#include <chrono>
#include <functional>

// One message and its answer between programs of one user. A server has a file, by which others find it.

namespace countertop {

/// Answers from the event loop, for as long as it lives.
class LocalServer : public QObject {
public:
    using Answer = std::function<QByteArray(const QByteArray&)>;

    LocalServer(QString path, Answer answer);
    LocalServer(const LocalServer&) = delete;
    LocalServer& operator=(const LocalServer&) = delete;
    ~LocalServer() override;

    bool isListening() const { return m_isListening; }

private:
    QString m_path;
    Answer m_answer;
    bool m_isListening = false;
};

/// An answer for each server that is there, empty if it did not come in time. Sockets that killed processes have left
/// behind are removed.
QByteArrayList askLocalServers(const QStringList& paths, const QByteArray& message, std::chrono::milliseconds timeout);

} // namespace countertop
