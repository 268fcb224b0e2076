#include "app/runs/ChildCommand.h"

#include "models/base/Error.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>

namespace countertop {

void checkProgram(const QString& program)
{
    const QString path = program.contains('/') ? QFileInfo(program).absoluteFilePath() : program;
    QFile executable(program.isEmpty() ? QString() : QStandardPaths::findExecutable(path));
    if (executable.fileName().isEmpty())
        throw Error(QCoreApplication::translate("ChildCommand",
                                                "Cannot run '%1': there is no such program; check its name and PATH.")
                        .arg(program));
    if (executable.open(QIODevice::ReadOnly) && executable.read(2) == "#!") {
        const QString interpreter = QString::fromUtf8(executable.readLine(256)).simplified().section(' ', 0, 0);
        if (!interpreter.isEmpty() && !QFileInfo::exists(interpreter))
            throw Error(QCoreApplication::translate(
                            "ChildCommand", "Cannot run '%1': its interpreter %2 is missing; check its first line.")
                            .arg(program, interpreter));
    }
}

void checkStart(const QProcess& command)
{
    if (command.error() == QProcess::FailedToStart)
        throw Error(QCoreApplication::translate("ChildCommand", "Cannot run %1: %2; check that it is a program.")
                        .arg(command.program(), command.errorString()));
}

int shellStatusOf(const QProcess& command)
{
    constexpr int signalled = 128;
    return command.exitCode() + (command.exitStatus() == QProcess::CrashExit ? signalled : 0);
}

} // namespace countertop
