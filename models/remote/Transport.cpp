#include "models/remote/Transport.h"

#include "models/remote/Shell.h"

#include <QCoreApplication>

namespace countertop {
namespace {

constexpr auto sshAgentFolder = ".cache/countertop";
constexpr auto sshAgent = ".cache/countertop/countertop-agent";
constexpr auto deviceAgent = "/data/local/tmp/countertop-agent";

} // namespace

Transport::Transport(Type type, const QString& target)
    : m_type(type)
    , m_target(target.trimmed())
{
}

QString Transport::objection() const
{
    if (m_type == Type::Ssh && m_target.isEmpty())
        return QCoreApplication::translate("Transport", "Name the machine, such as pi@board.");
    if (m_target.startsWith('-') || m_target.contains(' ')) {
        return QCoreApplication::translate(
            "Transport", "That is not a name. Put options into ~/.ssh/config, or choose Command and write them there.");
    }
    return {};
}

QString Transport::remedyFor(int status) const
{
    constexpr int sshItselfFailed = 255;
    if (m_type != Type::Ssh || status != sshItselfFailed)
        return {};
    return QCoreApplication::translate("Transport", "Log in once with \"ssh %1\" in a terminal, and try again. If that "
                                                    "asks for a password, run \"ssh-copy-id %1\" too.")
        .arg(m_target);
}

QString Transport::command(bool usesCopiedAgent) const
{
    if (m_type == Type::Ssh)
        return shellCommand(inShell(usesCopiedAgent ? sshAgent : "countertop-agent"));
    // hdc passes on no input unless that is a terminal, so the agent has to stream unasked.
    return shellCommand(inShell(deviceAgent) + (m_type == Type::Hdc ? QStringList{"-o", "-"} : QStringList()));
}

QString Transport::toolCommand(const QString& tool) const
{
    return shellCommand(inShell(tool));
}

Transport::Step Transport::probe() const
{
    return {inShell("uname -sm"), {}};
}

std::vector<Transport::Step> Transport::copy(const QString& agentFile) const
{
    // Under another name first: an agent that is running cannot be overwritten, and half of one must not be started.
    const QString agent = m_type == Type::Ssh ? sshAgent : deviceAgent;
    const QString putInPlace = QString("chmod 755 %1.new && mv -f %1.new %1 && %1 --version").arg(agent);
    if (m_type == Type::Ssh)
        return {
            {inShell(QString("mkdir -p %1 && cat > %2.new && %3").arg(sshAgentFolder, agent, putInPlace)), agentFile}};
    const QStringList send = m_type == Type::Adb ? QStringList{"push"} : QStringList{"file", "send"};
    return {{program() + send + QStringList{agentFile, agent + ".new"}, {}}, {inShell(putInPlace), {}}};
}

QStringList Transport::program() const
{
    if (m_type == Type::Ssh) {
        const QStringList noPrompts = promptsAreHidden() ? QStringList{"-o", "BatchMode=yes"} : QStringList();
        return QStringList{"ssh", "-T", "-o", "ConnectTimeout=10"} << noPrompts << m_target;
    }
    const QStringList choice{m_type == Type::Adb ? "-s" : "-t", m_target};
    return QStringList(m_type == Type::Adb ? "adb" : "hdc") + (m_target.isEmpty() ? QStringList() : choice);
}

QStringList Transport::inShell(const QString& script) const
{
    // adb gives a command no terminal where the device can do without, and refuses -T where it cannot.
    return program() + (m_type == Type::Ssh ? QStringList{script} : QStringList{"shell", script});
}

} // namespace countertop
