#pragma once

#include "models/remote/LocalSocket.h"
#include "models/session/SessionEdit.h"

#include <QCoreApplication>

namespace countertop {

struct MarkRequest {
    enum class Action : std::uint8_t { Mark, Begin, End };

    Action action = Action::Mark;
    QString text; ///< Empty ends whichever range was begun last.
    Timestamp time;
};

/// What became of a request, from the worst to the best.
enum class MarkOutcome : std::uint8_t { NoRecording, NoAnswer, NotBegun, InLiveViewOnly, Recorded };

/// Takes the markers that this user's other processes send, through a socket that no other user can reach.
class MarkInbox {
    Q_DECLARE_TR_FUNCTIONS(countertop::MarkInbox)

public:
    using Deliver = std::function<MarkOutcome(const SessionEdit&)>;

    explicit MarkInbox(Deliver deliver);

    /// Why nothing can reach it; empty if all is well.
    QString problem() const;

    /// To every inbox of this user. Returns the best of their outcomes.
    static MarkOutcome send(const MarkRequest& request);

private:
    QByteArray answer(const QByteArray& message);
    MarkOutcome take(const MarkRequest& request);

    Deliver m_deliver;
    std::vector<Marker> m_begun; ///< Each is a plain marker until its end comes, so a crash loses only the end.
    LocalServer m_server;
};

} // namespace countertop
