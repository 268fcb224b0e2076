#include "models/text/Wording.h"

#include "models/text/Quantity.h"

#include <QCoreApplication>

namespace countertop {

QString worded(const Phrase& phrase)
{
    const QString pattern = QCoreApplication::translate("countertop::Phrase", phrase.pattern.c_str());
    return QString::fromStdString(fillPattern(pattern.toStdString(), phrase.facts));
}

QString describe(const Machine& machine)
{
    QStringList parts;
    if (machine.simulated)
        parts << QCoreApplication::translate("Machine", "Simulated machine");
    else
        parts << QString::fromStdString(machine.hostName) << QString::fromStdString(machine.model);
    parts << QString::fromStdString(machine.cpu);
    if (machine.cpuCount == 1)
        parts << QCoreApplication::translate("Machine", "1 CPU");
    else if (machine.cpuCount)
        parts << QCoreApplication::translate("Machine", "%1 CPUs").arg(*machine.cpuCount);
    if (machine.memoryBytes)
        parts << formatBytes(*machine.memoryBytes);
    if (machine.gpus.size() == 1)
        parts << QString::fromStdString(machine.gpus.front().name);
    else if (!machine.gpus.empty())
        parts << QCoreApplication::translate("Machine", "%1 GPUs").arg(machine.gpus.size());
    parts << QString::fromStdString(machine.system);
    parts.removeAll(QString());
    return parts.isEmpty() ? QCoreApplication::translate("Machine", "Unknown machine") : parts.join(" · ");
}

} // namespace countertop
