#pragma once

#include <QStringList>

namespace countertop {

/// A program that reaches another machine's shell, and how to use it.
class Transport {
public:
    enum class Type : std::uint8_t { Ssh, Adb, Hdc };

    /// One program to run, without a shell on this side.
    struct Step {
        QStringList words;
        QString inputFile;
    };

    /// `target` is ssh's [user@]host, or a device's serial number, which may be left out if there is only one device.
    Transport(Type type, const QString& target);

    /// Empty if the target will do.
    QString objection() const;

    /// What to do after its program has ended with that status. Empty if the status does not tell.
    QString remedyFor(int status) const;

    /// For --connect. An agent that we did not copy is looked for on the target's PATH, where there is one to speak of.
    QString command(bool usesCopiedAgent) const;
    /// For --connect, to run a tool that the target has already.
    QString toolCommand(const QString& tool) const;
    /// Prints the target's system and processor.
    Step probe() const;
    std::vector<Step> copy(const QString& agentFile) const;

private:
    QStringList program() const;
    QStringList inShell(const QString& script) const;

    Type m_type;
    QString m_target;
};

} // namespace countertop
