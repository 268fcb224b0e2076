#include "models/file/CatalogueJson.h"

#include "acquisition/core/NameTable.h"

#include <QJsonArray>

namespace countertop {
namespace {

constexpr NameTable<Role, 19> roleNames{{"", "headline", "input-power", "platform-power", "battery-draw", "cpu-power",
                                         "apu-power", "cpu-rail-power", "dram-power", "dram-rail-power",
                                         "discrete-gpu-power", "integrated-gpu-power", "gpu-load", "gpu-part-load",
                                         "core-load", "core-clock", "cpu-event", "state", "throttle"}};
constexpr NameTable<Topic, 5> topicNames{{"power", "gpu-load", "cpu-load", "cpu-events", ""}};

QString jsonText(std::string_view text)
{
    return QString::fromUtf8(text);
}

std::string textOf(const QJsonValue& value)
{
    return value.toString().toStdString();
}

QJsonArray phraseToJson(const Phrase& phrase)
{
    QJsonArray parts{jsonText(phrase.pattern)};
    for (const std::string& fact : phrase.facts)
        parts.append(jsonText(fact));
    return parts;
}

Phrase phraseOf(const QJsonValue& value)
{
    const QJsonArray parts = value.toArray();
    Phrase phrase{textOf(parts.at(0)), {}};
    for (qsizetype i = 1; i < parts.size(); ++i)
        phrase.facts.push_back(textOf(parts.at(i)));
    return phrase;
}

Machine machineOf(const QJsonObject& json)
{
    Machine machine{.hostName = textOf(json["host"]),
                    .model = textOf(json["model"]),
                    .cpu = textOf(json["cpu"]),
                    .system = textOf(json["system"]),
                    .simulated = json["simulated"].toBool()};
    if (json["cpus"].isDouble())
        machine.cpuCount = json["cpus"].toInt();
    if (json["memory_bytes"].isDouble())
        machine.memoryBytes = json["memory_bytes"].toInteger();
    for (const auto& entry : json["gpus"].toArray()) {
        const QJsonObject gpu = entry.toObject();
        machine.gpus.push_back({textOf(gpu["name"]), gpu["discrete"].toBool()});
    }
    return machine;
}

} // namespace

QJsonObject toStoredJson(const Counter& counter)
{
    QJsonObject json{{"id", jsonText(counter.id.text())},
                     {"name", phraseToJson(counter.name)},
                     {"description", phraseToJson(counter.description)},
                     {"group", phraseToJson(counter.group)},
                     {"source", jsonText(counter.source)},
                     {"kind", jsonText(kindName(counter.kind))},
                     {"unit", jsonText(symbol(counter.unit))},
                     {"role", jsonText(roleNames.nameOf(counter.role))}};
    if (counter.containedIn)
        json["contained_in"] = jsonText(counter.containedIn->text());
    if (counter.limitOf)
        json["limit_of"] = jsonText(counter.limitOf->text());
    QJsonArray parts;
    for (const CounterId& part : counter.parts)
        parts.append(jsonText(part.text()));
    if (!parts.isEmpty())
        json["parts"] = parts;
    return json;
}

std::optional<Counter> counterFromStoredJson(const QJsonObject& json)
{
    const auto kind = kindFromName(textOf(json["kind"]));
    const auto unit = unitFromSymbol(textOf(json["unit"]));
    if (!kind || !unit || textOf(json["id"]).empty())
        return std::nullopt;

    Counter counter{.id = CounterId(textOf(json["id"])),
                    .name = phraseOf(json["name"]),
                    .description = phraseOf(json["description"]),
                    .group = phraseOf(json["group"]),
                    .kind = *kind,
                    .unit = *unit,
                    .role = roleNames.find(textOf(json["role"])).value_or(Role::None),
                    .source = textOf(json["source"])};
    if (json.contains("contained_in"))
        counter.containedIn = CounterId(textOf(json["contained_in"]));
    if (json.contains("limit_of"))
        counter.limitOf = CounterId(textOf(json["limit_of"]));
    for (const auto& part : json["parts"].toArray())
        counter.parts.emplace_back(textOf(part));
    return counter;
}

QJsonObject describeToStoredJson(const Catalogue& catalogue)
{
    QJsonArray sources;
    for (const Source& source : catalogue.sources) {
        QJsonObject json{{"id", jsonText(source.id)},
                         {"name", phraseToJson(source.name)},
                         {"topic", jsonText(topicNames.nameOf(source.topic))}};
        if (source.problem) {
            json["reason"] = phraseToJson(source.problem->reason);
            json["remedy"] = phraseToJson(source.problem->remedy);
        }
        sources.append(json);
    }
    return {
        {"written_by", "Countertop " COUNTERTOP_VERSION}, {"machine", toJson(catalogue.machine)}, {"sources", sources}};
}

Catalogue catalogueFromStoredJson(const QJsonObject& json)
{
    Catalogue catalogue;
    catalogue.machine = machineOf(json["machine"].toObject());
    for (const auto& entry : json["sources"].toArray()) {
        const QJsonObject stored = entry.toObject();
        Source source{textOf(stored["id"]), phraseOf(stored["name"]),
                      topicNames.find(textOf(stored["topic"])).value_or(Topic::Other)};
        if (stored.contains("reason"))
            source.problem = {phraseOf(stored["reason"]), phraseOf(stored["remedy"])};
        catalogue.sources.push_back(std::move(source));
    }
    return catalogue;
}

QJsonObject toJson(const Machine& machine)
{
    const auto known = [](const std::string& text) { return text.empty() ? QJsonValue() : jsonText(text); };
    QJsonArray gpus;
    for (const GpuModel& gpu : machine.gpus)
        gpus.append(QJsonObject{{"name", jsonText(gpu.name)}, {"discrete", gpu.isDiscrete}});
    return {{"host", known(machine.hostName)},
            {"model", known(machine.model)},
            {"cpu", known(machine.cpu)},
            {"system", known(machine.system)},
            {"cpus", machine.cpuCount ? QJsonValue(*machine.cpuCount) : QJsonValue()},
            {"memory_bytes", machine.memoryBytes ? QJsonValue(qint64{*machine.memoryBytes}) : QJsonValue()},
            {"gpus", gpus},
            {"simulated", machine.simulated}};
}

} // namespace countertop
