#include "app/meter/Http.h"
#include "app/meter/Polling.h"
#include "models/import/formats/LibreHardwareMonitor.h"
#include "models/import/formats/Vocabulary.h"

#include <QRegularExpression>

#include <set>

namespace countertop {

namespace {

/// Its other pages can set a fan's speed, so no other is ever asked for.
constexpr auto lhmPage = "/data.json";

struct LhmNode {
    std::string id;
    std::string name;
    std::string hardware;
    std::optional<double> watts;
};

std::string lhmText(const nlohmann::json& node, const char* key)
{
    return node.contains(key) && node[key].is_string() ? node[key].get<std::string>() : "";
}

/// Older versions have only text, in the PC's locale and without a mark for thousands.
std::optional<double> lhmWatts(const nlohmann::json& node)
{
    if (const std::optional<double> raw = numberIn(node, "/RawValue"))
        return raw;
    static const QRegularExpression form(R"(^(\d{1,5})[.,٫](\d) W$)");
    const QRegularExpressionMatch match = form.match(QString::fromStdString(lhmText(node, "Value")));
    return match.hasMatch() ? std::optional((match.captured(1) + '.' + match.captured(2)).toDouble()) : std::nullopt;
}

/// The tree has the PC, its hardware, which may nest, a node for each type of sensor, and the sensors.
void addLhmSensors(std::vector<LhmNode>& sensors, const nlohmann::json& node, const std::string& parent, int depth)
{
    constexpr int deepest = 10;
    if (depth > deepest || !node.contains("Children") || !node["Children"].is_array())
        return;
    for (const nlohmann::json& child : node["Children"]) {
        if (const std::string id = lhmText(child, "SensorId"); !id.empty())
            sensors.push_back({id, lhmText(child, "Text"), parent, lhmWatts(child)});
        else
            addLhmSensors(sensors, child, lhmText(node, "Text"), depth + 1);
    }
}

std::vector<LhmNode> fetchLhmSensors(Http& http)
{
    std::vector<LhmNode> sensors;
    addLhmSensors(sensors, http.get(lhmPage), "", 0);
    return sensors;
}

struct LhmPower {
    std::string id;
    Counter counter;
    bool hasDrawn = false;

    /// Without rights, or without a meter behind it, a sensor says 0.
    std::optional<double> believe(std::optional<double> watts)
    {
        hasDrawn = hasDrawn || watts > 0;
        const bool mayRest = counter.role == Role::None || counter.role == Role::IntegratedGpuPower;
        return watts > 0 || (watts == 0 && hasDrawn && mayRest) ? watts : std::nullopt;
    }
};

Role lhmRole(Role inALog, const LhmNode& sensor)
{
    // An APU's graphics report the whole processor, and a platform's figure is no reading of the machine's input.
    const bool isApu = sensor.id.starts_with("/gpu-amd") && isIntegratedGpu(sensor.hardware);
    return isApu || inALog == Role::PlatformPower ? Role::None : inALog;
}

std::vector<LhmPower> findLhmPowers(const std::vector<LhmNode>& sensors)
{
    std::vector<std::string> ids;
    std::vector<std::string> names;
    for (const LhmNode& sensor : sensors) {
        ids.push_back(sensor.id);
        names.push_back(sensor.name);
    }
    const std::vector<LogColumn> columns = describeLhmSensors(ids, names);

    std::vector<LhmPower> powers;
    std::set<std::string> taken;
    std::set<Role> drawing;
    bool hasCard = false;
    for (std::size_t i = 0; i < sensors.size(); ++i) {
        if (columns[i].unit != "W" || columns[i].meaning != Meaning::Level || !taken.insert(columns[i].id).second)
            continue;
        const Role role = lhmRole(columns[i].role, sensors[i]);
        powers.push_back({ids[i],
                          {.id = CounterId(columns[i].id),
                           .name = {"%1", {columns[i].heading}},
                           .description = Phrase::tr("As the meter reports it."),
                           .group = {"%1", {sensors[i].hardware}},
                           .unit = Unit::Watt,
                           .role = role,
                           .window = 1s}});
        hasCard = hasCard || role == Role::DiscreteGpuPower;
        if (sensors[i].watts > 0)
            drawing.insert(role);
    }
    if (drawing.empty())
        throw Error("It reports no watts; check that it is LibreHardwareMonitor, and runs as an administrator.");
    if (hasCard)
        drawing.erase(Role::IntegratedGpuPower);
    // A total that would be one long gap must not hide the machine's own.
    for (LhmPower& power : powers) {
        power.counter.role = drawing.contains(power.counter.role) ? power.counter.role : Role::None;
        power.counter.isPreselected = power.counter.role != Role::None;
    }
    return powers;
}

} // namespace

void readLhm(const MeterSpec& spec)
{
    Http http(spec);
    std::vector<LhmPower> powers = findLhmPowers(fetchLhmSensors(http));
    std::vector<Counter> counters(powers.size());
    std::ranges::transform(powers, counters.begin(), &LhmPower::counter);
    pollCounters(counters, 1s, [&] {
        const std::vector<LhmNode> sensors = fetchLhmSensors(http);
        MeterStream::Values values;
        for (LhmPower& power : powers) {
            const auto found = std::ranges::find(sensors, power.id, &LhmNode::id);
            values.emplace_back(power.counter.id, power.believe(found != sensors.end() ? found->watts : std::nullopt));
        }
        return values;
    });
}

} // namespace countertop
