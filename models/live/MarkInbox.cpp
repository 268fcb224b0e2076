#include "models/live/MarkInbox.h"

#include "models/base/System.h"

#include <QDir>
#include <QJsonDocument>
#include <QRandomGenerator>

namespace countertop {
namespace {

constexpr auto inboxTimeout = 10s;

// A request is JSON, and its answer the outcome's digit.

QByteArray encodedMarkRequest(const MarkRequest& request)
{
    const QJsonObject json{{"action", static_cast<int>(request.action)},
                           {"text", request.text},
                           {"t", qint64{request.time.time_since_epoch().count()}}};
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

std::optional<MarkRequest> decodedMarkRequest(const QByteArray& message)
{
    const QJsonObject json = QJsonDocument::fromJson(message).object();
    const int action = json["action"].toInt(-1);
    const Timestamp time(Duration(json["t"].toInteger(-1)));
    if (action < 0 || action > static_cast<int>(MarkRequest::Action::End) || time < Timestamp())
        return std::nullopt;
    return MarkRequest{static_cast<MarkRequest::Action>(action), json["text"].toString(),
                       std::min(time, BootClock::now())};
}

QString freshInboxPath()
{
    const QString folder = runtimeFolder();
    if (folder.isEmpty() || !QDir().mkpath(folder))
        return {};
    return folder + "/marks-" + QString::number(QRandomGenerator::global()->generate64(), 36);
}

} // namespace

MarkInbox::MarkInbox(Deliver deliver)
    : m_deliver(std::move(deliver))
    , m_server(freshInboxPath(), [this](const QByteArray& message) { return answer(message); })
{
}

QString MarkInbox::problem() const
{
    if (m_server.isListening())
        return {};
    return tr("'countertop mark' cannot reach this recording; set XDG_RUNTIME_DIR to a folder of your own that has a "
              "short path.");
}

MarkOutcome MarkInbox::send(const MarkRequest& request)
{
    const QString place = runtimeFolder();
    if (place.isEmpty())
        return MarkOutcome::NoRecording;
    QStringList inboxes;
    for (const QFileInfo& file : QDir(place).entryInfoList({"marks-*"}, QDir::System | QDir::Files))
        inboxes << file.absoluteFilePath();
    MarkOutcome best = MarkOutcome::NoRecording;
    for (const QByteArray& digit : askLocalServers(inboxes, encodedMarkRequest(request), inboxTimeout)) {
        const int outcome = std::clamp(digit.toInt(), 0, static_cast<int>(MarkOutcome::Recorded));
        best = std::max(best, digit.isEmpty() ? MarkOutcome::NoAnswer : static_cast<MarkOutcome>(outcome));
    }
    return best;
}

QByteArray MarkInbox::answer(const QByteArray& message)
{
    const std::optional<MarkRequest> request = decodedMarkRequest(message);
    return QByteArray::number(static_cast<int>(request ? take(*request) : MarkOutcome::NoAnswer));
}

MarkOutcome MarkInbox::take(const MarkRequest& request)
{
    const Marker marker{request.time, request.text.toStdString()};
    if (request.action == MarkRequest::Action::Begin)
        m_begun.push_back(marker);
    if (request.action != MarkRequest::Action::End)
        return m_deliver({.added = {marker}});

    const auto latest = std::ranges::find_if(m_begun.rbegin(), m_begun.rend(), [&](const Marker& one) {
        return marker.text.empty() || one.text == marker.text;
    });
    if (latest == m_begun.rend())
        return MarkOutcome::NotBegun;
    const Marker begun = std::move(*latest);
    m_begun.erase(std::next(latest).base());
    return m_deliver(
        {.removed = {begun}, .added = {{begun.time, begun.text, std::max(marker.time - begun.time, 1ns)}}});
}

} // namespace countertop
