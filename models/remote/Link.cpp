#include "models/remote/Link.h"

#include "models/base/Secrets.h"
#include "models/remote/Connection.h"

#include <spdlog/spdlog.h>

#include <utility>

namespace countertop {
namespace {

constexpr Duration firstReconnectPause = 1s;
constexpr Duration longestReconnectPause = 10s;
constexpr qsizetype longestShownCommand = 60;

void settleCause(Connection::Outcome& outcome, const Link::Plan& plan)
{
    if (!plan.meterName.isEmpty() && !outcome.lastWords.isEmpty())
        outcome.cause = outcome.lastWords;
    if (outcome.type != Connection::Outcome::Type::Ended)
        spdlog::warn("A link ended: {}", outcome.cause.toStdString());
}

} // namespace

Link::Link(Sampler& sampler, Plan plan)
    : m_sampler(sampler)
    , m_plan(std::move(plan))
    , m_remote(std::make_shared<RemoteMachine>(m_plan.joining))
    , m_thread(QThread::create([this] { keepConnected(); }))
{
    m_remote->setHeld(m_plan.isHeld);
    m_thread->setObjectName("link");
    m_thread->start();
}

Link::~Link()
{
    close();
    m_thread->wait();
}

QString Link::name() const
{
    if (!m_plan.meterName.isEmpty())
        return m_plan.meterName;
    if (!m_machineName.isEmpty())
        return m_machineName;
    const QString command = withoutSecrets(m_plan.command).simplified();
    return '\'' + (command.size() > longestShownCommand ? command.left(longestShownCommand - 1) + "…" : command) + '\'';
}

void Link::keepConnected()
{
    using Outcome = Connection::Outcome;
    bool hasConnected = false;
    std::string machine;
    bool isLost = false;
    const Connection::Listener listener{
        [&](const QString& name) {
            hasConnected = true;
            // A marker stays in a session that is shared, and an address should not.
            const QString shown = m_plan.meterName.isEmpty() ? name : "the meter";
            machine = shown.isEmpty() ? "a stream" : shown.toStdString();
            if (std::exchange(isLost, false))
                m_sampler.mark({BootClock::now(), "Reconnected to " + machine});
            post(State::Connected, name);
        },
        [this](const QString& text) { QMetaObject::invokeMethod(this, [this, text] { emit warned(text); }); }};

    Outcome outcome;
    QString command = m_plan.command;
    const QString retryCommand = m_plan.retryCommand.isEmpty() ? command : m_plan.retryCommand;
    for (Duration pause = firstReconnectPause;; pause = std::min(2 * pause, longestReconnectPause)) {
        const Timestamp began = BootClock::now();
        outcome = Connection(m_sampler, m_remote, listener).run(std::exchange(command, retryCommand), [this] {
            return m_repeatsTool.load();
        });
        settleCause(outcome, m_plan);
        if (outcome.type == Outcome::Type::Lost && hasConnected && !std::exchange(isLost, true))
            m_sampler.mark({BootClock::now(), "Lost " + machine});
        if (outcome.type != Outcome::Type::Lost || !m_plan.reconnects || !hasConnected)
            break;
        post(State::Reconnecting, outcome.cause);
        pause = BootClock::now() - began > longestReconnectPause ? firstReconnectPause : pause;
        if (!m_remote->pause(pause)) {
            outcome = {};
            break;
        }
    }
    m_wasDeclined = outcome.type == Outcome::Type::Declined;
    // Only where a user can connect again is its name given up, for that machine to get it back.
    if (m_plan.reconnects || m_plan.joining == Joining::AsPartOfLocal)
        m_sampler.retire(m_remote);
    post(outcome.type == Outcome::Type::Ended ? State::Ended : State::Failed, outcome.cause, outcome.exitStatus);
}

void Link::post(State state, const QString& detail, int exitStatus)
{
    QMetaObject::invokeMethod(this, [this, state, detail, exitStatus] {
        m_state = state;
        m_exitStatus = exitStatus;
        m_hasEverConnected = m_hasEverConnected || state == State::Connected;
        (state == State::Connected ? m_machineName : m_cause) = detail;
        emit stateChanged();
    });
}

} // namespace countertop
