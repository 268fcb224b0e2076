#pragma once

#include "acquisition/sampling/Sampler.h"

#include <QObject>
#include <QThread>

namespace countertop {

/// Keeps another machine on a sampler's timeline, by running a command on a thread of its own. The sampler must outlive
/// it.
class Link : public QObject {
    Q_OBJECT

public:
    struct Plan {
        QString command;
        Joining joining = Joining::AsItself;
        bool reconnects = false;
        bool isHeld = false; ///< A plain stream's samples wait for release().
        QString meterName;   ///< Only for a meter that our own helper reads, whose last words are then the whole cause.
        QString retryCommand; ///< Takes the command's place once the link has been lost.
    };

    enum class State : std::uint8_t { Connecting, Connected, Reconnecting, Ended, Failed };

    Link(Sampler& sampler, Plan plan);
    /// Waits until the command has ended.
    ~Link() override;

    void release() { m_remote->setHeld(false); }
    /// Before release(). Otherwise a tool that only runs for so long is started again.
    void runToolOnce() { m_repeatsTool = false; }
    /// Ends the command; the state becomes Ended.
    void close() { m_remote->dismiss(); }

    const Plan& plan() const { return m_plan; }
    State state() const { return m_state; }
    bool isOver() const { return m_state == State::Ended || m_state == State::Failed; }
    bool wasClosed() const { return m_remote->isDismissed(); }
    bool hasDeliveredSinceStart() const { return m_remote->hasDelivered(m_remote->start() + 1ns); }
    bool hasMissedAnEnd() const { return m_remote->hasMissedAnEnd(); }
    bool hasEverConnected() const { return m_hasEverConnected; }
    /// Whether the machine was reached, and the tool on it would not run.
    bool wasDeclined() const { return m_wasDeclined; }
    /// The machine's name once it is known, and the command until then.
    QString name() const;
    /// Why it failed or is reconnecting, or what it printed as an error before it ended.
    const QString& cause() const { return m_cause; }
    int exitStatus() const { return m_exitStatus; }

signals:
    void stateChanged();
    void warned(const QString& text);

private:
    void keepConnected();
    /// From the link's thread.
    void post(State state, const QString& detail, int exitStatus = 0);

    Sampler& m_sampler;
    const Plan m_plan;
    const std::shared_ptr<RemoteMachine> m_remote;
    State m_state = State::Connecting;
    bool m_hasEverConnected = false;
    std::atomic<bool> m_repeatsTool = true;
    std::atomic<bool> m_wasDeclined = false;
    QString m_machineName;
    QString m_cause;
    int m_exitStatus = 0;
    std::unique_ptr<QThread> m_thread;
};

} // namespace countertop
