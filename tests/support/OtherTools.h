#pragma once

#include "tests/support/Paths.h"

#include <QProcess>
#include <QStandardPaths>

namespace countertop::test {

/// Another project's program, where scripts/test puts it or on the PATH; empty if it is missing.
inline QString toolPath(const QString& name)
{
    const QString fetched = QStandardPaths::findExecutable(name, {sourcePath("build/tools")});
    return fetched.isEmpty() ? QStandardPaths::findExecutable(name) : fetched;
}

/// All that it prints, and its status too unless that is zero.
inline QString runTool(const QString& name, const QStringList& arguments, const QByteArray& input = {})
{
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(toolPath(name), arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool isGood = process.waitForFinished(120'000) && process.exitCode() == 0;
    return QString::fromUtf8(process.readAll()) + (isGood ? QString() : QString("status %1").arg(process.exitCode()));
}

} // namespace countertop::test

#define NEED_EMULATORS()                                                                                               \
    if (qEnvironmentVariableIsEmpty("COUNTERTOP_TEST_EMULATORS"))                                                      \
    QSKIP("It runs only with scripts/test --all.")

#define NEED_TOOL(name)                                                                                                \
    if (countertop::test::toolPath(name).isEmpty())                                                                    \
    QSKIP("There is no " name "; scripts/test gets it.")
