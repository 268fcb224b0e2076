#include "models/remote/AgentCopier.h"

#include "models/remote/AgentFiles.h"

#include <QRegularExpression>

namespace countertop {

AgentCopier::AgentCopier(Transport transport, FindAgent findAgent)
    : m_transport(std::move(transport))
    , m_findAgent(std::move(findAgent))
{
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    connect(&m_process, &QProcess::finished, this, &AgentCopier::endStep, Qt::QueuedConnection);
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            emit finished(
                tr("%1 cannot be started; install it, or put its folder on the PATH.").arg(m_process.program()));
    });
}

AgentCopier::~AgentCopier()
{
    m_process.disconnect(this);
    m_process.endWithDescendants();
}

void AgentCopier::start()
{
    emit progressed(tr("Asking the machine what it is…"));
    run(m_transport.probe());
}

void AgentCopier::run(const Transport::Step& step)
{
    m_process.setStandardInputFile(step.inputFile.isEmpty() ? QProcess::nullDevice() : step.inputFile);
    m_process.setWords(step.words);
    m_process.start();
}

void AgentCopier::endStep()
{
    // The output decides along with the status, since hdc's is 0 whatever happens.
    const QString output = QString::fromUtf8(m_process.readAll());
    const bool hasFailed =
        m_process.exitStatus() != QProcess::NormalExit || m_process.exitCode() != 0 || output.contains("[Fail]");
    if (hasFailed || (m_hasProbed && m_steps.empty() && !output.contains("Countertop agent"))) {
        fail(output);
    } else if (!std::exchange(m_hasProbed, true)) {
        chooseAgent(output);
    } else if (m_steps.empty()) {
        emit finished({});
    } else {
        run(m_steps.front());
        m_steps.pop_front();
    }
}

void AgentCopier::chooseAgent(const QString& answer)
{
    // A login banner may come first.
    static const QRegularExpression system(R"(^(Linux|HarmonyOS) (\w+)\s*$)", QRegularExpression::MultilineOption);
    const QString machine = system.match(answer).captured(2);
    const QString architecture = agentArchitecture(machine);
    if (architecture.isEmpty()) {
        emit finished(tr("There is no agent to copy to a machine that calls itself \"%1\". Put one there yourself, and "
                         "choose Command.")
                          .arg(machine.isEmpty() ? answer.simplified().right(200) : machine));
        return;
    }
    const QString file = m_findAgent(architecture);
    if (file.isEmpty()) {
        emit finished(tr("The agent for %1 has not been built; run \"scripts/build-agents %1\" in Countertop's source "
                         "folder.")
                          .arg(architecture));
        return;
    }
    emit progressed(tr("Copying the agent for %1…").arg(architecture));
    const std::vector<Transport::Step> steps = m_transport.copy(file);
    m_steps.assign(steps.begin() + 1, steps.end());
    run(steps.front());
}

void AgentCopier::fail(const QString& output)
{
    const QString words = output.simplified().right(400);
    const QString cause = words.isEmpty()
                              ? tr("%1 ended with status %2.").arg(m_process.program()).arg(m_process.exitCode())
                              : tr("%1 failed: %2").arg(m_process.program(), words);
    const QString remedy = m_transport.remedyFor(m_process.exitCode());
    emit finished(remedy.isEmpty() ? cause : cause + '\n' + remedy);
}

} // namespace countertop
