#pragma once

#include "models/remote/Shell.h"
#include "models/remote/Transport.h"

#include <deque>

namespace countertop {

/// Asks a target what it is, and copies the right agent there. Destroying it cancels that.
class AgentCopier : public QObject {
    Q_OBJECT

public:
    /// Gives the file for an architecture such as "aarch64"; empty if there is none.
    using FindAgent = std::function<QString(const QString& architecture)>;

    AgentCopier(Transport transport, FindAgent findAgent);
    ~AgentCopier() override;

    void start();

signals:
    void progressed(const QString& text);
    /// With no error, the agent has been seen to run there.
    void finished(const QString& error);

private:
    void run(const Transport::Step& step);
    void endStep();
    void chooseAgent(const QString& answer);
    void fail(const QString& output);

    Transport m_transport;
    FindAgent m_findAgent;
    Subprocess m_process;
    bool m_hasProbed = false;
    std::deque<Transport::Step> m_steps;
};

} // namespace countertop
