#include "models/compare/Differences.h"

#include "models/base/TimeText.h"
#include "models/base/Wording.h"

#include <QCoreApplication>

namespace countertop {
namespace {

struct MachineTraits {
    Q_DECLARE_TR_FUNCTIONS(countertop::MachineTraits)

public:
    static QString supplyOf(const Conditions& conditions)
    {
        if (!conditions.isOnMains)
            return {};
        return *conditions.isOnMains ? tr("on mains") : tr("on battery");
    }

    static QStringList hardwareOf(const Machine& machine)
    {
        QStringList gpus;
        for (const GpuModel& gpu : machine.gpus)
            gpus << QString::fromStdString(gpu.name);
        return {machine.simulated ? tr("a simulated one") : QString::fromStdString(machine.hostName),
                QString::fromStdString(machine.model), QString::fromStdString(machine.cpu),
                machine.cpuCount ? tr("CPUs: %1").arg(*machine.cpuCount) : QString(), gpus.join(" + ")};
    }

    static QStringList differences(const Machine& a, const Machine& b)
    {
        const auto differ = [](const QString& one, const QString& other) {
            return !one.isEmpty() && !other.isEmpty() && one != other;
        };
        QStringList lines;
        const auto note = [&](const QString& sentence, const QString& one, const QString& other) {
            if (differ(one, other))
                lines << sentence.arg(one, other);
        };

        const QStringList hardwareA = hardwareOf(a);
        const QStringList hardwareB = hardwareOf(b);
        QStringList onlyA;
        QStringList onlyB;
        for (qsizetype i = 0; i < hardwareA.size(); ++i) {
            if (differ(hardwareA[i], hardwareB[i])) {
                onlyA << hardwareA[i];
                onlyB << hardwareB[i];
            }
        }
        note(tr("The machine differs: %1, then %2."), onlyA.join(" · "), onlyB.join(" · "));
        note(tr("The system differs: %1, then %2."), QString::fromStdString(a.system),
             QString::fromStdString(b.system));
        note(tr("The CPU governor differs: %1, then %2."), QString::fromStdString(a.conditions.governor),
             QString::fromStdString(b.conditions.governor));
        note(tr("Mains power differs: %1, then %2."), supplyOf(a.conditions), supplyOf(b.conditions));
        return lines;
    }
};

} // namespace

QStringList differencesBetween(const Catalogue& a, const Catalogue& b)
{
    QStringList lines;
    const std::vector<std::string> hostsOfB = b.hosts();
    for (const std::string& host : a.hosts()) {
        if (std::ranges::count(hostsOfB, host) == 0)
            continue;
        for (const QString& line : MachineTraits::differences(a.machineOf(host), b.machineOf(host)))
            lines << (host.empty() ? line : QString::fromStdString(host) + ": " + line);
    }
    return lines;
}

QString describeCircumstances(const Session& session)
{
    const Conditions& conditions = session.catalogue().machine.conditions;
    const QString governor = QString::fromStdString(conditions.governor);
    QStringList parts{
        describe(session.catalogue()), governor.isEmpty() ? QString() : MachineTraits::tr("governor %1").arg(governor),
        MachineTraits::supplyOf(conditions), toDateTime(session.start().wallTime).toString("yyyy-MM-dd hh:mm")};
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace countertop
