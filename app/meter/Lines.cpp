#include "app/meter/Lines.h"

#include "models/base/Error.h"

#include <QNetworkProxy>

namespace countertop {

namespace {

constexpr qsizetype longestMeterLine = 4000;
constexpr Duration answerTimeout = 3s;

} // namespace

int wholeMilliseconds(Duration length)
{
    return static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(std::max(length, 0ns)).count());
}

Lines::Lines(Receiver receive)
    : m_receive(std::move(receive))
{
}

std::optional<QByteArray> Lines::next(Duration timeout)
{
    for (const Timestamp end = BootClock::now() + timeout;; m_waiting += m_receive(end - BootClock::now())) {
        const qsizetype found = m_waiting.left(longestMeterLine).indexOf('\n');
        if (found >= 0 || m_waiting.size() >= longestMeterLine) {
            const QByteArray line = m_waiting.left(found >= 0 ? found + 1 : longestMeterLine);
            m_waiting.remove(0, line.size());
            return line.trimmed();
        }
        if (BootClock::now() >= end)
            return std::nullopt;
    }
}

LineServer::LineServer(const QUrl& place, int usualPort)
    : m_lines([this](Duration timeout) {
        if (!m_socket.waitForReadyRead(wholeMilliseconds(timeout)) && m_socket.state() != QTcpSocket::ConnectedState)
            throw Error("It has closed the connection; check that it is on, and that no other program holds it.");
        return m_socket.readAll();
    })
{
    m_socket.setProxy(QNetworkProxy::NoProxy);
    m_socket.setReadBufferSize(longestMeterLine);
    m_socket.connectToHost(place.host(), static_cast<quint16>(place.port(usualPort)));
    if (!m_socket.waitForConnected(wholeMilliseconds(answerTimeout)))
        throw Error(
            QString("It does not answer (%1); check its address and that it is on.").arg(m_socket.errorString()));
    m_socket.setSocketOption(QTcpSocket::LowDelayOption, 1);
}

void LineServer::tell(const QByteArray& line)
{
    m_socket.write(line + '\n');
    m_socket.flush();
}

QByteArray LineServer::ask(const QByteArray& line)
{
    tell(line);
    if (const std::optional<QByteArray> answer = m_lines.next(answerTimeout))
        return *answer;
    throw Error(QString("It does not answer “%1”; check that it is this kind of meter.").arg(line));
}

} // namespace countertop
