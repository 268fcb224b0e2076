#pragma once

#include "tests/support/Paths.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace countertop::test {

struct Outcome {
    int status = -1;
    QString output;
    QString messages;

    QJsonObject json() const { return QJsonDocument::fromJson(output.toUtf8()).object(); }

    /// The entry with this id in one of the JSON's lists.
    QJsonObject entry(const QString& id, const QString& list = "counters") const
    {
        for (const auto& one : json().value(list).toArray()) {
            if (one.toObject().value("id") == id)
                return one.toObject();
        }
        return {};
    }
};

inline Outcome finish(QProcess& process)
{
    constexpr int timeout = 120'000;
    process.waitForFinished(timeout);
    const bool hasExited = process.state() == QProcess::NotRunning && process.exitStatus() == QProcess::NormalExit;
    return {hasExited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

/// Runs the program as it was built.
inline Outcome run(const QStringList& arguments)
{
    QProcess process;
    process.start(countertopProgram(), arguments);
    return finish(process);
}

// Commands for --connect.

inline QString agentCommand()
{
    return QString("'%1'").arg(agentProgram());
}

inline QString catOf(const QString& path)
{
    return "cat '" + path + '\'';
}

} // namespace countertop::test
