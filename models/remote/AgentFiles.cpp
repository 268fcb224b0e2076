#include "models/remote/AgentFiles.h"

#include "models/base/Error.h"
#include "models/base/System.h"
#include "models/remote/Shell.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QStandardPaths>

namespace countertop {

QString nativeAgent()
{
    const QString folder = QCoreApplication::applicationDirPath();
    return QFileInfo(QStandardPaths::findExecutable("countertop-agent", {folder, folder + "/../bin"}))
        .canonicalFilePath();
}

QString agentArchitecture(const QString& machine)
{
    if (machine == "x86_64" || machine == "amd64")
        return "x86_64";
    if (QStringList{"i386", "i486", "i586", "i686"}.contains(machine))
        return "i686";
    if (machine == "aarch64" || machine == "arm64")
        return "aarch64";
    // A 64-bit kernel says armv8l to a 32-bit shell.
    return machine.startsWith("armv7") || machine.startsWith("armv8") ? "armv7" : "";
}

QString staticAgent(const QString& architecture)
{
    for (const QString& folder :
         {QCoreApplication::applicationDirPath() + "/../agents", sharedPath("countertop/agents")}) {
        const QFileInfo file(folder + "/countertop-agent-" + architecture);
        if (file.isFile())
            return file.canonicalFilePath();
    }
    return {};
}

QString unlockCommand()
{
    const QString agent = nativeAgent();
    if (agent.isEmpty()) {
        throw Error(QCoreApplication::translate(
            "Unlock", "Cannot unlock: countertop-agent is not beside this program; install Countertop again."));
    }
    if (QStandardPaths::findExecutable("pkexec").isEmpty())
        throw Error(
            QCoreApplication::translate("Unlock", "Cannot unlock: pkexec is missing; install the package pkexec."));
    // Without the option it would ask on a terminal that nobody is looking at.
    return soleShellCommand({"pkexec", "--disable-internal-agent", agent});
}

} // namespace countertop
