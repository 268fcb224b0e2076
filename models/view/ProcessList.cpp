#include "models/view/ProcessList.h"

#include <QDir>

namespace countertop {

std::vector<RunningProcess> runningProcesses()
{
    const QDir proc("/proc");
    const auto firstLine = [&](const QString& name) {
        QFile file(proc.filePath(name));
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readLine(256)).trimmed() : QString();
    };
    std::vector<RunningProcess> processes;
    for (const QString& entry : proc.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (const int id = entry.toInt(); id > 0 && !firstLine(entry + "/cmdline").isEmpty())
            processes.push_back({ProcessId{id}, firstLine(entry + "/comm")});
    }
    std::ranges::sort(processes, {}, [](const RunningProcess& one) { return std::pair(one.name.toLower(), one.id); });
    return processes;
}

} // namespace countertop
