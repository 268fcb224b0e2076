#include "acquisition/stream/CatalogueJson.h"
#include "app/meter/Http.h"
#include "app/meter/Polling.h"

#include <QRegularExpression>

namespace countertop {

namespace {

struct RedfishSensor {
    std::string chassis;
    std::string page;
    std::string pointer;
    bool isPart = false; ///< Of another chassis, as a graphics board is.
};

/// Empty unless it leads to a resource of the same server.
std::string pathOfLink(const nlohmann::json& link)
{
    static const QRegularExpression plain(R"(\A/redfish(/[\w%:-][\w%:.-]*)+/?\z)");
    const std::string path = textOf(memberOf(link, "@odata.id"));
    return QString::fromStdString(path).contains(plain) ? path : std::string();
}

std::optional<RedfishSensor> sensorOfChassis(Http& http, const std::string& path)
{
    const nlohmann::json chassis = path.empty() ? nlohmann::json() : http.get(path);
    // The second is deprecated, and all that older controllers have.
    for (const auto& [link, pointer] :
         {std::pair("EnvironmentMetrics", "/PowerWatts/Reading"), {"Power", "/PowerControl/0/PowerConsumedWatts"}}) {
        const std::string page = pathOfLink(memberOf(chassis, link));
        if (!page.empty() && numberIn(http.get(page), pointer))
            return RedfishSensor{path, page, pointer, memberOf(chassis, "Links").contains("ContainedBy")};
    }
    return std::nullopt;
}

RedfishSensor findRedfishSensor(Http& http, const QString& named)
{
    constexpr std::size_t mostChassis = 100;
    std::vector<std::string> paths;
    if (named.contains(QRegularExpression("/Chassis/."))) {
        paths = {named.toStdString()};
    } else {
        const nlohmann::json list = http.get("/redfish/v1/Chassis");
        for (const nlohmann::json& member : memberOf(list, "Members"))
            paths.push_back(pathOfLink(member));
    }
    std::vector<RedfishSensor> sensors;
    for (const std::string& path : std::span(paths).first(std::min(paths.size(), mostChassis))) {
        if (const std::optional<RedfishSensor> sensor = sensorOfChassis(http, path))
            sensors.push_back(*sensor);
    }
    if (sensors.empty())
        throw Error(
            "No chassis of it reports watts; check that it is a Redfish controller, and that the server is on.");
    QStringList choices;
    for (const RedfishSensor& sensor : sensors)
        choices << QString::fromStdString(sensor.chassis);
    if (paths.size() > 1)
        std::erase_if(sensors, std::mem_fn(&RedfishSensor::isPart));
    if (sensors.size() != 1)
        throw Error("It is not clear which chassis is the machine; end the address with one of: " + choices.join(", "));
    return sensors.front();
}

} // namespace

void readRedfish(const MeterSpec& spec)
{
    Http http(spec);
    const RedfishSensor sensor = findRedfishSensor(http, spec.url().path());
    pollMeter(spec, "Redfish", 1s, [&] { return MeterReading{numberIn(http.get(sensor.page), sensor.pointer)}; });
}

} // namespace countertop
