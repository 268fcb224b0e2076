#include "models/analysis/MachineJson.h"

#include "acquisition/stream/CatalogueJson.h"
#include "models/base/TextTable.h"
#include "models/base/Wording.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace countertop {

QJsonObject machinesJson(const Catalogue& catalogue)
{
    const auto jsonOf = [&](const std::string& host) {
        return QJsonDocument::fromJson(QByteArray::fromStdString(toJsonText(catalogue.machineOf(host)))).object();
    };
    QJsonArray machines;
    for (const std::string& host : catalogue.hosts()) {
        QJsonObject machine = jsonOf(host);
        machine["host"] = hostOf(catalogue, host);
        machine["id_prefix"] = QString::fromStdString(idOnHost(host, "").text());
        machines.append(machine);
    }
    return {{"simulated", catalogue.isSimulated()}, {"machine", jsonOf({})}, {"machines", machines}};
}

QJsonValue hostOf(const Catalogue& catalogue, const std::string& host)
{
    const std::string& name = host.empty() ? catalogue.machine.hostName : host;
    return name.empty() ? QJsonValue() : QString::fromStdString(name);
}

QString describeEach(const Catalogue& catalogue)
{
    QString lines;
    for (const std::string& host : catalogue.hosts()) {
        const QString prefix = host.empty() ? QString() : QString::fromStdString(host + "@ is ");
        lines += printable(prefix + describe(catalogue.machineOf(host))) + '\n';
    }
    return lines;
}

} // namespace countertop
