#pragma once

#include "tests/support/FakeRoot.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTest>

#include <netinet/in.h>
#include <unistd.h>

namespace countertop::test {

/// A real sshd on loopback that lets this user in with a key of its own, and gives them an empty home. While it lives,
/// the `ssh` on the PATH knows it as "board".
class SshServer {
public:
    static constexpr auto program = "/usr/sbin/sshd";

    SshServer()
        : m_path(qgetenv("PATH"))
    {
        const QString folder = m_folder.folder();
        const QByteArray port = QByteArray::number(freePort());
        for (const char* key : {"/host", "/user"})
            QProcess::execute("ssh-keygen", {"-q", "-t", "ed25519", "-N", "", "-f", folder + key});
        // Without it, sshd refuses to run as root.
        QDir().mkpath("/run/sshd");
        m_folder.write("home/.keep", "");
        const QByteArray here = folder.toUtf8();
        m_folder.write("sshd_config",
                       "ListenAddress 127.0.0.1:" + port + "\nHostKey " + here + "/host\nAuthorizedKeysFile " + here +
                           "/user.pub\nPidFile none\nStrictModes no\nPasswordAuthentication no\n" +
                           "KbdInteractiveAuthentication no\nUsePAM " + (::geteuid() == 0 ? "yes" : "no") +
                           "\nForceCommand cd " + here + "/home && exec sh -c \"$SSH_ORIGINAL_COMMAND\"\n");
        m_folder.write("known_hosts", "[127.0.0.1]:" + port + ' ' + m_folder.read("host.pub"));
        m_folder.write("ssh_config", "Host board\nHostName 127.0.0.1\nPort " + port + "\nIdentityFile " + here +
                                         "/user\nIdentitiesOnly yes\nBatchMode yes\nUserKnownHostsFile " + here +
                                         "/known_hosts\n");
        m_folder.write("bin/ssh", "#!/bin/sh\nexec /usr/bin/ssh -F " + here + "/ssh_config \"$@\"\n");
        QFile::setPermissions(folder + "/bin/ssh", QFile::ReadOwner | QFile::ExeOwner);
        qputenv("PATH", here + "/bin:" + m_path);
        m_server.start(program, {"-D", "-e", "-f", folder + "/sshd_config"});
    }

    SshServer(const SshServer&) = delete;
    SshServer& operator=(const SshServer&) = delete;

    ~SshServer()
    {
        qputenv("PATH", m_path);
        m_server.terminate();
        m_server.waitForFinished();
    }

    /// sshd hands a terminal to the group tty, which takes root where devpts has not done so already.
    static bool offersTerminals()
    {
        QFile mounts("/proc/mounts");
        return ::geteuid() == 0 || (mounts.open(QFile::ReadOnly) &&
                                    QString(mounts.readAll()).contains(QRegularExpression("devpts .*gid=")));
    }

    bool waitUntilListening()
    {
        while (!m_log.contains("listening") && m_server.state() != QProcess::NotRunning) {
            QTest::qWait(10);
            m_log += m_server.readAllStandardError();
        }
        return m_log.contains("listening");
    }

    const QByteArray& log() const { return m_log; }
    QString home() const { return m_folder.folder() + "/home"; }

private:
    static int freePort()
    {
        const int probe = ::socket(AF_INET, SOCK_STREAM, 0);
        sockaddr_in address{.sin_family = AF_INET, .sin_port = 0, .sin_addr = {htonl(INADDR_LOOPBACK)}, .sin_zero = {}};
        socklen_t size = sizeof address;
        auto* generic = reinterpret_cast<sockaddr*>(&address);
        const bool isBound = ::bind(probe, generic, size) == 0 && ::getsockname(probe, generic, &size) == 0;
        ::close(probe);
        return isBound ? ntohs(address.sin_port) : 0;
    }

    FakeRoot m_folder;
    QByteArray m_path;
    QProcess m_server;
    QByteArray m_log;
};

} // namespace countertop::test
